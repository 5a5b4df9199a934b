/* Allocates and frees in the order of a stream or of a graph. */
#include "capturing.h"
#include "graphs.h"
#include "pools.h"
#include "start.h"
#include "streams.h"

/* The caller holds the block, and releases it once a node does. */
static CUresult new_graph_block(CUdevice device, size_t size, Block **block) {
    void *start;
    TRY_HIP(hipSetDevice(device));
    TRY(cuspec_allocate(device, size, &start));
    TRY(cuspec_add_block(start, size, BLOCK_OF_GRAPH, NULL, block));
    (*block)->device = device;
    cuspec_hold_block(*block);
    return CUDA_SUCCESS;
}

static bool has_node_for(CUgraph graph, CUgraphNodeType type, const Block *block) {
    for (size_t i = 0; i < graph->nodes.count; i++)
        if (graph->nodes.at[i]->work.type == type && graph->nodes.at[i]->work.block == block)
            return true;
    return false;
}

/* A graph frees a block once. No other graph may, if the one that allocates it does. */
static CUresult prepare_freeing(CUgraph graph, CUdeviceptr address, Work *work) {
    Block *block = cuspec_find(KIND_BLOCK, as_pointer(address));
    REQUIRE(block && block->kind == BLOCK_OF_GRAPH && !block->is_freed_by_its_graph);
    REQUIRE(!has_node_for(graph, CU_GRAPH_NODE_TYPE_MEM_FREE, block));
    block->is_freed_by_its_graph = has_node_for(graph, CU_GRAPH_NODE_TYPE_MEM_ALLOC, block);
    *work = (Work){CU_GRAPH_NODE_TYPE_MEM_FREE, .block = block};
    return CUDA_SUCCESS;
}

/* ---- In a stream ---- */

/* For a stream that isn't being captured. It also makes its device HIP's current one. */
static CUresult enter_stream(CUstream handle, Stream *copy) {
    Stream *stream;
    HOLD_LOCK;
    TRY(to_hip_CUstream(handle, &(hipStream_t){NULL}));
    TRY(cuspec_find_stream(handle, &stream));
    *copy = *stream;
    return CUDA_SUCCESS;
}

static CUresult capture_allocation(CUdeviceptr *address, size_t size, CUdevice device,
                                   CUstream stream) {
    Work work = {CU_GRAPH_NODE_TYPE_MEM_ALLOC, .block = NULL};
    TRY(new_graph_block(device, size, &work.block));
    CUresult result = cuspec_capture(stream, &work);
    *address = result == CUDA_SUCCESS ? work.block->record.start : 0;
    cuspec_release_block(work.block);
    return result;
}

CUresult CUDAAPI cuMemAllocFromPoolAsync(CUdeviceptr *address, size_t size, CUmemoryPool pool,
                                         CUstream handle) {
    Stream stream;
    TRY(address ? cuspec_check_pool(pool) : CUDA_ERROR_INVALID_VALUE);
    *address = 0;
    if (cuspec_is_captured(handle))
        return size ? capture_allocation(address, size, pool->device, handle) : CUDA_SUCCESS;
    TRY(enter_stream(handle, &stream));
    return size ? cuspec_take_from_pool(pool, size, stream.id, address) : CUDA_SUCCESS;
}

CUresult CUDAAPI cuMemAllocAsync(CUdeviceptr *address, size_t size, CUstream stream) {
    CUcontext context;
    CUmemoryPool pool;
    TRY(cuspec_stream_context(stream, &context));
    TRY(cuDeviceGetMemPool(&pool, context->device));
    return cuMemAllocFromPoolAsync(address, size, pool, stream);
}

static CUresult capture_freeing(CUdeviceptr address, CUstream stream) {
    CUgraph graph;
    Work work;
    TRY(cuStreamGetCaptureInfo_v2(stream, &(CUstreamCaptureStatus){0}, NULL, &graph, NULL, NULL));
    TRY(prepare_freeing(graph, address, &work));
    return cuspec_capture(stream, &work);
}

/* Where HIP gets the memory back, it waits for the whole device first. */
CUresult CUDAAPI cuMemFreeAsync(CUdeviceptr address, CUstream handle) {
    Stream stream;
    if (cuspec_is_captured(handle))
        return address ? capture_freeing(address, handle) : CUDA_SUCCESS;
    TRY(enter_stream(handle, &stream));
    Block *block = cuspec_find(KIND_BLOCK, as_pointer(address));
    if (block && block->kind == BLOCK_POOLED)
        return cuspec_return_to_pool(block, &stream);
    if (block && block->kind == BLOCK_OF_GRAPH)
        return cuspec_set_allocated(block, false) ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
    return cuMemFree_v2(address);
}

/* ---- In a graph ---- */

static CUresult check_place(const CUgraphNode *node, CUgraph graph, Nodes before) {
    TRY(node ? cuspec_check_nodes(graph, before) : CUDA_ERROR_INVALID_VALUE);
    return graph->is_child ? CUDA_ERROR_NOT_SUPPORTED : CUDA_SUCCESS;
}

CUresult CUDAAPI cuGraphAddMemAllocNode(CUgraphNode *node, CUgraph graph, const CUgraphNode *nodes,
                                        size_t count, CUDA_MEM_ALLOC_NODE_PARAMS *params) {
    Nodes before = {(CUgraphNode *)nodes, count};
    Work work = {CU_GRAPH_NODE_TYPE_MEM_ALLOC, .block = NULL};
    TRY(check_place(node, graph, before));
    REQUIRE(params && params->bytesize);
    TRY(cuspec_check_pool_properties(&params->poolProps));
    TRY(cuspec_check_access(params->poolProps.location.id, params->accessDescs,
                            params->accessDescCount));
    TRY(new_graph_block(params->poolProps.location.id, params->bytesize, &work.block));
    CUresult result = cuspec_add_node(graph, before, &work, node);
    params->dptr = result == CUDA_SUCCESS ? work.block->record.start : 0;
    cuspec_release_block(work.block);
    return result;
}

CUresult CUDAAPI cuGraphAddMemFreeNode(CUgraphNode *node, CUgraph graph, const CUgraphNode *nodes,
                                       size_t count, CUdeviceptr address) {
    Nodes before = {(CUgraphNode *)nodes, count};
    Work work;
    TRY(check_place(node, graph, before));
    TRY(prepare_freeing(graph, address, &work));
    return cuspec_add_node(graph, before, &work, node);
}

CUresult CUDAAPI cuGraphMemAllocNodeGetParams(CUgraphNode node,
                                              CUDA_MEM_ALLOC_NODE_PARAMS *params) {
    TRY(cuspec_check_node(node));
    REQUIRE(params && node->work.type == CU_GRAPH_NODE_TYPE_MEM_ALLOC);
    const Block *block = node->work.block;
    *params =
        (CUDA_MEM_ALLOC_NODE_PARAMS){.bytesize = block->record.size, .dptr = block->record.start};
    params->poolProps.allocType = CU_MEM_ALLOCATION_TYPE_PINNED;
    params->poolProps.location.type = CU_MEM_LOCATION_TYPE_DEVICE;
    params->poolProps.location.id = block->device;
    return CUDA_SUCCESS;
}

CUresult CUDAAPI cuGraphMemFreeNodeGetParams(CUgraphNode node, CUdeviceptr *address) {
    TRY(cuspec_check_node(node));
    REQUIRE(address && node->work.type == CU_GRAPH_NODE_TYPE_MEM_FREE);
    *address = node->work.block->record.start;
    return CUDA_SUCCESS;
}
