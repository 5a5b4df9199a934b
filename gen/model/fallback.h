// What a call does where the implementation lacks it. In this order, a fallback zeroes some
// outputs, tries older entry points, and then runs hand-written C or returns a code. One
// declaration serves the stub, the loader and fill.
#ifndef MODEL_FALLBACK_H
#define MODEL_FALLBACK_H

#include "model/model.h"

// The entry's own fallback, else its function's, else its family's. Null if there is none.
const Fallback *entry_fallback(const Entry *entry);
// What a library that cuspec generates does: the entry's `stub`, or else its fallback.
const Fallback *stub_fallback(const Entry *entry);

// Picks each entry point's fallback for one purpose. An output can bring its own.
typedef struct {
    const Fallback *(*choose)(const Entry *entry, const void *context);
    const void *context;
} FallbackChooser;

extern const FallbackChooser usual_fallbacks, stub_fallbacks;

// Whether it ends in a call without a condition, or in hand-written C.
bool always_returns(const Fallback *fallback);
// The code that it returns in the end: its own, or else the family's. Null if it never gets there.
const char *fallback_code(const Fallback *fallback, const Entry *entry);
// Whether it can do more than fail.
bool does_work(const Fallback *fallback);
// The call of the helper that its body names, with all parameters. Null for any other body.
const Call *helper_call(const Fallback *fallback, const Entry *entry);
// Such as "call cuOld if !flags; else return CODE".
const char *describe_fallback(const Fallback *fallback, const Entry *entry);

Word *words_in(const char *code);
// Sets the helper's `words`.
void find_words(Helper *helper);
// Sets the helper's `callees`, once all of the API's helpers have their words.
void find_callees(const Api *api, Helper *helper);
// The words of a fallback's own counts, calls and body.
Word *fallback_own_words(const Fallback *fallback);
// Those, and the words of the helpers that it calls, directly or not.
Word *fallback_words(const Api *api, const Fallback *fallback);
// The symbols among those words.
const char **fallback_callees(const Api *api, const Fallback *fallback);
// The ways in which a fallback can do its work, each as the list of the symbols that it needs. Each
// call is one way, and hand-written C is another, which comes last.
const char ***fallback_ways(const Api *api, const Fallback *fallback);
// The symbol's per-thread twin, or itself if it has none.
const char *per_thread_symbol(const Api *api, const char *symbol);

#endif
