/* Gives work to a stream: as a node while the stream is being captured, and else to HIP. */
#ifndef CUSPEC_HIP_CAPTURING_H
#define CUSPEC_HIP_CAPTURING_H

#include "work.h"

typedef CUresult Runner(const Work *work, hipStream_t stream);

#pragma GCC visibility push(hidden)

bool cuspec_is_captured(CUstream stream);
/* These two take work that has passed its check. */
CUresult cuspec_capture(CUstream stream, const Work *work);
CUresult cuspec_submit(CUstream stream, const Work *work, Runner *run);
/* Runs the work in HIP's null stream and waits for it. That stream follows all streams of a green
 * context too. */
CUresult cuspec_submit_and_wait(const Work *work, Runner *run);

#pragma GCC visibility pop

#endif
