// Declarations as one line for people to read, without their members.
#ifndef MODEL_DESCRIBE_H
#define MODEL_DESCRIBE_H

#include "model/model.h"

const char *decl_form(const Decl *decl);
const char *member_form(const Member *member);
const char *definition_form(const Definition *definition);
const char *function_form(const char *name, const Signature *signature);

#endif
