// Reads an api.yaml: all that is special about one API.
#ifndef SPEC_API_H
#define SPEC_API_H

#include "spec/documents.h"
#include "spec/keys.h"

// `name` is that of its folder. Null after errors.
Api *read_api(const SpecDocuments *documents, const char *name, const Timeline *timeline,
              OutputKeys output_keys);
// Sets what each API `uses`, once all are read. That includes what those use in turn.
void resolve_uses(Api *const *apis);
// Reads a library's file name, or a list of them by release, whose items may have these keys.
Soname *read_sonames(const Api *api, const Node *node, const char *keys);

#endif
