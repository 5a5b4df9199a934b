#include "yaml/read.h"

#include "base/file.h"
#include "base/list.h"
#include "yaml/parse.h"

#include <strings.h>

static bool expect(const Node *node, int kind, const char *example) {
    static const char *const names[] = {"nothing", "text", "a list", "a mapping"};
    if (node && (int)node->kind != kind) {
        error_at(node->at, "expected %s, found %s", names[kind], names[node->kind]);
        hint("%s", example);
    }
    return node && (int)node->kind == kind;
}

bool is_yaml_name(const char *name) {
    const char *ending = strrchr(name, '.');
    return ending && (!strcasecmp(ending, ".yaml") || !strcasecmp(ending, ".yml"));
}

const char *yaml_path(const char *folder, const char *name) {
    const char *usual = path_join(folder, format("%s.yaml", name));
    const char *found = usual;
    bool must_search = !is_file(usual) && is_readable_folder(folder);
    // Capitals sort first, so the last match is the one in small letters, if that exists.
    EACH (const char *, file, must_search ? list_folder(folder) : NULL)
        if (!strcasecmp(file, format("%s.yaml", name)) || !strcasecmp(file, format("%s.yml", name)))
            found = path_join(folder, file);
    return found;
}

static const Node *read_root(const char *path, bool may_be_empty) {
    const Source *source = read_source(path);
    const Node *root = NULL;
    YamlFile yaml;
    if (!source || !parse_yaml(source, &yaml))
        return NULL;
    EACH (Document, document, yaml.documents) {
        if (document.root->kind == NODE_EMPTY)
            continue;
        if (root) {
            error_at(document.root->at, "a second document");
            hint("this file has only one: remove the '---'");
            return NULL;
        }
        root = document.root;
    }
    if (!root && !may_be_empty) {
        error_at((Location){yaml.source, 1, 1}, "the file is empty");
        hint("restore its text, or write {} if it has nothing to say");
    }
    return root;
}

const Node *read_document(const char *path) {
    return read_root(path, false);
}

const Node *read_optional_document(const char *path) {
    return read_root(path, true);
}

const Node *field(const Node *map, const char *key) {
    EACH (Pair, pair, map ? map->pairs : NULL)
        if (same(pair.key->text, key))
            return pair.value;
    return NULL;
}

const Node *required(const Node *map, const char *key) {
    const Node *value = field(map, key);
    if (!value && map && map->kind == NODE_MAP) {
        error_at(map->at, "the key '%s' is missing", key);
        hint("add it to this mapping");
    }
    return value;
}

bool check_keys(const Node *map, const char *keys) {
    if (map && map->kind != NODE_MAP)
        expect(map, NODE_MAP, format("its keys may be: %s", join(split(keys, " "), ", ")));
    EACH (Pair, pair, map ? map->pairs : NULL) {
        if (is_word_in(pair.key->text, keys))
            continue;
        const char **known = split(keys, " ");
        error_at(pair.key->at, "unknown key '%s'", pair.key->text);
        suggest(pair.key->text, known, format("the keys here are: %s", join(known, ", ")));
    }
    return map && map->kind == NODE_MAP;
}

const Pair *read_pairs(const Node *node) {
    if (node && node->kind == NODE_EMPTY)
        return NULL;
    return expect(node, NODE_MAP, "write 'name: value' for each") ? node->pairs : NULL;
}

// What stands before a '-' counts first, so gfx9-4-generic precedes gfx10-1-generic.
int compare_keys(const char *a, const char *b) {
    size_t stem = strcspn(a, "-");
    int order = (int)stem - (int)strcspn(b, "-");
    order = order ? order : strncmp(a, b, stem);
    order = order ? order : (int)strlen(a) - (int)strlen(b);
    return order ? order : strcmp(a, b);
}

static int compare_pairs(const void *a, const void *b) {
    return compare_keys(((const Pair *)a)->key->text, ((const Pair *)b)->key->text);
}

const Pair *read_sorted_pairs(const Node *node) {
    Pair *pairs = NULL;
    EACH (Pair, pair, read_pairs(node))
        arrput(pairs, pair);
    SORT(pairs, compare_pairs);
    return pairs;
}

const Node *const *read_items(const Node *node) {
    const Node **one = NULL;
    if (!node || node->kind == NODE_LIST || node->kind == NODE_EMPTY)
        return node ? node->items : NULL;
    arrput(one, node);
    return one;
}

const char *read_text(const Node *node) {
    return expect(node, NODE_SCALAR, "write one value, quoted if it has ': ', '[' or '{' in it")
               ? node->text
               : NULL;
}

const char **read_texts(const Node *node) {
    const char **texts = NULL;
    EACH (const Node *, item, read_items(node))
        if (read_text(item))
            arrput(texts, item->text);
    return texts;
}

const char *text_if_valid(const Node *node, bool is_valid, const char *what, const char *advice) {
    if (is_valid)
        return node->text;
    error_at(node->at, "'%s' is not %s", node->text, what);
    hint("%s", advice);
    return NULL;
}

const char *read_file_name(const Node *node) {
    const char *text = read_text(node);
    if (!text)
        return NULL;
    const char *c = text;
    while (is_identifier_char(*c) || (c > text && c[-1] != '/' && *c && strchr("-./+", *c)))
        c++;
    return text_if_valid(node, !*c && c > text && c[-1] != '/', "a plain name",
                         "use letters, digits, '_', '-' and '.'");
}

bool is_flag(const Node *node) {
    return node->text && (!strcasecmp(node->text, "true") || !strcasecmp(node->text, "false"));
}

bool read_flag(const Node *node) {
    const char *text = read_text(node);
    return text && text_if_valid(node, is_flag(node), "a flag", "write true or false") &&
           !strcasecmp(text, "true");
}

int read_number(const Node *node, int most) {
    const char *text = read_text(node);
    if (!text)
        return 0;
    char *end;
    long number = strtol(text, &end, 10);
    bool fits = !*end && number >= 1 && number <= most;
    if (!fits)
        text_if_valid(node, false, "a number in range", format("write one from 1 to %d", most));
    return fits ? (int)number : 0;
}
