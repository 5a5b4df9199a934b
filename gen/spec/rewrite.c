#include "spec/rewrite.h"

#include "base/encoding.h"
#include "base/file.h"
#include "spec/documents.h"
#include "spec/load.h"
#include "yaml/read.h"

#include <errno.h>
#include <jansson.h>
#include <unistd.h>

static const char *line_break_of(const char *text) {
    text += strcspn(text, "\r\n");
    return starts_with(text, "\r\n") ? "\r\n" : *text == '\r' ? "\r" : "\n";
}

static void put_lines(Buffer *text, const char *lines, const char *line_break) {
    for (const char *end; (end = strchr(lines, '\n')); lines = end + 1) {
        put_bytes(text, lines, (size_t)(end - lines));
        put(text, line_break);
    }
}

Rewrite rewrite_of(const SpecFile *file, const char *facts) {
    if (file->comment.source) {
        error_at(file->comment, "import would drop this comment");
        hint("move it above the '---' line, where the text is yours");
    }
    const char *line_break = line_break_of(file->source->text);
    Buffer text = {0};
    put_bytes(&text, file->source->text, file->own_length);
    if (!ends_with(text.data, "\n") && !ends_with(text.data, "\r"))
        put(&text, line_break);
    if (!file->has_marker && !ends_with(text.data, format("%s%s", line_break, line_break)))
        put(&text, line_break);
    put_lines(&text, file->has_marker ? "" : FACTS_MARKER "\n", line_break);
    put_lines(&text, facts, line_break);
    return (Rewrite){file->stored, facts, encode_like(file->stored, take(&text))};
}

static bool remove_journal(const char *path) {
    if (unlink(path) == 0 || errno == ENOENT)
        return true;
    error_at(NOWHERE, "cannot remove %s: %s", path, strerror(errno));
    return false;
}

static bool check_unchanged_on_disk(Rewrite rewrite) {
    if (is_on_disk(rewrite.old))
        return true;
    error_at(NOWHERE, "%s changed while the import ran", rewrite.old->path);
    hint("run it again");
    return false;
}

// The journal is a JSON object of facts, by their files' paths in the spec.
bool write_rewrites(const char *spec_folder, const Rewrite *rewrites) {
    const char *path = path_join(spec_folder, IMPORT_JOURNAL);
    json_t *journal = json_object();
    Source **files = NULL;
    EACH (Rewrite, rewrite, rewrites) {
        if (!check_unchanged_on_disk(rewrite))
            return false;
        const char *name = rewrite.new->path + strlen(path_join(spec_folder, ""));
        if (!is_on_disk(rewrite.new) &&
            json_object_set_new(journal, name, json_string(rewrite.facts)) != 0) {
            error_at(NOWHERE, "the name of %s is not UTF-8", rewrite.new->path);
            return false;
        }
        arrput(files, rewrite.new);
    }
    const char *text = json_dumps(journal, JSON_INDENT(2));
    unlink(temporary_path_for(path));
    if (json_object_size(journal))
        arrins(files, 0, NEW(Source, path, text, strlen(text)));
    return replace_files(files) && remove_journal(path);
}

bool finish_rewrites(const char *spec_folder) {
    const char *path = path_join(spec_folder, IMPORT_JOURNAL);
    int errors = error_count();
    Source **files = NULL;
    if (!is_file(path))
        return true;
    EACH (Pair, pair, read_pairs(read_document(path))) {
        SpecDocuments documents;
        if (!is_contained_path(pair.key->text))
            error_at(pair.key->at, "'%s' is outside the spec", pair.key->text);
        else if (read_text(pair.value) &&
                 read_spec_documents(read_source(path_join(spec_folder, pair.key->text)),
                                     &documents))
            arrput(files, rewrite_of(&documents.file, pair.value->text).new);
    }
    if (error_count() == errors && replace_files(files) && remove_journal(path)) {
        note_at(NOWHERE, "finished an import that was interrupted");
        return true;
    }
    note_at(NOWHERE,
            "%s records an interrupted import, which can't be finished until that is mended", path);
    return false;
}
