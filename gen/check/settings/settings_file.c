#include "check/settings/settings_file.h"

#include "base/file.h"
#include "check/settings/path.h"
#include "yaml/read.h"

#include <sys/stat.h>

static const char *keys_of(bool is_top) {
    const char **keys = NULL;
    for (const Setting *setting = all_settings; setting->key; setting++)
        if (is_top || !setting->is_for_run)
            arrput(keys, setting->key);
    return join(keys, " ");
}

static const char *read_value(const Node *node) {
    const char *text = read_text(node);
    return text ? text_if_valid(node, *text && !strchr(text, '\n'), "one value",
                                "write a list for several, and leave the key out for none")
                : NULL;
}

// `define` may also map names to values.
static void read_macro_values(const Spec *spec, const Setting *setting, const Node *map,
                              Choices *choices) {
    EACH (Pair, pair, map->pairs) {
        const Node *node = pair.value;
        const char *value = node->kind == NODE_EMPTY ? "1" : read_text(node);
        if (is_flag(node))
            value = read_flag(node) ? "1" : "0";
        if (value)
            setting->read(choices,
                          (Choice){spec, format("%s=%s", pair.key->text, value), pair.key->at});
    }
}

static void read_setting(const Spec *spec, const Setting *setting, const Node *node,
                         Choices *choices) {
    if (same(setting->key, "define") && node->kind == NODE_MAP) {
        read_macro_values(spec, setting, node, choices);
    } else if (same(setting->key, "exclude") && is_flag(node)) {
        setting->read(choices, (Choice){spec, read_flag(node) ? "*" : "!*", node->at});
    } else if (setting->takes == TAKES_MANY) {
        EACH (const Node *, item, read_items(node))
            if (read_value(item))
                setting->read(choices, (Choice){spec, item->text, item->at});
    } else if (setting->takes == TAKES_FLAG ? read_flag(node) : read_value(node) != NULL) {
        setting->read(choices, (Choice){spec, node->text, node->at});
    }
}

static TreePart read_part(const Spec *spec, const SettingsFile *file, const Node *map) {
    TreePart part = {0};
    for (const Setting *setting = all_settings; setting->key; setting++)
        if (field(map, setting->key))
            read_setting(spec, setting, field(map, setting->key), &part.choices);
    EACH (const char *, text, part.choices.excludes)
        arrput(part.excludes, typed_pattern(file->folder, text));
    if (part.choices.max && part.choices.min.version > part.choices.max)
        error_at(field(map, "max")->at, "that leaves no release to check");
    return part;
}

// A name without wildcards is a path from the file's folder, where an exclude would match it at
// any depth: a floor must not spread to other folders of that name.
static void add_part(SettingsFile *file, TreePart part, const Node *path) {
    const char *text = read_value(path);
    if (!text || !text_if_valid(path, *text != '!', "a part of the tree",
                                "give the exception an entry of its own, without the '!'"))
        return;
    part.pattern = typed_pattern(file->folder, text);
    const char *whole = path_join(part.pattern.base, join(part.pattern.globs, "/"));
    part.specificity =
        strlen(part.pattern.base) + strcspn(whole + strlen(part.pattern.base), WILDCARDS);
    if (!whole[part.specificity]) { // it has no wildcard
        part.pattern.is_anchored = true;
        if (!real_path(whole))
            warning_at(path->at, "there is no file or folder %s", shown_path(whole));
    }
    ptrdiff_t place = arrlen(file->parts);
    arrput(file->parts, part);
    for (; place > 1 && file->parts[place - 1].specificity > part.specificity; place--)
        file->parts[place] = file->parts[place - 1];
    file->parts[place] = part;
}

static void read_paths(const Spec *spec, SettingsFile *file, const Node *paths) {
    if (paths->kind != NODE_LIST) {
        EACH (Pair, pair, read_pairs(paths))
            if (pair.value->kind == NODE_EMPTY || check_keys(pair.value, keys_of(false)))
                add_part(file, read_part(spec, file, pair.value), pair.key);
        return;
    }
    EACH (const Node *, entry, paths->items) {
        if (!check_keys(entry, format("path paths %s", keys_of(false))))
            continue;
        TreePart part = read_part(spec, file, entry);
        const Node *several = field(entry, "paths");
        EACH (const Node *, path,
              read_items(several ? field(entry, "path") : required(entry, "path")))
            add_part(file, part, path);
        EACH (const Node *, path, read_items(several))
            add_part(file, part, path);
    }
}

static const SettingsFile *read_file(const Spec *spec, const char *path) {
    SettingsFile *file = NEW(SettingsFile, path_folder(path));
    const Node *root = read_optional_document(shown_path(path));
    check_keys(root, format("%s paths", keys_of(true)));
    TreePart whole = read_part(spec, file, root);
    arrput(file->parts, whole);
    if (field(root, "paths"))
        read_paths(spec, file, field(root, "paths"));
    EACH (Pair, pair, root ? root->pairs : NULL)
        for (const Setting *setting = all_settings; setting->key; setting++)
            if (setting->is_for_run && same(setting->key, pair.key->text))
                arrput(file->keys_for_run, pair.key);
    return file;
}

// A broken link counts, so that it gets an error.
static bool exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

const SettingsFile *settings_file_in(SettingsFiles *files, const char *folder) {
    static const SettingsFile none;
    const SettingsFile *file = table_get(files->by_folder, folder);
    if (!file) {
        const char *usual = path_join(folder, ".cuspec.yaml");
        const char *other = path_join(folder, ".cuspec.yml");
        bool has_usual = exists(usual);
        bool has_other = exists(other);
        if (has_usual && has_other)
            warning_at(NOWHERE, "%s is not read, because .cuspec.yaml is beside it",
                       shown_path(other));
        file = has_usual || has_other ? read_file(files->spec, has_usual ? usual : other) : &none;
        table_put(&files->by_folder, folder, file);
    }
    return file == &none ? NULL : file;
}

const SettingsFile *settings_file_for(SettingsFiles *files, const char *folder) {
    while (folder && !settings_file_in(files, folder))
        folder = parent_folder(folder);
    return folder ? settings_file_in(files, folder) : NULL;
}

bool part_has(const TreePart *part, const char *path, bool is_folder) {
    return !part->pattern.globs || pattern_covers(&part->pattern, path, is_folder);
}
