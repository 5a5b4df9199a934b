/* Copied by cuspec from templates/hip/captures.c. Do not edit. */
#include "captures.h"

#include "start.h"

static Capture *captures;
static _Thread_local CUstreamCaptureMode thread_mode = CU_STREAM_CAPTURE_MODE_GLOBAL;

CUresult cuspec_join_capture(Stream *stream, Capture *capture) {
    Stream **streams = realloc(capture->streams, (capture->stream_count + 1) * sizeof(Stream *));
    REQUIRE_MEMORY(streams);
    capture->streams = streams;
    streams[capture->stream_count++] = stream;
    stream->capture = capture;
    return CUDA_SUCCESS;
}

CUresult cuspec_open_capture(Stream *stream, CUgraph graph, CUstreamCaptureMode mode) {
    Capture *capture = malloc(sizeof *capture);
    REQUIRE_MEMORY(capture);
    *capture = (Capture){.graph = graph,
                         .id = cuspec_new_id(),
                         .mode = mode,
                         .thread = pthread_self(),
                         .next = captures};
    CUresult result = cuspec_join_capture(stream, capture);
    if (result == CUDA_SUCCESS)
        captures = capture;
    else
        free(capture);
    return result;
}

static void detach(Stream *stream) {
    stream->capture = NULL;
    cuspec_clear_nodes(&stream->last);
}

void cuspec_close_capture(Capture *capture) {
    Capture **link = &captures;
    while (*link != capture)
        link = &(*link)->next;
    *link = capture->next;
    for (size_t i = 0; i < capture->stream_count; i++)
        detach(capture->streams[i]);
    free(capture->streams);
    free(capture);
}

/* Without its first stream, nothing can end the capture. Its graph is then lost. */
void cuspec_leave_capture(Stream *stream) {
    HOLD_LOCK;
    Capture *capture = stream->capture;
    if (capture && capture->streams[0] == stream) {
        cuspec_close_capture(capture);
        return;
    }
    for (size_t i = 1; capture && i < capture->stream_count; i++)
        if (capture->streams[i] == stream)
            capture->streams[i] = capture->streams[--capture->stream_count];
    detach(stream);
}

Capture *cuspec_capture_with_id(unsigned long long id) {
    Capture *capture = captures;
    while (capture && capture->id != id)
        capture = capture->next;
    return capture;
}

/* Whether the capture has a stream of this context that has none of these flags. */
static bool has_stream(const Capture *capture, CUcontext context, unsigned int flags) {
    for (size_t i = 0; i < capture->stream_count; i++)
        if (capture->streams[i]->record.context == context && !(capture->streams[i]->flags & flags))
            return true;
    return false;
}

Capture *cuspec_capture_blocking(const Stream *legacy) {
    Capture *capture = legacy->is_legacy ? captures : NULL;
    while (capture && !has_stream(capture, legacy->record.context, CU_STREAM_NON_BLOCKING))
        capture = capture->next;
    return capture;
}

CUresult cuspec_check_no_capture_in(CUcontext context) {
    HOLD_LOCK;
    CUresult result = CUDA_SUCCESS;
    for (Capture *capture = captures; capture; capture = capture->next)
        if (has_stream(capture, context, 0))
            result = cuspec_spoil(capture, CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED);
    return result;
}

static bool binds_this_thread(const Capture *capture) {
    if (capture->mode == CU_STREAM_CAPTURE_MODE_RELAXED ||
        thread_mode == CU_STREAM_CAPTURE_MODE_RELAXED)
        return false;
    return pthread_equal(capture->thread, pthread_self()) ||
           (capture->mode == CU_STREAM_CAPTURE_MODE_GLOBAL &&
            thread_mode == CU_STREAM_CAPTURE_MODE_GLOBAL);
}

CUresult cuspec_check_safe(void) {
    HOLD_LOCK;
    CUresult result = CUDA_SUCCESS;
    for (Capture *capture = captures; capture; capture = capture->next)
        if (binds_this_thread(capture))
            result = cuspec_spoil(capture, CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED);
    return result;
}

CUresult CUDAAPI cuThreadExchangeStreamCaptureMode(CUstreamCaptureMode *mode) {
    REQUIRE(mode && *mode <= CU_STREAM_CAPTURE_MODE_RELAXED);
    CUstreamCaptureMode old = thread_mode;
    thread_mode = *mode;
    *mode = old;
    return CUDA_SUCCESS;
}
