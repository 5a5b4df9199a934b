/* Copied by cuspec from templates/hip/copies.c. Do not edit. */
#include "copies.h"

#include "converters.h"
#include "current.h"
#include "start.h"
#include "streams.h"

/* The source or the destination. */
typedef struct {
    CUmemorytype type;
    uintptr_t base;
    size_t x, y, z, pitch, height;
} Side;

#define SIDE(copy, side)                                                                           \
    ((Side){(copy)->side##MemoryType,                                                              \
            (copy)->side##MemoryType == CU_MEMORYTYPE_HOST ? (uintptr_t)(copy)->side##Host         \
                                                           : (copy)->side##Device,                 \
            (copy)->side##XInBytes, (copy)->side##Y, (copy)->side##Z, (copy)->side##Pitch,         \
            (copy)->side##Height})

/* The offset of the byte at this distance from the side's corner. It is a long double, so that no
 * sum of sizes can overflow. */
static long double offset_of(Side side, size_t x, size_t y, size_t z) {
    long double row = ((long double)side.z + z) * side.height + side.y + y;
    return row * side.pitch + side.x + x;
}

static uintptr_t corner_of(Side side) {
    return side.base + (side.z * side.height + side.y) * side.pitch + side.x;
}

static bool is_within(size_t start, size_t count, size_t limit) {
    return count <= limit && start <= limit - count;
}

/* The library has no arrays. Memory that neither it nor HIP knows can only be the host's. */
static CUresult check_side(Side side, const CUDA_MEMCPY3D *copy) {
    bool has_layers = copy->Depth > 1 || side.z;
    bool has_rows = copy->Height > 1 || side.y || has_layers;
    long double size = offset_of(side, copy->WidthInBytes, copy->Height - 1, copy->Depth - 1) -
                       offset_of(side, 0, 0, 0);
    REQUIRE(side.type == CU_MEMORYTYPE_HOST || side.type == CU_MEMORYTYPE_DEVICE ||
            side.type == CU_MEMORYTYPE_UNIFIED);
    REQUIRE(side.base && offset_of(side, 0, 0, 0) + size < PTRDIFF_MAX);
    REQUIRE(!has_rows || is_within(side.x, copy->WidthInBytes, side.pitch));
    REQUIRE(!has_layers || is_within(side.y, copy->Height, side.height));
    if (side.type != CU_MEMORYTYPE_DEVICE && cuspec_check_range(corner_of(side), 1) != CUDA_SUCCESS)
        return CUDA_SUCCESS;
    return cuspec_check_range(corner_of(side), (size_t)size);
}

static bool is_empty(const CUDA_MEMCPY3D *copy) {
    return !copy->WidthInBytes || !copy->Height || !copy->Depth;
}

CUresult cuspec_check_copy(const CUDA_MEMCPY3D *copy) {
    REQUIRE(!is_empty(copy));
    TRY(check_side(SIDE(copy, src), copy));
    return check_side(SIDE(copy, dst), copy);
}

static bool is_pageable(Side side) {
    return cuspec_check_range(corner_of(side), 1) != CUDA_SUCCESS;
}

/* HIP 5.2 refuses some offsets, so the side starts at its corner. It also works out anew where the
 * memory is, and may then read either field for the address. */
#define AT_CORNER(copy, side)                                                                      \
    .side##MemoryType = (copy)->side##MemoryType,                                                  \
    .side##Host = as_pointer(corner_of(SIDE(copy, side))),                                         \
    .side##Device = corner_of(SIDE(copy, side)), .side##Pitch = (copy)->side##Pitch,               \
    .side##Height = (copy)->side##Height

/* Between pageable buffers, HIP copies a box at once, whatever the stream has yet to do. */
CUresult cuspec_run_copy(const Work *work, hipStream_t stream) {
    const CUDA_MEMCPY3D *copy = &work->copy;
    CUDA_MEMCPY3D box = {AT_CORNER(copy, src), AT_CORNER(copy, dst),
                         .WidthInBytes = copy->WidthInBytes, .Height = copy->Height,
                         .Depth = copy->Depth};
    HIP_MEMCPY3D hip_box;
    if (box.Height == 1 && box.Depth == 1)
        return cuspec_from_hip(
            hipMemcpyAsync(box.dstHost, box.srcHost, box.WidthInBytes, hipMemcpyDefault, stream));
    if (is_pageable(SIDE(copy, src)) && is_pageable(SIDE(copy, dst)))
        TRY_HIP(hipStreamSynchronize(stream));
    TRY(to_hip_CUDA_MEMCPY3D(box, &hip_box));
    return cuspec_from_hip(hipDrvMemcpy3DAsync(&hip_box, stream));
}

/* If `stream` is null, the call waits for the copy. */
static CUresult submit(CUDA_MEMCPY3D copy, const CUstream *stream) {
    Work work = {CU_GRAPH_NODE_TYPE_MEMCPY, .copy = copy};
    TRY(cuspec_stream_context(stream ? *stream : NULL, &(CUcontext){NULL}));
    if (is_empty(&copy))
        return CUDA_SUCCESS;
    TRY(cuspec_check_copy(&copy));
    return stream ? cuspec_submit(*stream, &work, cuspec_run_copy)
                  : cuspec_submit_and_wait(&work, cuspec_run_copy);
}

/* ---- Of a row ---- */

#define HOST(address) CU_MEMORYTYPE_HOST, (uintptr_t)(address)
#define DEVICE(address) CU_MEMORYTYPE_DEVICE, (address)
#define UNIFIED(address) CU_MEMORYTYPE_UNIFIED, (address)

static CUDA_MEMCPY3D row(CUmemorytype to_type, uintptr_t to, CUmemorytype from_type, uintptr_t from,
                         size_t size) {
    CUDA_MEMCPY3D copy = {.srcMemoryType = from_type,
                          .dstMemoryType = to_type,
                          .WidthInBytes = size,
                          .Height = 1,
                          .Depth = 1};
    if (from_type == CU_MEMORYTYPE_HOST)
        copy.srcHost = as_pointer(from);
    else
        copy.srcDevice = from;
    if (to_type == CU_MEMORYTYPE_HOST)
        copy.dstHost = as_pointer(to);
    else
        copy.dstDevice = to;
    return copy;
}

CUresult CUDAAPI cuMemcpy(CUdeviceptr to, CUdeviceptr from, size_t size) {
    return submit(row(UNIFIED(to), UNIFIED(from), size), NULL);
}

CUresult CUDAAPI cuMemcpyAsync(CUdeviceptr to, CUdeviceptr from, size_t size, CUstream stream) {
    return submit(row(UNIFIED(to), UNIFIED(from), size), &stream);
}

CUresult CUDAAPI cuMemcpyHtoD_v2(CUdeviceptr to, const void *from, size_t size) {
    return submit(row(DEVICE(to), HOST(from), size), NULL);
}

CUresult CUDAAPI cuMemcpyHtoDAsync_v2(CUdeviceptr to, const void *from, size_t size,
                                      CUstream stream) {
    return submit(row(DEVICE(to), HOST(from), size), &stream);
}

CUresult CUDAAPI cuMemcpyDtoH_v2(void *to, CUdeviceptr from, size_t size) {
    return submit(row(HOST(to), DEVICE(from), size), NULL);
}

CUresult CUDAAPI cuMemcpyDtoHAsync_v2(void *to, CUdeviceptr from, size_t size, CUstream stream) {
    return submit(row(HOST(to), DEVICE(from), size), &stream);
}

CUresult CUDAAPI cuMemcpyDtoD_v2(CUdeviceptr to, CUdeviceptr from, size_t size) {
    return submit(row(DEVICE(to), DEVICE(from), size), NULL);
}

CUresult CUDAAPI cuMemcpyDtoDAsync_v2(CUdeviceptr to, CUdeviceptr from, size_t size,
                                      CUstream stream) {
    return submit(row(DEVICE(to), DEVICE(from), size), &stream);
}

/* Checks one context of a copy between peers. The addresses tell the devices, so the context
 * matters only to a copy that waits, which must follow its work. */
static CUresult prepare_peer(CUcontext context, bool waits) {
    TRY(context ? cuspec_resolve(&context) : CUDA_SUCCESS);
    if (!context || !waits)
        return CUDA_SUCCESS;
    TRY_HIP(hipSetDevice(context->device));
    return cuspec_from_hip(hipStreamSynchronize(NULL));
}

static CUresult submit_between(CUcontext to, CUcontext from, CUDA_MEMCPY3D copy,
                               const CUstream *stream) {
    TRY(prepare_peer(to, !stream));
    TRY(prepare_peer(from, !stream));
    return submit(copy, stream);
}

CUresult CUDAAPI cuMemcpyPeer(CUdeviceptr to, CUcontext to_context, CUdeviceptr from,
                              CUcontext from_context, size_t size) {
    return submit_between(to_context, from_context, row(DEVICE(to), DEVICE(from), size), NULL);
}

CUresult CUDAAPI cuMemcpyPeerAsync(CUdeviceptr to, CUcontext to_context, CUdeviceptr from,
                                   CUcontext from_context, size_t size, CUstream stream) {
    return submit_between(to_context, from_context, row(DEVICE(to), DEVICE(from), size), &stream);
}

/* ---- Of rectangles and boxes ---- */

/* The fields that every form has for one side. */
#define SHARED(copy, side)                                                                         \
    .side##XInBytes = (copy)->side##XInBytes, .side##Y = (copy)->side##Y,                          \
    .side##MemoryType = (copy)->side##MemoryType, .side##Host = (copy)->side##Host,                \
    .side##Device = (copy)->side##Device, .side##Pitch = (copy)->side##Pitch

static CUresult submit_rectangle(const CUDA_MEMCPY2D *copy, const CUstream *stream) {
    REQUIRE(copy);
    return submit((CUDA_MEMCPY3D){SHARED(copy, src), SHARED(copy, dst),
                                  .WidthInBytes = copy->WidthInBytes, .Height = copy->Height,
                                  .Depth = 1},
                  stream);
}

CUresult CUDAAPI cuMemcpy2D_v2(const CUDA_MEMCPY2D *copy) {
    return submit_rectangle(copy, NULL);
}

CUresult CUDAAPI cuMemcpy2DAsync_v2(const CUDA_MEMCPY2D *copy, CUstream stream) {
    return submit_rectangle(copy, &stream);
}

CUresult CUDAAPI cuMemcpy3D_v2(const CUDA_MEMCPY3D *copy) {
    return copy ? submit(*copy, NULL) : CUDA_ERROR_INVALID_VALUE;
}

CUresult CUDAAPI cuMemcpy3DAsync_v2(const CUDA_MEMCPY3D *copy, CUstream stream) {
    return copy ? submit(*copy, &stream) : CUDA_ERROR_INVALID_VALUE;
}

static CUresult submit_peers(const CUDA_MEMCPY3D_PEER *copy, const CUstream *stream) {
    REQUIRE(copy);
    CUDA_MEMCPY3D box = {SHARED(copy, src),
                         SHARED(copy, dst),
                         .srcZ = copy->srcZ,
                         .srcHeight = copy->srcHeight,
                         .dstZ = copy->dstZ,
                         .dstHeight = copy->dstHeight,
                         .WidthInBytes = copy->WidthInBytes,
                         .Height = copy->Height,
                         .Depth = copy->Depth};
    return submit_between(copy->dstContext, copy->srcContext, box, stream);
}

CUresult CUDAAPI cuMemcpy3DPeer(const CUDA_MEMCPY3D_PEER *copy) {
    return submit_peers(copy, NULL);
}

CUresult CUDAAPI cuMemcpy3DPeerAsync(const CUDA_MEMCPY3D_PEER *copy, CUstream stream) {
    return submit_peers(copy, &stream);
}
