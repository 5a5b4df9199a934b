// Builds YAML nodes and lays them out in the one form that imported facts have. libyaml's emitter
// would break a parameter list in mid-declaration and can't choose a style by width.
#ifndef YAML_WRITE_H
#define YAML_WRITE_H

#include "yaml/node.h"

Node *new_scalar(const char *text);
Node *new_list(void);
Node *new_map(void);
void add_item(Node *list, const Node *item);
// These add nothing for a null value.
void add_pair(Node *map, const char *key, const Node *value);
void add_text(Node *map, const char *key, const char *text);

// A mapping as the lines of a document. A blank line precedes each of its sections.
const char *yaml_text(const Node *map);

#endif
