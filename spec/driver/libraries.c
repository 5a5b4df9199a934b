// Asking a library's kernel about its parameters.

#if CUSPEC_RELEASE >= 12040

// The count is the first index that the driver calls invalid. The fallback has cleared it to 0.
static CUresult count_kernel_params(CUkernel kernel, size_t *count) {
    if (!kernel || !count)
        return CUDA_ERROR_INVALID_VALUE;
    size_t offset;
    size_t size;
    CUresult result;
    while ((result = cuKernelGetParamInfo(kernel, *count, &offset, &size)) == CUDA_SUCCESS)
        ++*count;
    return result == CUDA_ERROR_INVALID_VALUE ? CUDA_SUCCESS : result;
}

#endif
