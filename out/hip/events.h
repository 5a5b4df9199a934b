/* Copied by cuspec from templates/hip/events.h. Do not edit. */
/* Events. One that is recorded in a capture stands for the last nodes of its stream, and HIP
 * doesn't see it. */
#ifndef CUSPEC_HIP_EVENTS_H
#define CUSPEC_HIP_EVENTS_H

#include "work.h"

#pragma GCC visibility push(hidden)

CUresult cuspec_check_event(CUevent event);
/* For a call that can't take a captured event. */
CUresult to_hip_CUevent(CUevent handle, hipEvent_t *event);
/* Records the work's event, or waits for it, in a stream of HIP's current device. */
CUresult cuspec_run_event(const Work *work, hipStream_t stream);

#pragma GCC visibility pop

#endif
