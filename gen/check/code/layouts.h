// Holds what code asserts about the size and the alignment of the API's types against each
// release's layout.
#ifndef CHECK_CODE_LAYOUTS_H
#define CHECK_CODE_LAYOUTS_H

#include "check/code/scopes.h"

// For a word that starts a static assertion, or that follows an alignas. Any other is passed over.
void check_layout(const Scopes *scopes, const Lexeme *word);

#endif
