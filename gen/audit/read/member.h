// Reads at any offset in a member of a zip file, or in a plain file.
//
// Deflated data can only be read from its start, and the tables of an ELF file stand at both ends.
// So on its first way through, the reader saves zlib's state at intervals, and it goes back to the
// nearest of those.
#ifndef AUDIT_READ_MEMBER_H
#define AUDIT_READ_MEMBER_H

#include "audit/read/image.h"

#include <stdbool.h>

typedef struct {
    int file;
    uint64_t start, packed_size; // in that file
    uint64_t size;
    bool is_deflated;
    bool has_checksum;
    uint32_t checksum;
} StoredFile;

typedef struct MemberReader MemberReader;

MemberReader *open_member(StoredFile stored);
ImageSource member_source(MemberReader *member);
// Reads what is still unread, and holds it all against the checksum. Returns a problem, or null.
const char *verify_member(MemberReader *member);
void close_member(MemberReader *member);

#endif
