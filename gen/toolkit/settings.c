#include "toolkit/settings.h"

#include "yaml/read.h"

static const char *read_name(const Node *node) {
    const char *name = read_file_name(node);
    return name ? text_if_valid(node, !strchr(name, '/'), "a name without a folder", "drop the '/'")
                : NULL;
}

static const char **read_names(const Node *node, const char *(*read)(const Node *)) {
    const char **names = NULL;
    EACH (const Node *, item, read_items(node))
        if (read(item))
            arrput(names, item->text);
    return names;
}

ToolkitSettings read_toolkit_settings(const Api *api) {
    const Node *node = field(api->node, TOOLKIT_KEY);
    if (node && !check_keys(node, "shared static empty empty_headers folder package component"))
        return (ToolkitSettings){0};
    const Node *shared = field(node, "shared");
    ToolkitSettings settings = {.is_shared = !shared || read_flag(shared)};
    settings.statics = read_names(field(node, "static"), read_name);
    settings.empties = read_names(field(node, "empty"), read_name);
    settings.empty_headers = read_names(field(node, "empty_headers"), read_file_name);
    settings.folder = read_name(field(node, "folder"));
    settings.package = read_name(field(node, "package"));
    settings.component = read_name(field(node, "component"));
    return settings;
}
