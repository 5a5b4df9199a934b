// Works out what a package needs of each library, as the dynamic linker would meet it.
#ifndef AUDIT_JUDGE_NEEDS_H
#define AUDIT_JUDGE_NEEDS_H

#include "audit/judge/search.h"

// Sets the package's `needs`. This loads the APIs whose symbols it may import.
void find_needs(Package *package, Library *const *libraries, const PackageIndex *index);

#endif
