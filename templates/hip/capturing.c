#include "capturing.h"

#include "graphs.h"
#include "start.h"
#include "streams.h"

bool cuspec_is_captured(CUstream handle) {
    Stream *stream;
    HOLD_LOCK;
    return cuspec_find_stream(handle, &stream) == CUDA_SUCCESS && stream->capture;
}

/* The caller holds the lock. */
static CUresult find_captured(CUstream handle, Stream **stream) {
    TRY(cuspec_find_stream(handle, stream));
    if (!(*stream)->capture)
        return CUDA_ERROR_ILLEGAL_STATE;
    return (*stream)->capture->is_spoilt ? CUDA_ERROR_STREAM_CAPTURE_INVALIDATED : CUDA_SUCCESS;
}

CUresult cuspec_capture(CUstream handle, const Work *work) {
    Stream *stream;
    CUgraphNode node;
    HOLD_LOCK;
    TRY(find_captured(handle, &stream));
    CUresult result = cuspec_add_node(stream->capture->graph, stream->last, work, &node);
    cuspec_clear_nodes(&stream->last);
    result = result == CUDA_SUCCESS ? cuspec_append_node(&stream->last, node) : result;
    return result == CUDA_SUCCESS ? result : cuspec_spoil(stream->capture, result);
}

CUresult cuspec_submit(CUstream handle, const Work *work, Runner *run) {
    hipStream_t stream;
    if (cuspec_is_captured(handle))
        return cuspec_capture(handle, work);
    TRY(to_hip_CUstream(handle, &stream));
    return run(work, stream);
}

CUresult cuspec_submit_and_wait(const Work *work, Runner *run) {
    TRY(to_hip_CUstream(NULL, &(hipStream_t){NULL}));
    TRY(run(work, NULL));
    return cuspec_from_hip(hipStreamSynchronize(NULL));
}

/* ---- Beginning and ending ---- */

static CUresult begin(CUstream handle, CUgraph graph, Nodes last, CUstreamCaptureMode mode,
                      bool owns_graph) {
    Stream *stream;
    HOLD_LOCK;
    TRY(cuspec_find_stream(handle, &stream));
    REQUIRE(mode <= CU_STREAM_CAPTURE_MODE_RELAXED);
    if (stream->is_legacy)
        return CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED;
    if (stream->capture || cuspec_capture_with_id(graph->capture_id))
        return CUDA_ERROR_ILLEGAL_STATE;
    TRY(cuspec_open_capture(stream, graph, mode));
    stream->capture->owns_graph = owns_graph;
    graph->capture_id = stream->capture->id;
    if (cuspec_merge_nodes(&stream->last, last) != CUDA_SUCCESS)
        stream->capture->is_spoilt = true;
    return CUDA_SUCCESS;
}

CUresult CUDAAPI cuStreamBeginCapture_v2(CUstream stream, CUstreamCaptureMode mode) {
    CUgraph graph;
    TRY(cuGraphCreate(&graph, 0));
    CUresult result = begin(stream, graph, (Nodes){NULL, 0}, mode, true);
    if (result != CUDA_SUCCESS)
        cuspec_free_graph(graph);
    return result;
}

#if CUDA_VERSION >= 12030
CUresult CUDAAPI cuStreamBeginCaptureToGraph(CUstream stream, CUgraph graph,
                                             const CUgraphNode *nodes, const CUgraphEdgeData *edges,
                                             size_t count, CUstreamCaptureMode mode) {
    Nodes last = {(CUgraphNode *)nodes, count};
    TRY(cuspec_check_nodes(graph, last));
    if (graph->is_child)
        return CUDA_ERROR_NOT_SUPPORTED;
    for (size_t i = 0; edges && i < count; i++)
        if (edges[i].from_port || edges[i].to_port || edges[i].type)
            return CUDA_ERROR_NOT_SUPPORTED;
    return begin(stream, graph, last, mode, false);
}
#endif

/* Marks, by index, these nodes and all that they depend on. */
static CUresult mark_with_ancestors(Nodes nodes, bool *is_marked) {
    Nodes open = {NULL, 0};
    CUresult result = cuspec_merge_nodes(&open, nodes);
    while (result == CUDA_SUCCESS && open.count) {
        CUgraphNode node = open.at[--open.count];
        for (size_t i = 0;
             result == CUDA_SUCCESS && !is_marked[node->index] && i < node->before.count; i++)
            result = cuspec_append_node(&open, node->before.at[i]);
        is_marked[node->index] = true;
    }
    cuspec_clear_nodes(&open);
    return result;
}

/* The first stream must have waited for the work of all the others. */
static CUresult check_joined(const Capture *capture) {
    bool *is_awaited = calloc(capture->graph->nodes.count + 1, sizeof(bool));
    REQUIRE_MEMORY(is_awaited);
    CUresult result = mark_with_ancestors(capture->streams[0]->last, is_awaited);
    for (size_t i = 1; i < capture->stream_count; i++)
        for (size_t j = 0; result == CUDA_SUCCESS && j < capture->streams[i]->last.count; j++)
            if (!is_awaited[capture->streams[i]->last.at[j]->index])
                result = CUDA_ERROR_STREAM_CAPTURE_UNJOINED;
    free(is_awaited);
    return result;
}

/* `lost` gets the graph of a capture that has failed, if that is ours to free. */
static CUresult end(CUstream handle, CUgraph *graph, CUgraph *lost) {
    Stream *stream;
    HOLD_LOCK;
    TRY(cuspec_find_stream(handle, &stream));
    Capture *capture = stream->capture;
    if (!capture)
        return CUDA_ERROR_ILLEGAL_STATE;
    if (capture->streams[0] != stream)
        return cuspec_spoil(capture, CUDA_ERROR_STREAM_CAPTURE_UNMATCHED);
    bool is_right_thread = capture->mode == CU_STREAM_CAPTURE_MODE_RELAXED ||
                           pthread_equal(capture->thread, pthread_self());
    CUresult result = capture->is_spoilt ? CUDA_ERROR_STREAM_CAPTURE_INVALIDATED
                      : !is_right_thread ? CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD
                                         : check_joined(capture);
    if (result == CUDA_SUCCESS && graph)
        *graph = capture->graph;
    else if (capture->owns_graph)
        *lost = capture->graph;
    cuspec_close_capture(capture);
    return result;
}

CUresult CUDAAPI cuStreamEndCapture(CUstream stream, CUgraph *graph) {
    CUgraph lost = NULL;
    if (graph)
        *graph = NULL;
    CUresult result = end(stream, graph, &lost);
    cuspec_free_graph(lost);
    return result;
}

/* ---- While it goes on ---- */

CUresult CUDAAPI cuStreamGetCaptureInfo_v2(CUstream handle, CUstreamCaptureStatus *status,
                                           cuuint64_t *id, CUgraph *graph, const CUgraphNode **last,
                                           size_t *count) {
    Stream *stream;
    HOLD_LOCK;
    TRY(status ? cuspec_find_stream(handle, &stream) : CUDA_ERROR_INVALID_VALUE);
    if (cuspec_capture_blocking(stream))
        return CUDA_ERROR_STREAM_CAPTURE_IMPLICIT;
    const Capture *capture = stream->capture;
    *status = !capture             ? CU_STREAM_CAPTURE_STATUS_NONE
              : capture->is_spoilt ? CU_STREAM_CAPTURE_STATUS_INVALIDATED
                                   : CU_STREAM_CAPTURE_STATUS_ACTIVE;
    if (capture && id)
        *id = capture->id;
    if (capture && graph)
        *graph = capture->graph;
    if (last)
        *last = stream->last.at;
    if (count)
        *count = stream->last.count;
    return CUDA_SUCCESS;
}

/* The nodes may be the stream's own list, as the call above has handed it out. */
CUresult CUDAAPI cuStreamUpdateCaptureDependencies(CUstream handle, CUgraphNode *nodes,
                                                   size_t count, unsigned int flags) {
    Stream *stream;
    Nodes last = {NULL, 0};
    HOLD_LOCK;
    TRY(find_captured(handle, &stream));
    REQUIRE(flags <= CU_STREAM_SET_CAPTURE_DEPENDENCIES);
    TRY(cuspec_check_nodes(stream->capture->graph, (Nodes){nodes, count}));
    CUresult result = flags == CU_STREAM_ADD_CAPTURE_DEPENDENCIES
                          ? cuspec_merge_nodes(&last, stream->last)
                          : CUDA_SUCCESS;
    result = result == CUDA_SUCCESS ? cuspec_merge_nodes(&last, (Nodes){nodes, count}) : result;
    cuspec_clear_nodes(&stream->last);
    stream->last = last;
    return result == CUDA_SUCCESS ? result : cuspec_spoil(stream->capture, result);
}
