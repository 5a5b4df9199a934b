// Declarations and their members as values.
#ifndef VIEW_DECLARATION_H
#define VIEW_DECLARATION_H

#include "view/guarded.h"

// Appends a `declaration`, or two if it is deprecated in only some releases of the context.
void add_declaration(const Api *api, const Decl *decl, Where context, Item **items);

// The properties of a `declaration` or a `member`, for an object that adds its own.
Value definition_property(const Api *api, Definition definition, Key *key);

// Hand-written C without its final line break, if it has one. Null stays null.
Value code_value(const char *code);

#endif
