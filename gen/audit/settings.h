// The key `audit` of api.yaml: what the headers don't tell about an API's shared library.
#ifndef AUDIT_SETTINGS_H
#define AUDIT_SETTINGS_H

#include "model/model.h"

#define AUDIT_KEY "audit"

enum { LONGEST_MARK = 256 };

// A symbol that the library exports and no header declares.
typedef struct {
    const char *name;
    ReleaseSet releases;
} Undeclared;

typedef struct {
    bool comes_with_driver;
    bool needs_driver;       // of its own major, or a later one
    const char **lookups;    // the symbols that find other functions by name
    const char *static_mark; // text in any file that the library is linked into; or null
    Undeclared *undeclared;
    // The newest PTX that each release compiles, encoded as a release is; 0 where that is unknown.
    // Only the driver has any.
    Version ptx[MOST_RELEASES];
    bool has_ptx;
} AuditSettings;

// The API need not be loaded, nor have the key. The caller asks error_count().
AuditSettings read_audit_settings(const Api *api);

#endif
