// Where a record's fields lie, by the 64-bit System V rules that x86-64 and Arm Linux share.
#ifndef MODEL_LAYOUT_H
#define MODEL_LAYOUT_H

#include "model/model.h"

// In bytes.
typedef struct {
    int64_t size, align;
} Storage;

typedef struct {
    const Member *member;
    int64_t offset, size; // in bits
    bool is_padding;      // judged by its name, or by the name of a record around it
} FieldPosition;

typedef struct {
    Storage storage;
    Table positions; // FieldPosition by path, with the fields of records that are defined inside
} Layout;

// `record` is a copy for that release and mode, as copy_to_release() makes it.
Layout layout_of(const Api *api, int release, int mode, const Decl *record);
// Of a type of the API's or of the C library's. One that is unknown counts as an int.
Storage storage_of(const Api *api, int release, int mode, const char *type);

#endif
