#include "streams.h"

#include "converters.h"
#include "current.h"
#include "start.h"

#if CUDA_VERSION >= 13010
#define CONTEXT_IS_GONE CUDA_ERROR_STREAM_DETACHED
#else
#define CONTEXT_IS_GONE CUDA_ERROR_CONTEXT_IS_DESTROYED
#endif

static CUresult destroy_stream(Record *record) {
    Stream *stream = (Stream *)record;
    hipStream_t made = stream->is_per_thread ? NULL : stream->hip;
    cuspec_leave_capture(stream);
    free(stream);
    return made ? cuspec_from_hip(hipStreamDestroy(made)) : CUDA_SUCCESS;
}

/* The per-thread stream, of which a thread has one in each context. Before HIP 5.6 the null stream
 * stands in for it, since launches there take hipStreamPerThread for an address. */
static Stream *per_thread_stream(CUcontext context) {
    Record *record;
    LIST_FOREACH(record, &context->owned[KIND_STREAM], link)
    if (((Stream *)record)->is_per_thread &&
        pthread_equal(((Stream *)record)->thread, pthread_self()))
        return (Stream *)record;
    Stream *stream = malloc(sizeof *stream);
    if (!stream)
        return NULL;
    *stream = (Stream){.record = {.start = (uintptr_t)stream,
                                  .kind = KIND_STREAM,
                                  .context = context,
                                  .destroy = destroy_stream},
                       .hip = HIP_VERSION >= CUSPEC_HIP(5, 6) ? hipStreamPerThread : NULL,
                       .id = cuspec_new_id(),
                       .is_per_thread = true,
                       .thread = pthread_self()};
    return cuspec_add(&stream->record) == CUDA_SUCCESS ? stream : NULL;
}

/* HIP's null stream is the legacy one. It is never captured, so all that is to know of it is its
 * context. A green context's default streams are one stream of its own. */
static CUresult find_default_stream(CUstream handle, Stream **stream) {
    static _Thread_local Stream legacy = {.is_legacy = true};
    CUcontext context = NULL;
    TRY(cuspec_resolve(&context));
    legacy.id = context->id;
    legacy.record.context = context;
    *stream = context->partition ? cuspec_find(KIND_STREAM, context->partition->default_stream)
              : handle == CU_STREAM_PER_THREAD ? per_thread_stream(context)
                                               : &legacy;
    REQUIRE_MEMORY(*stream);
    return CUDA_SUCCESS;
}

CUresult cuspec_find_stream(CUstream handle, Stream **stream) {
    TRY(cuspec_check_started());
    if (!handle || handle == CU_STREAM_LEGACY || handle == CU_STREAM_PER_THREAD)
        return find_default_stream(handle, stream);
    *stream = cuspec_find(KIND_STREAM, handle);
    if (!*stream)
        return CUDA_ERROR_INVALID_HANDLE;
    return (*stream)->record.context->is_live ? CUDA_SUCCESS : CONTEXT_IS_GONE;
}

/* Copies the stream's record, so that the caller can read it without the lock. */
static CUresult copy_stream(CUstream handle, Stream *copy) {
    Stream *stream;
    HOLD_LOCK;
    TRY(cuspec_find_stream(handle, &stream));
    *copy = *stream;
    return CUDA_SUCCESS;
}

CUresult to_hip_CUstream(CUstream handle, hipStream_t *hip_stream) {
    Stream *stream;
    HOLD_LOCK;
    TRY(cuspec_find_stream(handle, &stream));
    if (stream->capture)
        return cuspec_spoil(stream->capture, CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED);
    Capture *blocking = cuspec_capture_blocking(stream);
    if (blocking)
        return cuspec_spoil(blocking, CUDA_ERROR_STREAM_CAPTURE_IMPLICIT);
    *hip_stream = stream->hip;
    return cuspec_from_hip(hipSetDevice(stream->record.context->device));
}

CUresult cuspec_stream_context(CUstream handle, CUcontext *context) {
    Stream stream;
    TRY(copy_stream(handle, &stream));
    *context = stream.record.context;
    return CUDA_SUCCESS;
}

bool cuspec_is_confined(CUstream handle) {
    CUcontext context;
    return cuspec_stream_context(handle, &context) == CUDA_SUCCESS && context->partition;
}

/* A new stream of a partition waits for the events that the partition was told to wait for. */
static CUresult follow_junction(const Partition *partition, hipStream_t stream) {
    hipEvent_t event;
    TRY_HIP(hipEventCreateWithFlags(&event, hipEventDisableTiming));
    hipError_t error = hipEventRecord(event, (hipStream_t)partition->junction);
    error = error != hipSuccess ? error : hipStreamWaitEvent(stream, event, 0);
    (void)hipEventDestroy(event);
    return cuspec_from_hip(error);
}

/* A stream with a CU mask takes neither flags nor a priority. It waits for the null stream. */
static CUresult create_on_hip(CUcontext context, unsigned int flags, int priority,
                              hipStream_t *stream) {
    const Partition *partition = context->partition;
    unsigned int hip_flags;
    TRY(to_hip_CUstream_flags(flags, &hip_flags));
    TRY_HIP(hipSetDevice(context->device));
    if (!partition)
        return cuspec_from_hip(hipStreamCreateWithPriority(stream, hip_flags, priority));
    if (priority)
        return CUDA_ERROR_NOT_SUPPORTED;
    TRY_HIP(hipExtStreamCreateWithCUMask(stream, partition->mask_words, partition->mask));
    CUresult result = partition->junction ? follow_junction(partition, *stream) : CUDA_SUCCESS;
    if (result != CUDA_SUCCESS)
        (void)hipStreamDestroy(*stream);
    return result;
}

CUresult cuspec_create_stream(CUcontext context, unsigned int flags, int priority,
                              CUstream *handle) {
    hipStream_t made;
    Stream *stream = malloc(sizeof *stream);
    CUresult result =
        stream ? create_on_hip(context, flags, priority, &made) : CUDA_ERROR_OUT_OF_MEMORY;
    if (result != CUDA_SUCCESS) {
        free(stream);
        return result;
    }
    *handle = (CUstream)made;
    *stream = (Stream){.record = {.start = (uintptr_t)made,
                                  .kind = KIND_STREAM,
                                  .context = context,
                                  .destroy = destroy_stream},
                       .hip = made,
                       .flags = flags,
                       .id = cuspec_new_id()};
    if (priority) /* HIP has brought it into its range */
        (void)hipStreamGetPriority(made, &stream->priority);
    return cuspec_add(&stream->record);
}

/* The list ends in null. The caller frees it. */
static CUstream *streams_of(CUcontext context) {
    const Record *record;
    size_t count = 0;
    HOLD_LOCK;
    LIST_FOREACH(record, &context->owned[KIND_STREAM], link)
    count++;
    CUstream *handles = calloc(count + 1, sizeof(CUstream));
    LIST_FOREACH(record, &context->owned[KIND_STREAM], link)
    if (handles)
        handles[--count] = as_pointer(record->start);
    return handles;
}

/* Acts on a copy of the handles, since an action may block. */
CUresult cuspec_each_stream(CUcontext context, CUresult (*act)(CUstream, void *), void *data) {
    CUstream *handles = streams_of(context);
    CUresult first = CUDA_SUCCESS;
    REQUIRE_MEMORY(handles);
    for (CUstream *handle = handles; *handle; handle++) {
        CUresult result = act(*handle, data);
        if (first == CUDA_SUCCESS && result != CUDA_ERROR_INVALID_HANDLE) /* destroyed meanwhile */
            first = result;
    }
    free(handles);
    return first;
}

CUresult CUDAAPI cuStreamCreateWithPriority(CUstream *handle, unsigned int flags, int priority) {
    CUcontext context = NULL;
    TRY(handle ? cuspec_resolve(&context) : CUDA_ERROR_INVALID_VALUE);
    return cuspec_create_stream(context, flags, priority, handle);
}

CUresult CUDAAPI cuStreamDestroy_v2(CUstream handle) {
    return cuspec_destroy(KIND_STREAM, handle, CUDA_ERROR_INVALID_HANDLE);
}

CUresult CUDAAPI cuStreamQuery(CUstream handle) {
    hipStream_t stream;
    TRY(to_hip_CUstream(handle, &stream));
    TRY(cuspec_check_safe());
    return cuspec_from_hip(hipStreamQuery(stream));
}

CUresult CUDAAPI cuStreamSynchronize(CUstream handle) {
    hipStream_t stream;
    TRY(to_hip_CUstream(handle, &stream));
    TRY(cuspec_check_safe());
    return cuspec_from_hip(hipStreamSynchronize(stream));
}

CUresult CUDAAPI cuStreamGetFlags(CUstream handle, unsigned int *flags) {
    Stream stream;
    TRY(flags ? copy_stream(handle, &stream) : CUDA_ERROR_INVALID_VALUE);
    *flags = stream.flags;
    return CUDA_SUCCESS;
}

CUresult CUDAAPI cuStreamGetPriority(CUstream handle, int *priority) {
    Stream stream;
    TRY(priority ? copy_stream(handle, &stream) : CUDA_ERROR_INVALID_VALUE);
    *priority = stream.priority;
    return CUDA_SUCCESS;
}

#if CUDA_VERSION >= 12000
CUresult CUDAAPI cuStreamGetId(CUstream handle, unsigned long long *id) {
    Stream stream;
    TRY(id ? copy_stream(handle, &stream) : CUDA_ERROR_INVALID_VALUE);
    *id = stream.id;
    return CUDA_SUCCESS;
}
#endif

CUresult CUDAAPI cuStreamGetCtx(CUstream handle, CUcontext *context) {
    return context ? cuspec_stream_context(handle, context) : CUDA_ERROR_INVALID_VALUE;
}
