#include "fills.h"

#include "start.h"
#include "streams.h"

#include <limits.h>

typedef CUDA_MEMSET_NODE_PARAMS Fill;

CUresult cuspec_check_fill(const Fill *fill) {
    size_t element = fill->elementSize;
    size_t pitch = fill->height > 1 ? fill->pitch : 0;
    REQUIRE(fill->width && fill->height && (element == 1 || element == 2 || element == 4));
    REQUIRE(fill->dst % element == 0 && pitch % element == 0);
    REQUIRE(fill->height == 1 || fill->width <= pitch / element);
    long double size = (long double)pitch * (fill->height - 1) + (long double)fill->width * element;
    REQUIRE(size < PTRDIFF_MAX);
    return cuspec_check_range(fill->dst, (size_t)size);
}

#if HIP_VERSION < CUSPEC_HIP(5, 6)
/* A table of the 256 values of a byte. It is in pinned memory, so that a copy from it doesn't make
 * the host wait. */
static CUresult find_byte_values(unsigned char **found) {
    static unsigned char *values;
    HOLD_LOCK;
    if (!values) {
        TRY_HIP(hipHostMalloc((void **)&values, UCHAR_MAX + 1, hipHostMallocPortable));
        for (int i = 0; i <= UCHAR_MAX; i++)
            values[i] = (unsigned char)i;
    }
    *found = values;
    return CUDA_SUCCESS;
}

static CUresult fill_by_copying(const Fill *fill, uintptr_t start, size_t size,
                                hipStream_t stream) {
    unsigned char *values;
    TRY(find_byte_values(&values));
    for (size_t i = 0; i < size; i++) {
        unsigned char value = (unsigned char)(fill->value >> CHAR_BIT * (i % fill->elementSize));
        TRY_HIP(hipMemcpyAsync(as_pointer(start + i), &values[value], 1, hipMemcpyDefault, stream));
    }
    return CUDA_SUCCESS;
}
#endif

static CUresult fill_row(const Fill *fill, size_t row, size_t count, hipStream_t stream) {
    uintptr_t address = fill->dst + row * fill->pitch;
    void *start = as_pointer(address);
#if HIP_VERSION < CUSPEC_HIP(5, 6)
    /* Where a fill ends before the next multiple of 8, HIP goes on through all memory. */
    if (address % 8 && address % 8 + count * fill->elementSize < 8)
        return fill_by_copying(fill, address, count * fill->elementSize, stream);
#endif
    if (fill->elementSize == 1)
        return cuspec_from_hip(hipMemsetD8Async(start, (unsigned char)fill->value, count, stream));
    if (fill->elementSize == 2)
        return cuspec_from_hip(
            hipMemsetD16Async(start, (unsigned short)fill->value, count, stream));
    return cuspec_from_hip(hipMemsetD32Async(start, (int)fill->value, count, stream));
}

/* HIP fills rectangles only with bytes, and in memory that the host can reach only their first row.
 */
CUresult cuspec_run_fill(const Work *work, hipStream_t stream) {
    const Fill *fill = &work->fill;
    if (fill->height == 1 || fill->pitch == fill->width * fill->elementSize)
        return fill_row(fill, 0, fill->width * fill->height, stream);
    if (fill->elementSize == 1 && cuspec_is_on_device(fill->dst))
        return cuspec_from_hip(hipMemset2DAsync(as_pointer(fill->dst), fill->pitch,
                                                (unsigned char)fill->value, fill->width,
                                                fill->height, stream));
    for (size_t row = 0; row < fill->height; row++)
        TRY(fill_row(fill, row, fill->width, stream));
    return CUDA_SUCCESS;
}

/* If `stream` is null, the call waits for the fill. */
static CUresult submit(Fill fill, const CUstream *stream) {
    Work work = {CU_GRAPH_NODE_TYPE_MEMSET, .fill = fill};
    TRY(cuspec_stream_context(stream ? *stream : NULL, &(CUcontext){NULL}));
    if (!fill.width || !fill.height)
        return CUDA_SUCCESS;
    TRY(cuspec_check_fill(&fill));
    return stream ? cuspec_submit(*stream, &work, cuspec_run_fill)
                  : cuspec_submit_and_wait(&work, cuspec_run_fill);
}

CUresult CUDAAPI cuMemsetD2D8_v2(CUdeviceptr start, size_t pitch, unsigned char value, size_t width,
                                 size_t height) {
    return submit((Fill){start, pitch, value, sizeof value, width, height}, NULL);
}

CUresult CUDAAPI cuMemsetD2D8Async(CUdeviceptr start, size_t pitch, unsigned char value,
                                   size_t width, size_t height, CUstream stream) {
    return submit((Fill){start, pitch, value, sizeof value, width, height}, &stream);
}

CUresult CUDAAPI cuMemsetD2D16_v2(CUdeviceptr start, size_t pitch, unsigned short value,
                                  size_t width, size_t height) {
    return submit((Fill){start, pitch, value, sizeof value, width, height}, NULL);
}

CUresult CUDAAPI cuMemsetD2D16Async(CUdeviceptr start, size_t pitch, unsigned short value,
                                    size_t width, size_t height, CUstream stream) {
    return submit((Fill){start, pitch, value, sizeof value, width, height}, &stream);
}

CUresult CUDAAPI cuMemsetD2D32_v2(CUdeviceptr start, size_t pitch, unsigned int value, size_t width,
                                  size_t height) {
    return submit((Fill){start, pitch, value, sizeof value, width, height}, NULL);
}

CUresult CUDAAPI cuMemsetD2D32Async(CUdeviceptr start, size_t pitch, unsigned int value,
                                    size_t width, size_t height, CUstream stream) {
    return submit((Fill){start, pitch, value, sizeof value, width, height}, &stream);
}
