#include "spec/unread.h"

#include "base/file.h"
#include "spec/documents.h"
#include "yaml/read.h"

#include <stdio.h>

// Editors, patch and git leave copies with these endings, and prose may quote a family.
static bool is_copy_or_prose(const char *name) {
    EACH (const char *, ending, split("~ # .bak .orig .rej .md .rst", " "))
        if (ends_with(name, ending))
            return true;
    return false;
}

// Whether the text is among the file's first lines.
static bool has_near_start(const char *path, const char *text) {
    char start[4096] = "\n";
    FILE *file = is_file(path) ? fopen(path, "rb") : NULL;
    if (!file)
        return false;
    size_t length = fread(start + 1, 1, sizeof start - 2, file);
    fclose(file);
    return length && strstr(start, text);
}

// Whether it has a YAML ending, even before another, or starts as a family does.
static bool looks_like_spec_file(const char *path) {
    if (!is_file(path) || is_copy_or_prose(path))
        return false;
    EACH (const char *, part, split(path_name(path), ". "))
        if (part_index && is_yaml_name(format(".%s", part)))
            return true;
    return has_near_start(path, "\nfamily:") || has_near_start(path, "\"family\":");
}

// Whether it has the ending of C, C++ or CUDA, even before another.
static bool looks_like_code(const char *path) {
    if (!is_file(path) || is_copy_or_prose(path))
        return false;
    EACH (const char *, part, split(path_name(path), ". "))
        if (part_index && is_word_in(part, "c h C H cc cpp cxx hpp cu cuh"))
            return true;
    return false;
}

// The paths in a folder. A folder that can't be read, such as lost+found, has none.
static const char **paths_in(const char *folder) {
    const char **paths = NULL;
    EACH (const char *, name, is_readable_folder(folder) ? list_folder(folder) : NULL)
        arrput(paths, path_join(folder, name));
    return paths;
}

static void warn_unread(const char *path, const char *advice) {
    warning_at(NOWHERE, "%s is not read", path);
    hint("%s", advice);
}

static void warn_of(const char *path, const char *advice) {
    if (looks_like_spec_file(path))
        warn_unread(path, advice);
}

// For a folder in which only the files with these stems are read.
static void warn_of_others(const char *folder, const char *stems, const char *advice) {
    const char **read = NULL;
    EACH (const char *, stem, split(stems, " "))
        arrput(read, yaml_path(folder, stem));
    EACH (const char *, path, paths_in(folder))
        if (!strings_have(read, path))
            warn_of(path, advice);
}

static void warn_in_api(const char *folder) {
    EACH (const char *, path, paths_in(folder)) {
        if (!is_yaml_name(path))
            warn_of(path, "end its name in .yaml, or in .bak to set it aside");
        warn_of_others(path, "", format("move it to %s: subfolders are not searched", folder));
    }
}

// A family that has imported facts and stands beside the APIs' folders was moved out on purpose.
static void warn_beside_apis(const char *path) {
    if (!same(path_name(path), path_name(yaml_path(path_folder(path), "check"))) &&
        !has_near_start(path, "\n" FACTS_MARKER))
        warn_of(path, "only one check.yaml is read here; a family goes in its API's folder");
}

void warn_of_unread_files(const char *spec_folder) {
    EACH (const char *, path, paths_in(spec_folder)) {
        if (is_file(path))
            warn_beside_apis(path);
        else if (is_file(yaml_path(path, "api")))
            warn_in_api(path);
        else if (same(path_name(path), "arch"))
            warn_of_others(path, "amd nvidia",
                           "only one amd.yaml and one nvidia.yaml are read here");
        else
            warn_of_others(path, "", "its folder has no api.yaml");
    }
}

void warn_of_unread_code(const char *api_folder, Table read) {
    EACH (const char *, path, paths_in(api_folder)) {
        if (looks_like_code(path) && !table_get(read, path))
            warn_unread(path,
                        "name it FAMILY.c beside FAMILY.yaml, or include it from such a file");
        EACH (const char *, below, paths_in(path))
            if (looks_like_code(below))
                warn_unread(below,
                            format("move it to %s: subfolders are not searched", api_folder));
    }
}
