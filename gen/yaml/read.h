// Reads plain values from nodes. Each function accepts a null node, which stands for an absent key.
// After an error it returns the same as for an absent key, so that its caller can go on and find
// the other errors.
#ifndef YAML_READ_H
#define YAML_READ_H

#include "yaml/node.h"

// Whether the name ends in .yaml or .yml, in any case.
bool is_yaml_name(const char *name);
// The file `name`.yaml in a folder. If there is none: the one that differs from that only in case
// or by the ending .yml.
const char *yaml_path(const char *folder, const char *name);
// The root of a file that has one document. Null after an error.
const Node *read_document(const char *path);
// Likewise, but a file with nothing but comments gives null and no error.
const Node *read_optional_document(const char *path);

// The value of a key, or null.
const Node *field(const Node *map, const char *key);
// Likewise, but its absence is an error.
const Node *required(const Node *map, const char *key);
// Checks that this is a mapping with none but these keys, which are separated by spaces.
bool check_keys(const Node *map, const char *keys);

const Pair *read_pairs(const Node *node);
// Likewise, sorted by key, so that their order in the file can't change the output. Shorter names
// come first: sm_90, then sm_100.
const Pair *read_sorted_pairs(const Node *node);
int compare_keys(const char *a, const char *b);
// The items of a list. Anything else counts as a list of one.
const Node *const *read_items(const Node *node);
const char *read_text(const Node *node);
const char **read_texts(const Node *node);
// The node's text if `is_valid`. Otherwise reports that it is not `what`, and returns null.
const char *text_if_valid(const Node *node, bool is_valid, const char *what, const char *advice);
// Letters, digits and a few marks, so that it can stand in a path or an #include.
const char *read_file_name(const Node *node);
// Whether it is true or false, as YAML may spell them.
bool is_flag(const Node *node);
bool read_flag(const Node *node);
// From 1 to `most`, or 0 if absent.
int read_number(const Node *node, int most);

#endif
