/* Copied by cuspec from templates/hip/streams.h. Do not edit. */
/* Streams. A handle is HIP's, and its record has what HIP doesn't know or tell. */
#ifndef CUSPEC_HIP_STREAMS_H
#define CUSPEC_HIP_STREAMS_H

#include "captures.h"

#pragma GCC visibility push(hidden)

CUresult cuspec_create_stream(CUcontext context, unsigned int flags, int priority,
                              CUstream *handle);
/* The caller holds the lock for as long as it uses the stream. */
CUresult cuspec_find_stream(CUstream handle, Stream **stream);
CUresult cuspec_stream_context(CUstream handle, CUcontext *context);
/* Whether it has a CU mask. */
bool cuspec_is_confined(CUstream handle);
/* Goes on after a failure, and returns the first. */
CUresult cuspec_each_stream(CUcontext context, CUresult (*act)(CUstream, void *), void *data);
/* For a call that can't be captured. It also makes the stream's device HIP's current one. */
CUresult to_hip_CUstream(CUstream handle, hipStream_t *hip_stream);

#pragma GCC visibility pop

#endif
