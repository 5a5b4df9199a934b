/* Copied by cuspec from templates/hip/functions.c. Do not edit. */
#include "functions.h"

#include "converters.h"
#include "current.h"
#include "start.h"

/* ---- Modules ---- */

static CUresult destroy_module(Record *record) {
    Module *module = (Module *)record;
    hipModule_t loaded = as_pointer(record->start);
    for (Function *function; (function = module->functions); free(function)) {
        module->functions = function->next;
        cuspec_remove(&function->record);
    }
    cuspec_free_signatures(module->signatures);
    free(module);
    TRY_HIP(hipDeviceSynchronize()); /* its kernels may still be running */
    return cuspec_from_hip(hipModuleUnload(loaded));
}

CUresult cuspec_add_module(hipModule_t loaded, const void *image, CUmodule *handle) {
    Module *module = calloc(1, sizeof *module);
    if (!module) {
        (void)hipModuleUnload(loaded);
        return CUDA_ERROR_OUT_OF_MEMORY;
    }
    module->record = (Record){.start = (uintptr_t)loaded,
                              .kind = KIND_MODULE,
                              .context = cuspec_current()->owner,
                              .destroy = destroy_module};
    module->has_signatures = cuspec_read_signatures(image, &module->signatures);
    *handle = (CUmodule)loaded;
    return cuspec_add(&module->record);
}

static CUresult enter_module(CUmodule handle, Module **module) {
    TRY(cuspec_check_started());
    *module = cuspec_find(KIND_MODULE, handle);
    return *module ? cuspec_from_hip(hipSetDevice((*module)->record.context->device))
                   : CUDA_ERROR_INVALID_HANDLE;
}

CUresult to_hip_CUmodule(CUmodule handle, hipModule_t *module) {
    *module = (hipModule_t)handle;
    return enter_module(handle, &(Module *){NULL});
}

CUresult CUDAAPI cuModuleUnload(CUmodule module) {
    return cuspec_destroy(KIND_MODULE, module, CUDA_ERROR_INVALID_HANDLE);
}

/* ---- Functions ---- */

static CUresult free_function(Record *record) {
    free(record);
    return CUDA_SUCCESS;
}

static CUresult add_function(Module *module, hipFunction_t found, const char *name) {
    Function about = {
        .record = {.start = (uintptr_t)found, .kind = KIND_FUNCTION, .destroy = free_function},
        .module = module,
        .signature = module->signatures};
    TRY_HIP(
        hipFuncGetAttribute(&about.most_threads, HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, found));
    TRY_HIP(hipFuncGetAttribute(&about.most_shared_bytes,
                                HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, found));
    while (about.signature && strcmp(about.signature->name, name) != 0)
        about.signature = about.signature->next;
    HOLD_LOCK;
    if (cuspec_find(KIND_FUNCTION, found))
        return CUDA_SUCCESS;
    Function *function = malloc(sizeof *function + strlen(name) + 1);
    REQUIRE_MEMORY(function);
    *function = about;
    memcpy(function->name, name, strlen(name) + 1);
    TRY(cuspec_add(&function->record));
    function->next = module->functions;
    module->functions = function;
    return CUDA_SUCCESS;
}

CUresult CUDAAPI cuModuleGetFunction(CUfunction *function, CUmodule handle, const char *name) {
    Module *module;
    hipFunction_t found;
    TRY(enter_module(handle, &module));
    REQUIRE(function && name);
    TRY_HIP(hipModuleGetFunction(&found, (hipModule_t)handle, name));
    TRY(add_function(module, found, name));
    *function = (CUfunction)found;
    return CUDA_SUCCESS;
}

CUresult cuspec_find_function(CUfunction handle, Function **function) {
    TRY(cuspec_check_started());
    *function = cuspec_find(KIND_FUNCTION, handle);
    return *function ? CUDA_SUCCESS : CUDA_ERROR_INVALID_HANDLE;
}

CUresult to_hip_CUfunction(CUfunction handle, hipFunction_t *hip_function) {
    Function *function;
    TRY(cuspec_find_function(handle, &function));
    *hip_function = (hipFunction_t)handle;
    return cuspec_from_hip(hipSetDevice(function->module->record.context->device));
}

CUresult CUDAAPI cuFuncGetModule(CUmodule *module, CUfunction handle) {
    Function *function;
    TRY(module ? cuspec_find_function(handle, &function) : CUDA_ERROR_INVALID_VALUE);
    *module = as_pointer(function->module->record.start);
    return CUDA_SUCCESS;
}

/* These two are preferences, and AMD's GPUs leave no choice. */
CUresult CUDAAPI cuFuncSetCacheConfig(CUfunction handle, CUfunc_cache config) {
    REQUIRE(config <= CU_FUNC_CACHE_PREFER_EQUAL);
    return cuspec_find_function(handle, &(Function *){NULL});
}

CUresult CUDAAPI cuFuncSetSharedMemConfig(CUfunction handle, CUsharedconfig config) {
    REQUIRE(config <= CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE);
    return cuspec_find_function(handle, &(Function *){NULL});
}

/* HIP 5 divides by the number of registers, of which a kernel that does nothing has none. */
static CUresult enter_occupancy(CUfunction handle, hipFunction_t *function) {
    int registers;
    TRY(to_hip_CUfunction(handle, function));
    TRY_HIP(hipFuncGetAttribute(&registers, HIP_FUNC_ATTRIBUTE_NUM_REGS, *function));
    return registers || HIP_VERSION_MAJOR > 5 ? CUDA_SUCCESS : CUDA_ERROR_NOT_SUPPORTED;
}

/* HIP refuses a block that is too large, where CUDA answers that none fits. */
CUresult CUDAAPI cuOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, CUfunction handle,
                                                             int threads, size_t shared_bytes) {
    Function *function;
    hipFunction_t hip_function;
    TRY(cuspec_find_function(handle, &function));
    REQUIRE(blocks && threads > 0);
    *blocks = 0;
    if (threads > function->most_threads || shared_bytes > (size_t)function->most_shared_bytes)
        return CUDA_SUCCESS;
    TRY(enter_occupancy(handle, &hip_function));
    return cuspec_from_hip(hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(
        blocks, hip_function, threads, shared_bytes));
}

/* HIP would suggest a block above the kernel's launch bounds. */
CUresult CUDAAPI cuOccupancyMaxPotentialBlockSize(int *grid_size, int *block_size,
                                                  CUfunction handle, CUoccupancyB2DSize shared_for,
                                                  size_t shared_bytes, int limit) {
    Function *function;
    hipFunction_t hip_function;
    TRY(cuspec_find_function(handle, &function));
    REQUIRE(grid_size && block_size && limit >= 0);
    if (shared_for)
        return CUDA_ERROR_NOT_SUPPORTED;
    TRY(enter_occupancy(handle, &hip_function));
    limit = limit && limit < function->most_threads ? limit : function->most_threads;
    return cuspec_from_hip(hipModuleOccupancyMaxPotentialBlockSize(
        grid_size, block_size, hip_function, shared_bytes, limit));
}

#if CUDA_VERSION >= 12030
CUresult CUDAAPI cuFuncGetName(const char **name, CUfunction handle) {
    Function *function;
    TRY(name ? cuspec_find_function(handle, &function) : CUDA_ERROR_INVALID_VALUE);
    *name = function->name;
    return CUDA_SUCCESS;
}
#endif

#if CUDA_VERSION >= 12040
CUresult CUDAAPI cuFuncGetParamInfo(CUfunction handle, size_t index, size_t *offset, size_t *size) {
    Function *function;
    TRY(cuspec_find_function(handle, &function));
    if (!function->signature)
        return CUDA_ERROR_NOT_SUPPORTED;
    REQUIRE(offset && index < function->signature->count);
    *offset = function->signature->parameters[index].offset;
    if (size)
        *size = function->signature->parameters[index].size;
    return CUDA_SUCCESS;
}

CUresult CUDAAPI cuFuncLoad(CUfunction handle) {
    return cuspec_find_function(handle, &(Function *){NULL});
}

CUresult CUDAAPI cuFuncIsLoaded(CUfunctionLoadingState *state, CUfunction handle) {
    TRY(state ? cuFuncLoad(handle) : CUDA_ERROR_INVALID_VALUE);
    *state = CU_FUNCTION_LOADING_STATE_LOADED;
    return CUDA_SUCCESS;
}

static CUresult signatures_of(CUmodule handle, const Signature **signatures) {
    Module *module;
    TRY(enter_module(handle, &module));
    *signatures = module->signatures;
    return module->has_signatures ? CUDA_SUCCESS : CUDA_ERROR_NOT_SUPPORTED;
}

CUresult CUDAAPI cuModuleGetFunctionCount(unsigned int *count, CUmodule module) {
    const Signature *signature;
    TRY(count ? signatures_of(module, &signature) : CUDA_ERROR_INVALID_VALUE);
    for (*count = 0; signature; signature = signature->next)
        ++*count;
    return CUDA_SUCCESS;
}

CUresult CUDAAPI cuModuleEnumerateFunctions(CUfunction *functions, unsigned int count,
                                            CUmodule module) {
    const Signature *signature;
    TRY(functions ? signatures_of(module, &signature) : CUDA_ERROR_INVALID_VALUE);
    for (unsigned int i = 0; i < count && signature; i++, signature = signature->next)
        TRY(cuModuleGetFunction(&functions[i], module, signature->name));
    return CUDA_SUCCESS;
}
#endif
