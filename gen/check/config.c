#include "check/config.h"

#include "base/file.h"
#include "spec/read.h"
#include "spec/where.h"

#include <fnmatch.h>

bool matches_any(const char *const *patterns, const char *text) {
    EACH (const char *, pattern, patterns)
        if (!fnmatch(pattern, text, 0))
            return true;
    return false;
}

const char *comparer_sign(const Config *config, const char *macro) {
    EACH (const char *, sign, table_keys(config->comparers))
        if (matches_any(table_get(config->comparers, sign), macro))
            return sign;
    return NULL;
}

static Table read_lists(const Node *node) {
    Table lists = NULL;
    EACH (Pair, pair, read_pairs(node))
        table_put(&lists, pair.key->text, read_texts(pair.value));
    return lists;
}

typedef struct {
    const char *form;
    ReleaseSet releases;
} Overload;

ReleaseSet overload_releases(Table overloads, const char *function, const char *form) {
    ReleaseSet releases = 0;
    EACH (const Overload *, overload, table_get(overloads, function))
        releases |= same(overload->form, form) ? overload->releases : 0;
    return releases;
}

static Overload *read_overload(const Timeline *timeline, const Node *node) {
    if (node->kind != NODE_MAP)
        return NEW(Overload, read_text(node), UINT64_MAX);
    check_keys(node, "form since before");
    return NEW(Overload, read_text(required(node, "form")), read_range(timeline, node));
}

static Table read_overloads(const Timeline *timeline, const Node *node) {
    Table overloads = NULL;
    EACH (Pair, pair, read_pairs(node))
        EACH (const Node *, item, read_items(pair.value))
            table_append(&overloads, pair.key->text, read_overload(timeline, item));
    return overloads;
}

enum { MOST_ARGUMENTS = 16 };

static Table read_lookups(const Spec *spec, const Node *node) {
    Table lookups = NULL;
    EACH (Pair, pair, read_pairs(node)) {
        check_keys(pair.value, "api name result version");
        const Node *api = field(pair.value, "api");
        LookupForm *form =
            NEW(LookupForm, NULL, read_number(required(pair.value, "name"), MOST_ARGUMENTS),
                read_number(field(pair.value, "result"), MOST_ARGUMENTS),
                read_number(field(pair.value, "version"), MOST_ARGUMENTS));
        EACH (const Api *, other, spec->apis)
            form->api = same(other->name, read_text(api)) ? other : form->api;
        if (form->api || !api) // a spec may have been cut down to other APIs
            table_put(&lookups, pair.key->text, form);
    }
    return lookups;
}

static Table read_version_queries(const Node *node) {
    static const char *const parts[] = {"other", "version", "major", "minor"};
    Table queries = NULL;
    EACH (Pair, pair, read_pairs(node)) {
        VersionQuery *query = NEW(VersionQuery, pair.key->text);
        EACH (const Node *, item, read_items(pair.value)) {
            VersionPart part = PART_MINOR;
            while (part && !same(read_text(item), parts[part]))
                part--;
            text_if_valid(item, same(item->text, parts[part]), "a part of a version",
                          "write version, major, minor or other");
            arrput(query->parts, part);
        }
        table_put(&queries, pair.key->text, query);
    }
    return queries;
}

static void load_compiler(Config *config, const Timeline *timeline, const Node *node) {
    check_keys(node, "major minor marks includes overloads target common_targets");
    config->compiler_major = read_identifier(field(node, "major"));
    config->compiler_minor = read_identifier(field(node, "minor"));
    config->compiler_marks = read_texts(field(node, "marks"));
    config->compiler_target = read_identifier(field(node, "target"));
    config->common_targets = read_texts(field(node, "common_targets"));
    config->implicit_header = read_text(field(node, "includes"));
    config->compiler_overloads = read_overloads(timeline, field(node, "overloads"));
}

Config *load_config(const Spec *spec) {
    Config *config = NEW(Config, 0);
    const char *path = yaml_path(spec->folder, "check");
    int errors = error_count();
    const Node *root = is_file(path) ? read_document(path) : NULL;
    check_keys(root,
               "floor versions majors minors comparers compiler always never either unusual probes "
               "opt_outs features plain_headers "
               "rival_headers cython_modules overloads lookups lookups_bounded_since "
               "version_queries version_holders");
    config->floor = read_version(field(root, "floor"));
    config->versions = read_texts(field(root, "versions"));
    config->majors = read_texts(field(root, "majors"));
    config->minors = read_texts(field(root, "minors"));
    check_keys(field(root, "comparers"), ">= > <= < ==");
    config->comparers = read_lists(field(root, "comparers"));
    load_compiler(config, &spec->timeline, field(root, "compiler"));
    config->always = read_texts(field(root, "always"));
    config->never = read_texts(field(root, "never"));
    config->either = read_texts(field(root, "either"));
    config->unusual = read_texts(field(root, "unusual"));
    config->probes = read_texts(field(root, "probes"));
    config->opt_outs = read_texts(field(root, "opt_outs"));
    config->features = read_texts(field(root, "features"));
    config->plain_headers = read_texts(field(root, "plain_headers"));
    config->rival_headers = read_texts(field(root, "rival_headers"));
    config->cython_modules = read_texts(field(root, "cython_modules"));
    config->overloads = read_overloads(&spec->timeline, field(root, "overloads"));
    config->lookups = read_lookups(spec, field(root, "lookups"));
    config->lookups_bounded_since = read_version(field(root, "lookups_bounded_since"));
    config->version_queries = read_version_queries(field(root, "version_queries"));
    config->version_holders = read_texts(field(root, "version_holders"));
    return error_count() == errors ? config : NULL;
}
