#include "check/settings/build_file.h"

#include "base/encoding.h"
#include "base/file.h"
#include "check/settings/path.h"

const Source *read_build_file(const char *path) {
    if (!is_file(path))
        return NULL;
    demote_errors(true);
    const Source *source = read_text_file(shown_path(path));
    demote_errors(false);
    return source;
}

Version declared_version(const char *text) {
    const char **parts = split(slice(text, strspn(text, "0123456789.")), ".");
    return parts ? version_parse(format("%s.%s", parts[0], arrlen(parts) > 1 ? parts[1] : "0")) : 0;
}

Floor declared_floor(Version version, const char *what, Location at) {
    return (Floor){version,
                   version ? format("from %s at %s:%d", what, at.source->path, at.line) : NULL};
}
