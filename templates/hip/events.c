#include "events.h"

#include "capturing.h"
#include "converters.h"
#include "current.h"
#include "start.h"
#include "streams.h"

typedef struct {
    Record record;
    unsigned int flags;
    bool is_recorded;
    unsigned long long capture_id; /* in which it was last recorded, or 0 */
    Nodes last;
} Event;

static CUresult find_event(CUevent handle, Event **event) {
    TRY(cuspec_check_started());
    *event = cuspec_find(KIND_EVENT, handle);
    return *event ? CUDA_SUCCESS : CUDA_ERROR_INVALID_HANDLE;
}

CUresult cuspec_check_event(CUevent handle) {
    return find_event(handle, &(Event *){NULL});
}

CUresult to_hip_CUevent(CUevent handle, hipEvent_t *hip_event) {
    Event *event;
    HOLD_LOCK;
    TRY(find_event(handle, &event));
    Capture *capture = cuspec_capture_with_id(event->capture_id);
    if (event->capture_id)
        return capture ? cuspec_spoil(capture, CUDA_ERROR_CAPTURED_EVENT)
                       : CUDA_ERROR_INVALID_VALUE;
    *hip_event = (hipEvent_t)handle;
    return CUDA_SUCCESS;
}

/* ---- Making and destroying ---- */

static CUresult destroy_event(Record *record) {
    hipEvent_t hip_event = as_pointer(record->start);
    cuspec_clear_nodes(&((Event *)record)->last);
    free(record);
    return cuspec_from_hip(hipEventDestroy(hip_event));
}

static CUresult add_event(hipEvent_t made, unsigned int flags, CUevent *handle) {
    Event *event = calloc(1, sizeof *event);
    if (!event) {
        (void)hipEventDestroy(made);
        return CUDA_ERROR_OUT_OF_MEMORY;
    }
    event->record = (Record){.start = (uintptr_t)made,
                             .kind = KIND_EVENT,
                             .context = cuspec_current()->owner,
                             .destroy = destroy_event};
    event->flags = flags;
    *handle = (CUevent)made;
    return cuspec_add(&event->record);
}

CUresult CUDAAPI cuEventCreate(CUevent *event, unsigned int flags) {
    const unsigned int known =
        CU_EVENT_BLOCKING_SYNC | CU_EVENT_DISABLE_TIMING | CU_EVENT_INTERPROCESS;
    unsigned int hip_flags;
    hipEvent_t made;
    TRY(cuspec_enter_context());
    REQUIRE(event && !(flags & ~known) &&
            (flags & CU_EVENT_DISABLE_TIMING || !(flags & CU_EVENT_INTERPROCESS)));
    TRY(to_hip_CUevent_flags(flags, &hip_flags));
    TRY_HIP(hipEventCreateWithFlags(&made, hip_flags));
    return add_event(made, flags, event);
}

CUresult CUDAAPI cuEventDestroy_v2(CUevent event) {
    return cuspec_destroy(KIND_EVENT, event, CUDA_ERROR_INVALID_HANDLE);
}

CUresult CUDAAPI cuIpcGetEventHandle(CUipcEventHandle *exported, CUevent handle) {
    hipIpcEventHandle_t hip_exported;
    Event *event;
    TRY(exported ? find_event(handle, &event) : CUDA_ERROR_INVALID_VALUE);
    if (!(event->flags & CU_EVENT_INTERPROCESS))
        return CUDA_ERROR_INVALID_HANDLE;
    TRY_HIP(hipIpcGetEventHandle(&hip_exported, (hipEvent_t)handle));
    return from_hip_CUipcEventHandle(hip_exported, exported);
}

CUresult CUDAAPI cuIpcOpenEventHandle(CUevent *event, CUipcEventHandle exported) {
    hipIpcEventHandle_t hip_exported;
    hipEvent_t made;
    TRY(cuspec_enter_context());
    REQUIRE(event && exported.reserved[0]); /* HIP's is the name of a file */
    TRY(to_hip_CUipcEventHandle(exported, &hip_exported));
    TRY_HIP(hipIpcOpenEventHandle(&made, hip_exported));
    return add_event(made, CU_EVENT_INTERPROCESS | CU_EVENT_DISABLE_TIMING, event);
}

/* ---- In a stream ---- */

/* HIP can record an event only on the device that it was made on. */
static CUresult note_recorded(CUevent handle) {
    Event *event;
    int device;
    HOLD_LOCK;
    TRY(find_event(handle, &event));
    TRY_HIP(hipGetDevice(&device));
    if (device != event->record.context->device)
        return CUDA_ERROR_INVALID_HANDLE;
    event->is_recorded = true;
    event->capture_id = 0;
    return CUDA_SUCCESS;
}

CUresult cuspec_run_event(const Work *work, hipStream_t stream) {
    hipEvent_t event;
    if (work->type == CU_GRAPH_NODE_TYPE_EVENT_RECORD) {
        TRY(note_recorded(work->event));
        return cuspec_from_hip(hipEventRecord((hipEvent_t)work->event, stream));
    }
    TRY(to_hip_CUevent(work->event, &event));
    return cuspec_from_hip(hipStreamWaitEvent(stream, event, 0));
}

static CUresult record_in_capture(Event *event, const Stream *stream) {
    if (stream->capture->is_spoilt)
        return CUDA_ERROR_STREAM_CAPTURE_INVALIDATED;
    event->capture_id = stream->capture->id;
    cuspec_clear_nodes(&event->last);
    return cuspec_merge_nodes(&event->last, stream->last);
}

/* The stream joins the event's capture, unless it is in another. */
static CUresult wait_in_capture(const Event *event, Stream *stream) {
    Capture *capture = cuspec_capture_with_id(event->capture_id);
    if (!event->capture_id)
        return event->is_recorded || event->flags & CU_EVENT_INTERPROCESS
                   ? cuspec_spoil(stream->capture, CUDA_ERROR_STREAM_CAPTURE_ISOLATION)
                   : CUDA_SUCCESS;
    REQUIRE(capture);
    if (stream->is_legacy)
        return cuspec_spoil(capture, CUDA_ERROR_STREAM_CAPTURE_IMPLICIT);
    if (stream->capture && stream->capture != capture)
        return cuspec_spoil(capture,
                            cuspec_spoil(stream->capture, CUDA_ERROR_STREAM_CAPTURE_MERGE));
    if (capture->is_spoilt)
        return CUDA_ERROR_STREAM_CAPTURE_INVALIDATED;
    if (!stream->capture)
        TRY(cuspec_join_capture(stream, capture));
    return cuspec_merge_nodes(&stream->last, event->last);
}

/* Records the event or waits for it within a capture, if the stream or the event is in one.
 * `is_done` tells whether that was so. */
static CUresult step_capture(CUstream handle, const Work *work, bool is_external, bool *is_done) {
    bool records = work->type == CU_GRAPH_NODE_TYPE_EVENT_RECORD;
    Stream *stream;
    Event *event;
    HOLD_LOCK;
    TRY(cuspec_find_stream(handle, &stream));
    TRY(find_event(work->event, &event));
    if (records && event->record.context != stream->record.context->owner)
        return CUDA_ERROR_INVALID_HANDLE;
    *is_done = is_external || stream->capture || (!records && event->capture_id);
    if (is_external)
        return cuspec_capture(handle, work);
    if (*is_done)
        return records ? record_in_capture(event, stream) : wait_in_capture(event, stream);
    return CUDA_SUCCESS;
}

/* The only flag of either call, EXTERNAL, asks a capture for an event node, which reaches outside
 * the graph. */
static CUresult submit(CUstream stream, Work work, unsigned int flags) {
    bool is_done;
    REQUIRE(flags <= CU_EVENT_RECORD_EXTERNAL);
    TRY(step_capture(stream, &work, flags, &is_done));
    return is_done ? CUDA_SUCCESS : cuspec_submit(stream, &work, cuspec_run_event);
}

CUresult CUDAAPI cuEventRecordWithFlags(CUevent event, CUstream stream, unsigned int flags) {
    return submit(stream, (Work){CU_GRAPH_NODE_TYPE_EVENT_RECORD, .event = event}, flags);
}

CUresult CUDAAPI cuStreamWaitEvent(CUstream stream, CUevent event, unsigned int flags) {
    return submit(stream, (Work){CU_GRAPH_NODE_TYPE_WAIT_EVENT, .event = event}, flags);
}

/* ---- On the host ---- */

CUresult CUDAAPI cuEventQuery(CUevent handle) {
    hipEvent_t event;
    TRY(to_hip_CUevent(handle, &event));
    TRY(cuspec_check_safe());
    return cuspec_from_hip(hipEventQuery(event));
}

CUresult CUDAAPI cuEventSynchronize(CUevent handle) {
    hipEvent_t event;
    TRY(to_hip_CUevent(handle, &event));
    TRY(cuspec_check_safe());
    return cuspec_from_hip(hipEventSynchronize(event));
}
