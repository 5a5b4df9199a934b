// A file's code as it is written, with an index of where it mentions each name. It is made when the
// first fix in the file is planned.
#ifndef CHECK_RULES_OUTLINE_H
#define CHECK_RULES_OUTLINE_H

#include "check/source/file.h"

typedef struct Outline Outline;

const Outline *outline_of(Project *project, File *file);
// The code from one directive up to another.
Span code_between(const Outline *outline, const Directive *first, const Directive *end);

// These count only what any of the releases may compile, and that includes the bodies of macros.

bool is_mentioned_outside(const Outline *outline, const Name *name, const Directive *first,
                          const Directive *end, ReleaseSet releases);
// Looks at the code after the directive, up to the end of the block in which that stands.
bool is_mentioned_in_block(const Outline *outline, const Name *name, const Directive *directive,
                           ReleaseSet releases);

#endif
