// Reads a call that looks an entry point up by its name. The callee is one of those that check.yaml
// lists, or a function of the project's that passes a parameter on to one; see wrappers.h.
#ifndef CHECK_LOOKUP_CALL_H
#define CHECK_LOOKUP_CALL_H

#include "check/lookup/outcome.h"
#include "check/lookup/receiver.h"

// One way in which a function looks a name up. Positions count from 1, and 0 is none.
typedef struct LookupWay {
    LookupForm form; // with no `name` if the function changes the name first
    // By release, the version that it asks for if no argument gives one; 0 where that is unknown.
    const Version *versions;
    int pack; // the first of the arguments that it passes to the function which it has found
    ReleaseSet releases;

    // Only for a wrapper of the project's:
    const Lexeme *call; // the call in its body that does the look-up
    const struct LookupWay *inner;
    const Name *space; // the namespace or the class around it, or null
    bool is_private;   // other files can't call it
} LookupWay;

typedef struct {
    const Scopes *scopes;
    const Lexeme *callee, *end;
    Span *arguments;
    const LookupWay **ways; // none if the word starts no look-up
} LookupCall;

LookupCall lookup_call_at(const Scopes *scopes, const Lexeme *word);
void free_lookup_call(LookupCall *call);

// Empty if the call has none there, and the function no default.
Span argument_of(const LookupCall *call, int position);
Receiver receiver_of(const LookupCall *call, const LookupWay *way);
// 0 if it is unknown, and DRIVERS_VERSION if it is the one that the driver has told.
Version version_asked(const LookupCall *call, const LookupWay *way, int release);
// The text of adjacent strings or of a constant, as the release's headers make it. Null if the
// words are anything else. `at` gets the first string.
const char *name_asked(const Scopes *scopes, Span words, int release, Lexeme *at);

#endif
