// The API as people look it up: by name. The model has declarations, of which one name may have
// several, and a function's name may have none of its own. A Name gathers them as its forms.
//
// `show` prints names, and templates read them as the value `reference` (value.h).
#ifndef REFERENCE_NAME_H
#define REFERENCE_NAME_H

#include "model/names.h"

// One way in which a name is declared: as an entry point, a declaration or a member of one.
typedef struct {
    const Entry *entry; // or null
    const Decl *decl;   // if there is no entry point
    const Member *member;
    Where where; // an entry point's includes the releases that have retired it
    ReleaseSet deprecated;
    ReleaseSet meant; // the releases in which the name stands for this form
    bool is_twin;     // it stands for the entry point's per-thread twin
} Form;

typedef struct {
    const Api *api;
    const char *text;   // a field's is its path, such as "Type.inner.field"; a tag's has no keyword
    const char *parent; // the enum, the type or the function that it is a part of, or null
    Kind kind;
    const Family *family;
    const Header *header;
    const char *doc;
    Form *forms;
    Where where;    // by default, if any release has it so; the modes are those that all share
    Where *by_mode; // if its modes differ between releases, the releases that have each set of them
    ReleaseSet deprecated;
} Name;

// A function, symbol, type, tag, enumerator, macro, header file or Type.field. Null if the API has
// no such name.
const Name *look_up(const Api *api, const char *text);
// The field at a path, from the members that the path reaches.
const Name *field_name(const Api *api, const char *path, const Definition *members);

bool is_field(const Name *name);
// The modes to tell apart for a thing in these. The internal ones count only if no others have it.
ModeSet relevant_modes(const Api *api, ModeSet modes);
// The form as one line of C, without its members.
const char *form_text(const Form *form);
// Whether the declaration is there only for a function: a prototype, or a macro that renames one.
bool declares_function(const Api *api, const Decl *decl);

#endif
