#include "yaml/parse.h"

#include "base/encoding.h"
#include "base/list.h"

#include <stdint.h>
#include <yaml.h>

// Limits against files that would exhaust the stack or the memory. A scalar counts as one more node
// for each BYTES_PER_NODE of its text.
enum { DEEPEST = 64, MOST_NODES = 2000000, MOST_ALIASED = 100000, BYTES_PER_NODE = 64 };

// A stretch of the text, in characters as libyaml counts them.
typedef struct {
    size_t start, end;
} CharacterRange;

typedef struct {
    const Source *source;
    yaml_parser_t libyaml;
    yaml_event_t event;
    Table anchors;
    CharacterRange *scalars_with_hash; // in these, a '#' starts no comment
    size_t nodes, aliased;
    bool failed;
} YamlParser;

static Location locate(const YamlParser *parser, yaml_mark_t mark) {
    return (Location){parser->source, (int)mark.line + 1, (int)mark.column + 1};
}

#define NO_BREAK_SPACE_HINT "there is a no-break space (U+00A0) here; YAML needs a plain one"

static bool has_no_break_space(const char *line) {
    return strstr(slice(line, strcspn(line, "\r\n")), "\xc2\xa0");
}

static void report_syntax(const YamlParser *parser) {
    const yaml_parser_t *libyaml = &parser->libyaml;
    if (libyaml->error == YAML_READER_ERROR) {
        error_at(locate_offset(parser->source, libyaml->problem_offset), "%s", libyaml->problem);
        hint("save the file as UTF-8 text");
        return;
    }
    Location at = locate(parser, libyaml->problem_mark);
    const char *line = source_line(parser->source, at.line);
    int context_line = libyaml->context ? (int)libyaml->context_mark.line + 1 : at.line - 1;
    error_at(at, "%s", libyaml->problem ? libyaml->problem : "cannot read YAML");
    if (line[strspn(line, " ")] == '\t')
        hint("YAML is indented with spaces, and this line has a tab");
    else if (starts_with(line, "```"))
        hint("remove the lines of Markdown's code fence");
    else if (has_no_break_space(line) ||
             has_no_break_space(source_line(parser->source, context_line)))
        hint(NO_BREAK_SPACE_HINT);
    else if (libyaml->context)
        hint("this is %s at line %d; quote text that has ':', '[', '{' or ',' in it",
             libyaml->context, context_line);
    else
        hint("check the indentation, and quote text that has ': ' in it");
}

static yaml_event_type_t next_event(YamlParser *parser) {
    yaml_event_delete(&parser->event);
    if (!parser->failed && !yaml_parser_parse(&parser->libyaml, &parser->event)) {
        report_syntax(parser);
        parser->failed = true;
    }
    return parser->event.type;
}

static void refuse(YamlParser *parser, Location at, const char *problem, const char *advice) {
    if (!parser->failed) {
        error_at(at, "%s", problem);
        hint("%s", advice);
    }
    parser->failed = true;
}

// The word NULL is left as text, since a spec means C's macro by it. Inside {}, libyaml's emitter
// writes an empty value as `! ''`, so that is null too.
static bool is_null(const yaml_event_t *event, const char *text) {
    const char *tag = (const char *)event->data.scalar.tag;
    if (tag)
        return same(tag, YAML_NULL_TAG) || (same(tag, "!") && !*text);
    return event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
           (!*text || same(text, "~") || same(text, "null"));
}

static void read_scalar(YamlParser *parser, Node *node) {
    const yaml_event_t *event = &parser->event;
    node->text = slice((const char *)event->data.scalar.value, event->data.scalar.length);
    node->kind = is_null(event, node->text) ? NODE_EMPTY : NODE_SCALAR;
    node->weight += event->data.scalar.length / BYTES_PER_NODE;
    if (strlen(node->text) != event->data.scalar.length)
        refuse(parser, node->at, "this text holds a null character", "remove it");
    if (strchr(node->text, '#'))
        arrput(parser->scalars_with_hash,
               ((CharacterRange){event->start_mark.index, event->end_mark.index}));
}

static void count_child(Node *parent, const Node *child) {
    parent->weight += child->weight;
    if (parent->height <= child->height)
        parent->height = child->height + 1;
}

static const Node *read_node(YamlParser *parser, int depth);

static void read_list(YamlParser *parser, Node *node, int depth) {
    node->kind = NODE_LIST;
    while (next_event(parser) != YAML_SEQUENCE_END_EVENT && !parser->failed) {
        const Node *item = read_node(parser, depth + 1);
        count_child(node, item);
        arrput(node->items, item);
    }
}

// Returns the mapping's earlier key with the same text, or null if this one is new. The first few
// keys are searched one by one, and the others go into a table.
static const Node *add_key(const Node *node, Table *keys, const Node *key) {
    enum { SMALL = 16 };
    for (ptrdiff_t i = 0; i < arrlen(node->pairs) && i < SMALL; i++)
        if (same(node->pairs[i].key->text, key->text))
            return node->pairs[i].key;
    const Node *other = table_get(*keys, key->text);
    if (!other && arrlen(node->pairs) >= SMALL)
        table_put(keys, key->text, key);
    return other;
}

static void merge(YamlParser *parser, Node *node, Table *keys, const Node *merged) {
    EACH (const Node *, item, merged->items)
        merge(parser, node, keys, item);
    if (merged->kind != NODE_MAP && merged->kind != NODE_LIST)
        refuse(parser, merged->at, "only mappings can be merged", "write '<<: *anchor'");
    EACH (Pair, pair, merged->pairs)
        if (!add_key(node, keys, pair.key))
            arrput(node->pairs, pair);
}

static void read_map(YamlParser *parser, Node *node, int depth) {
    Table keys = NULL;
    const Node **merged = NULL;
    node->kind = NODE_MAP;
    while (next_event(parser) != YAML_MAPPING_END_EVENT && !parser->failed) {
        const Node *key = read_node(parser, depth + 1);
        next_event(parser);
        const Node *value = read_node(parser, depth + 1);
        const Node *other = key->text ? add_key(node, &keys, key) : NULL;
        count_child(node, key);
        count_child(node, value);
        if (key->kind != NODE_SCALAR) {
            refuse(parser, key->at, "a key must be text", "quote it");
        } else if (starts_with(key->text, "\xc2\xa0")) {
            refuse(parser, key->at, "this line is not indented with spaces", NO_BREAK_SPACE_HINT);
        } else if (same(key->text, "<<")) {
            arrput(merged, value);
        } else if (other) {
            error_at(key->at, "duplicate key '%s'", key->text);
            note_at(other->at, "the first is here");
            hint("keep one; a thing that changes is one key with a list of variants");
        } else {
            arrput(node->pairs, ((Pair){key, value}));
        }
    }
    EACH (const Node *, each, parser->failed ? NULL : merged)
        merge(parser, node, &keys, each);
    shfree(keys);
}

static const char *anchor_of(const yaml_event_t *event) {
    const yaml_char_t *anchor = NULL;
    if (event->type == YAML_ALIAS_EVENT)
        anchor = event->data.alias.anchor;
    else if (event->type == YAML_SCALAR_EVENT)
        anchor = event->data.scalar.anchor;
    else if (event->type == YAML_SEQUENCE_START_EVENT)
        anchor = event->data.sequence_start.anchor;
    else if (event->type == YAML_MAPPING_START_EVENT)
        anchor = event->data.mapping_start.anchor;
    return anchor ? format("%s", (const char *)anchor) : NULL;
}

static bool check_limits(YamlParser *parser, const Node *node, Location at, int depth) {
    bool is_alias = parser->event.type == YAML_ALIAS_EVENT;
    *(is_alias ? &parser->aliased : &parser->nodes) += node->weight;
    if (depth + node->height > DEEPEST)
        refuse(parser, at, format("this nests more than %d levels deep", DEEPEST), "flatten it");
    if (parser->nodes > MOST_NODES)
        refuse(parser, at, format("the file has more than %d nodes", MOST_NODES), "split it");
    if (parser->aliased > MOST_ALIASED)
        refuse(parser, at, format("the file's aliases expand to more than %d nodes", MOST_ALIASED),
               "split it, or use fewer aliases");
    return !parser->failed;
}

static const Node *read_node(YamlParser *parser, int depth) {
    Node *node = NEW(Node, .at = locate(parser, parser->event.start_mark), .weight = 1);
    const char *anchor = anchor_of(&parser->event);
    if (parser->event.type == YAML_ALIAS_EVENT) {
        const Node *target = table_get(parser->anchors, anchor);
        if (!target)
            refuse(parser, node->at, format("unknown anchor '%s'", anchor),
                   "define it before its use, or quote text that starts with '*'");
        return target && check_limits(parser, target, node->at, depth) ? target : node;
    }
    if (!check_limits(parser, node, node->at, depth))
        return node;
    if (parser->event.type == YAML_SCALAR_EVENT)
        read_scalar(parser, node);
    else if (parser->event.type == YAML_SEQUENCE_START_EVENT)
        read_list(parser, node, depth);
    else
        read_map(parser, node, depth);
    if (anchor)
        table_put(&parser->anchors, anchor, node);
    return node;
}

// A place in the text, both as libyaml counts and in bytes. It only moves forwards.
typedef struct {
    size_t index, offset;
} TextPosition;

// Moves to the character `index` or to the byte `offset`, whichever comes first.
static void advance_position(const char *text, TextPosition *position, size_t index,
                             size_t offset) {
    for (; position->index < index && position->offset < offset; position->index++)
        while (continues_character(text[++position->offset]))
            ;
}

// The length of a line that has only `---` and perhaps a comment, with its break. Otherwise 0.
static size_t marker_length(const char *line) {
    const char *rest = starts_with(line, "---") ? line + 3 + strspn(line + 3, " \t") : NULL;
    if (!rest || !strchr("#\r\n", *rest))
        return 0;
    rest += strcspn(rest, "\r\n");
    rest += *rest == '\r';
    return (size_t)(rest - line) + (*rest == '\n');
}

// Turns the documents' starts into offsets, and finds the first comment of each that follows
// another: that is a '#' outside of scalars.
static void locate_documents(const YamlParser *parser, Document *documents) {
    const Source *source = parser->source;
    TextPosition position = {0};
    ptrdiff_t scalar = 0;
    for (ptrdiff_t i = 0; i < arrlen(documents); i++) {
        size_t end = i + 1 < arrlen(documents) ? documents[i + 1].start : SIZE_MAX;
        advance_position(source->text, &position, documents[i].start, source->length);
        documents[i].start = position.offset;
        documents[i].body = position.offset + marker_length(source->text + position.offset);
        const char *hash = source->text + (i == 1 ? documents[i].body : documents[i].start);
        for (; i && !documents[i].comment.source && (hash = strchr(hash, '#')); hash++) {
            advance_position(source->text, &position, end, (size_t)(hash - source->text));
            if (position.index == end)
                break;
            while (scalar < arrlen(parser->scalars_with_hash) &&
                   parser->scalars_with_hash[scalar].end <= position.index)
                scalar++;
            if (scalar == arrlen(parser->scalars_with_hash) ||
                parser->scalars_with_hash[scalar].start > position.index)
                documents[i].comment = locate_offset(source, position.offset);
        }
    }
}

bool parse_yaml(const Source *source, YamlFile *file) {
    YamlParser parser = {.source = as_utf8(source)};
    *file = (YamlFile){parser.source, NULL};
    if (!parser.source || !yaml_parser_initialize(&parser.libyaml))
        return false;
    yaml_parser_set_input_string(&parser.libyaml, (const unsigned char *)parser.source->text,
                                 parser.source->length);
    next_event(&parser);
    while (next_event(&parser) == YAML_DOCUMENT_START_EVENT) {
        size_t start = parser.event.start_mark.index;
        parser.anchors = NULL;
        next_event(&parser);
        arrput(file->documents, ((Document){read_node(&parser, 0), start}));
        next_event(&parser);
    }
    yaml_event_delete(&parser.event);
    yaml_parser_delete(&parser.libyaml);
    if (!parser.failed)
        locate_documents(&parser, file->documents);
    return !parser.failed;
}
