#include "fills.h"

#include "start.h"
#include "streams.h"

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

static hipError_t fill_row(const Fill *fill, size_t row, size_t count, hipStream_t stream) {
    uintptr_t address = fill->dst + row * fill->pitch;
    void *start = as_pointer(address);
#if HIP_VERSION < CUSPEC_HIP(5, 6)
    /* Where a fill ends before the next multiple of 8, HIP goes on through all memory. It copies
     * from the stack before the call returns. */
    size_t size = count * fill->elementSize;
    if (address % 8 && address % 8 + size < 8) {
        unsigned char bytes[8];
        for (size_t i = 0; i < size; i++)
            bytes[i] = (unsigned char)(fill->value >> 8 * (i % fill->elementSize));
        return hipMemcpyAsync(start, bytes, size, hipMemcpyDefault, stream);
    }
#endif
    return fill->elementSize == 1
               ? hipMemsetD8Async(start, (unsigned char)fill->value, count, stream)
           : fill->elementSize == 2
               ? hipMemsetD16Async(start, (unsigned short)fill->value, count, stream)
               : hipMemsetD32Async(start, (int)fill->value, count, stream);
}

/* HIP fills rectangles only with bytes, so wider values go row by row. */
CUresult cuspec_run_fill(const Work *work, hipStream_t stream) {
    const Fill *fill = &work->fill;
    if (fill->height == 1 || fill->pitch == fill->width * fill->elementSize)
        return cuspec_from_hip(fill_row(fill, 0, fill->width * fill->height, stream));
    if (fill->elementSize == 1)
        return cuspec_from_hip(hipMemset2DAsync(as_pointer(fill->dst), fill->pitch,
                                                (unsigned char)fill->value, fill->width,
                                                fill->height, stream));
    for (size_t row = 0; row < fill->height; row++)
        TRY_HIP(fill_row(fill, row, fill->width, stream));
    return CUDA_SUCCESS;
}

/* With no stream, it waits. */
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
