/* Loads modules. HIP takes only AMD's code objects, so an image is told by its start first. */
#include "converters.h"
#include "current.h"
#include "functions.h"
#include "start.h"

#include <elf.h>
#include <stddef.h>
#include <stdio.h>
#include <sys/stat.h>

enum { HEAD_SIZE = 4096 }; /* PTX names its version after at most a comment */

/* Reads no further than the image agrees, so a short one is safe. */
static bool starts_with(const char *image, const char *magic) {
    return strncmp(image, magic, strlen(magic)) == 0;
}

static bool is_ptx(const char *image) {
    for (size_t i = 0; i < HEAD_SIZE && image[i]; i++)
        if (starts_with(image + i, ".version"))
            return true;
    return false;
}

static CUresult judge_image(const char *image) {
    Elf64_Half machine;
    if (starts_with(image, ELFMAG)) {
        memcpy(&machine, image + offsetof(Elf64_Ehdr, e_machine), sizeof machine);
        return machine == EM_AMDGPU ? CUDA_SUCCESS
               : machine == EM_CUDA ? CUDA_ERROR_NO_BINARY_FOR_GPU
                                    : CUDA_ERROR_INVALID_IMAGE;
    }
    if (starts_with(image, "__CLANG_OFFLOAD_BUNDLE__") || starts_with(image, "CCOB"))
        return CUDA_SUCCESS;
    if (starts_with(image, "\x50\xed\x55\xba") || starts_with(image, "\xb1\x43\x62\x46"))
        return CUDA_ERROR_NO_BINARY_FOR_GPU; /* NVIDIA's fat binary, or the wrapper of one */
    return is_ptx(image) ? CUDA_ERROR_JIT_COMPILER_NOT_FOUND : CUDA_ERROR_INVALID_IMAGE;
}

CUresult CUDAAPI cuModuleLoadData(CUmodule *module, const void *image) {
    hipModule_t loaded;
    TRY(cuspec_enter_context());
    TRY(module && image ? judge_image(image) : CUDA_ERROR_INVALID_VALUE);
    TRY_HIP(hipModuleLoadData(&loaded, image));
    return cuspec_add_module(loaded, image, module);
}

/* The text ends in a zero byte. The caller frees it. */
static CUresult read_file(const char *path, char **image) {
    FILE *file = fopen(path, "rb");
    struct stat status;
    if (!file)
        return CUDA_ERROR_FILE_NOT_FOUND;
    size_t size = stat(path, &status) == 0 ? (size_t)status.st_size : 0;
    *image = calloc(size + sizeof(Elf64_Ehdr), 1);
    bool is_read = *image && fread(*image, 1, size, file) == size;
    (void)fclose(file);
    REQUIRE_MEMORY(*image);
    return is_read ? judge_image(*image) : CUDA_ERROR_INVALID_IMAGE;
}

CUresult CUDAAPI cuModuleLoad(CUmodule *module, const char *path) {
    hipModule_t loaded;
    char *image = NULL;
    TRY(cuspec_enter_context());
    REQUIRE(module && path);
    CUresult result = read_file(path, &image);
    if (result == CUDA_SUCCESS)
        result = cuspec_from_hip(hipModuleLoad(&loaded, path));
    if (result == CUDA_SUCCESS)
        result = cuspec_add_module(loaded, image, module);
    free(image);
    return result;
}

/* All of a module is on its device once it is loaded. */
CUresult CUDAAPI cuModuleGetLoadingMode(CUmoduleLoadingMode *mode) {
    REQUIRE(mode);
    *mode = CU_MODULE_EAGER_LOADING;
    return CUDA_SUCCESS;
}

typedef struct {
    unsigned int count;
    const CUjit_option *names;
    void **values;
} Options;

static void **value_of(Options options, CUjit_option name) {
    for (unsigned int i = 0; i < options.count; i++)
        if (options.names[i] == name)
            return &options.values[i];
    return NULL;
}

/* A log's size option holds its capacity in place of a pointer, and gets its length. */
static void write_log(void **buffer, void **size, const char *text) {
    unsigned int capacity = buffer && *buffer && size ? (unsigned int)(uintptr_t)*size : 0;
    uintptr_t length = 0;
    if (capacity && snprintf(*buffer, capacity, "%s", text) >= 0)
        length = strlen(*buffer);
    if (size)
        memcpy(size, &length, sizeof length);
}

/* Options for the compiler have no bearing on finished code, as with a cubin on CUDA. */
CUresult CUDAAPI cuModuleLoadDataEx(CUmodule *module, const void *image, unsigned int count,
                                    CUjit_option *names, /* NOLINT: the API has no const */
                                    void **values) {
    Options options = {count, names, values};
    if (count && (!names || !values))
        return CUDA_ERROR_INVALID_VALUE;
    CUresult result = value_of(options, CU_JIT_GLOBAL_SYMBOL_NAMES)
                          ? CUDA_ERROR_NOT_SUPPORTED
                          : cuModuleLoadData(module, image);
    write_log(value_of(options, CU_JIT_INFO_LOG_BUFFER),
              value_of(options, CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES), "");
    write_log(value_of(options, CU_JIT_ERROR_LOG_BUFFER),
              value_of(options, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES),
              result == CUDA_ERROR_JIT_COMPILER_NOT_FOUND
                  ? "this library runs on HIP, which loads AMD code objects and no PTX"
                  : "");
    if (value_of(options, CU_JIT_WALL_TIME))
        *value_of(options, CU_JIT_WALL_TIME) = NULL; /* as a float, 0 ms */
    return result;
}
