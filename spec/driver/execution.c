// Functions and their launches: on an older driver, and on HIP.

#if CUSPEC_RELEASE >= 12040

// The count is the first index that the driver calls invalid. The fallback has cleared it to 0.
static CUresult count_function_params(CUfunction function, size_t *count) {
    if (!function || !count)
        return CUDA_ERROR_INVALID_VALUE;
    size_t offset;
    size_t size;
    CUresult result;
    while ((result = cuFuncGetParamInfo(function, *count, &offset, &size)) == CUDA_SUCCESS)
        ++*count;
    return result == CUDA_ERROR_INVALID_VALUE ? CUDA_SUCCESS : result;
}

#endif

// HIP has a plain launch and a cooperative one, so no other attribute can be served.
static CUresult launch_with_attributes(const CUlaunchConfig *config, CUfunction function,
                                       void **params, void **extra) {
    if (!config || (config->numAttrs && !config->attrs))
        return CUDA_ERROR_INVALID_VALUE;
    int is_cooperative = 0;
    for (unsigned int i = 0; i < config->numAttrs; i++) {
        if (config->attrs[i].id == CU_LAUNCH_ATTRIBUTE_COOPERATIVE)
            is_cooperative = config->attrs[i].value.cooperative;
        else if (config->attrs[i].id != CU_LAUNCH_ATTRIBUTE_IGNORE)
            return CUDA_ERROR_NOT_SUPPORTED;
    }
    if (!is_cooperative)
        return cuLaunchKernel(function, config->gridDimX, config->gridDimY, config->gridDimZ,
                              config->blockDimX, config->blockDimY, config->blockDimZ,
                              config->sharedMemBytes, config->hStream, params, extra);
    if (extra)
        return CUDA_ERROR_NOT_SUPPORTED;
    return cuLaunchCooperativeKernel(function, config->gridDimX, config->gridDimY, config->gridDimZ,
                                     config->blockDimX, config->blockDimY, config->blockDimZ,
                                     config->sharedMemBytes, config->hStream, params);
}

// HIP's own call does nothing. AMD's kernels may use all shared memory without asking for it, so a
// request for some is only held against the limit.
static CUresult set_function_attribute(CUfunction function, CUfunction_attribute attribute,
                                       int value) {
    if (attribute != CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES)
        return CUDA_ERROR_NOT_SUPPORTED;
    int limit;
    CUresult result = cuFuncGetAttribute(&limit, attribute, function);
    if (result == CUDA_SUCCESS && (value < 0 || value > limit))
        return CUDA_ERROR_INVALID_VALUE;
    return result;
}
