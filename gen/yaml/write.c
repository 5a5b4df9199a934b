#include "yaml/write.h"

#include "base/list.h"

enum { WIDTH = 100 };

Node *new_scalar(const char *text) {
    return NEW(Node, NODE_SCALAR, .text = text);
}

Node *new_list(void) {
    return NEW(Node, NODE_LIST);
}

Node *new_map(void) {
    return NEW(Node, NODE_MAP);
}

void add_item(Node *list, const Node *item) {
    arrput(list->items, item);
}

void add_pair(Node *map, const char *key, const Node *value) {
    if (value)
        arrput(map->pairs, ((Pair){new_scalar(key), value}));
}

void add_text(Node *map, const char *key, const char *text) {
    add_pair(map, key, text ? new_scalar(text) : NULL);
}

static const char *quoted_if_needed(const char *text, bool in_flow) {
    bool starts_plain =
        is_identifier_char(*text) || *text == '(' || (*text == '-' && is_identifier_char(text[1]));
    if (starts_plain && !strpbrk(text, in_flow ? ":#[]{},?" : ":#") && !ends_with(text, " ") &&
        !same(text, "null"))
        return text;
    Buffer buffer = {0};
    put(&buffer, "'");
    for (; *text; text++)
        put_bytes(&buffer, *text == '\'' ? "''" : text, *text == '\'' ? 2 : 1);
    put(&buffer, "'");
    return take(&buffer);
}

static const char *flow_style(const Node *node) {
    const char **parts = NULL;
    if (node->kind == NODE_SCALAR)
        return quoted_if_needed(node->text, true);
    EACH (const Node *, item, node->items)
        arrput(parts, flow_style(item));
    EACH (Pair, pair, node->pairs)
        arrput(parts, format("%s: %s", flow_style(pair.key), flow_style(pair.value)));
    return format(node->kind == NODE_LIST ? "[%s]" : "{%s}", join(parts, ", "));
}

static bool has_only_scalars(const Node *node) {
    EACH (const Node *, item, node->items)
        if (item->kind != NODE_SCALAR)
            return false;
    EACH (Pair, pair, node->pairs)
        if (pair.value->kind != NODE_SCALAR)
            return false;
    return true;
}

// Sections and members take a line each, so that a new one is a new line in a diff.
static bool is_always_block(const char *key) {
    return same(key, "macros") || same(key, "types") || same(key, "enum") || same(key, "struct") ||
           same(key, "union");
}

// Writes a list of scalars in flow style, on as many lines as it needs.
static void put_wrapped(Buffer *text, const Node *list, int column) {
    int end = column;
    EACH (const Node *, item, list->items) {
        const char *part =
            format("%s%s", flow_style(item), item_index + 1 < arrlen(list->items) ? "," : "]");
        bool wraps = item_index && end + 1 + (int)strlen(part) > WIDTH;
        if (wraps)
            put_format(text, "\n%*s", column, "");
        put_format(text, "%s%s", item_index ? " " : "[", part);
        end = (wraps ? column : end) + 1 + (int)strlen(part);
    }
    put(text, "\n");
}

static void put_block(Buffer *text, const Node *node, int indent, bool is_indented);

// Writes the value on the current line if it is simple and fits, and tells whether it did.
static bool put_inline(Buffer *text, const Node *node, int column) {
    if (node->kind == NODE_SCALAR)
        put_format(text, " %s\n", quoted_if_needed(node->text, false));
    else if (has_only_scalars(node) && column + 1 + (int)strlen(flow_style(node)) <= WIDTH)
        put_format(text, " %s\n", flow_style(node));
    else if (has_only_scalars(node) && node->items) {
        put(text, " ");
        put_wrapped(text, node, column + 1);
    } else
        return false;
    return true;
}

static void put_pair(Buffer *text, Pair pair, int indent) {
    const char *key = quoted_if_needed(pair.key->text, false);
    put_format(text, "%s:", key);
    if (!is_always_block(key) && put_inline(text, pair.value, indent + (int)strlen(key) + 1))
        return;
    put(text, "\n");
    put_block(text, pair.value, indent + 2, false);
}

// With `is_indented`, the first line is already indented.
static void put_block(Buffer *text, const Node *node, int indent, bool is_indented) {
    EACH (Pair, pair, node->pairs) {
        put_format(text, "%*s", is_indented && !pair_index ? 0 : indent, "");
        put_pair(text, pair, indent);
    }
    EACH (const Node *, item, node->items) {
        put_format(text, "%*s-", is_indented && !item_index ? 0 : indent, "");
        if (!put_inline(text, item, indent + 1)) {
            put(text, " ");
            put_block(text, item, indent + 2, true);
        }
    }
}

const char *yaml_text(const Node *map) {
    Buffer text = {0};
    EACH (Pair, pair, map->pairs) {
        put(&text, pair_index && pair.value->kind == NODE_MAP ? "\n" : "");
        put_pair(&text, pair, 0);
    }
    return take(&text);
}
