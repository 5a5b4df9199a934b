/*
 * Which streams are being captured, and which calls that forbids. A forbidden call spoils the
 * capture. capturing.h records the work; HIP never learns of a capture.
 */
#ifndef CUSPEC_HIP_CAPTURES_H
#define CUSPEC_HIP_CAPTURES_H

#include "node_lists.h"

#include "records.h"

#include <pthread.h>

typedef struct {
    Record record;
    hipStream_t hip;
    unsigned int flags;
    int priority;
    unsigned long long id;
    bool is_legacy, is_per_thread;
    pthread_t thread;        /* whose per-thread stream it is */
    struct Capture *capture; /* or null */
    Nodes last;              /* the nodes on which the next one that it captures depends */
} Stream;

typedef struct Capture {
    CUgraph graph;
    bool owns_graph;
    unsigned long long id;
    CUstreamCaptureMode mode;
    pthread_t thread;
    bool is_spoilt;
    Stream **streams; /* the first has begun it, and the others have joined through events */
    size_t stream_count;
    struct Capture *next;
} Capture;

static inline CUresult cuspec_spoil(Capture *capture, CUresult result) {
    capture->is_spoilt = true;
    return result;
}

#pragma GCC visibility push(hidden)

/* The caller of these five holds the lock. */
CUresult cuspec_open_capture(Stream *stream, CUgraph graph, CUstreamCaptureMode mode);
CUresult cuspec_join_capture(Stream *stream, Capture *capture);
void cuspec_close_capture(Capture *capture);
/* Null once it has ended. */
Capture *cuspec_capture_with_id(unsigned long long id);
/* A capture that the legacy stream would have to wait for, or null. */
Capture *cuspec_capture_blocking(const Stream *legacy);

/* Takes a stream that is being destroyed out of its capture. */
void cuspec_leave_capture(Stream *stream);
CUresult cuspec_check_no_capture_in(CUcontext context);
/* Spoils each capture that forbids this thread a call that may wait or allocate. Only the relaxed
 * mode allows those. */
CUresult cuspec_check_safe(void);

#pragma GCC visibility pop

#endif
