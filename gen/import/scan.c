#include "import/scan.h"

#include "base/file.h"
#include "import/files.h"
#include "import/toolkit.h"
#include "model/constant.h"
#include "spec/declared.h"
#include "yaml/parse.h"
#include "yaml/read.h"

#include <fnmatch.h>

typedef struct {
    const Api *api;
    HeaderOptions options;
    const Spec *spec; // null for a vendor's headers
    bool is_vendor;
    VendorScan vendor;
    Table sources;  // the headers, for locations
    Table problems; // that have been reported, in whichever mode
} HeaderScan;

// The main header comes first, since those that it includes may not compile without it.
static const char **headers_to_read(const HeaderScan *scan) {
    const Api *api = scan->api;
    const char **names = NULL;
    if (scan->options.header)
        arrput(names, scan->options.header);
    EACH (const Header *, header, scan->options.header ? NULL : api->headers) {
        ptrdiff_t place = header == api->main_header ? 0 : arrlen(names);
        if (!header->template && toolkit_has(scan->options.folders, api, header))
            arrins(names, place, header->name);
    }
    return names;
}

static void add_files_of(const Api *api, const char ***files) {
    EACH (const char *, name, header_names(api))
        arrput(*files, name);
    EACH (const char *, name, api->outside)
        arrput(*files, name);
}

// What the headers may include that is no part of the API. A vendor may declare an API in another's
// header, so for a vendor only the APIs that this one uses count as outside.
static const char **files_outside(const HeaderScan *scan) {
    const char **files = NULL;
    EACH (const char *, name, scan->api->outside)
        arrput(files, name);
    EACH (const Api *, used, scan->is_vendor ? scan->api->uses : NULL)
        add_files_of(used, &files);
    EACH (const Api *, other, scan->is_vendor ? NULL : scan->spec->apis)
        if (!same(other->name, scan->api->name) && !other->main_header->files)
            EACH (const char *, name, header_names(other))
                arrput(files, name);
    return files;
}

// The headers of the APIs that this one uses, each with its .hpp file.
static const char **shared_files(const Api *api) {
    const char **patterns = NULL;
    EACH (const Api *, used, api->uses)
        EACH (const char *, name, header_names(used))
            arrput(patterns, format("%s*", name));
    return patterns;
}

static json_t *request_for(const HeaderScan *scan, int mode) {
    const Api *api = scan->api;
    json_t *request = new_request(&scan->options, headers_to_read(scan));
    add_flags(request, split("-w", " "));
    // For import the target is fixed and has no C library, so every machine gets the same facts.
    if (!scan->is_vendor)
        make_freestanding(request);
    add_mode_flags(request, api, mode);
    if (!scan->options.header)
        add_stand_ins(request, api);
    json_object_set_new(request, "names_only", json_boolean(api->is_names_only));
    json_object_set_new(request, "conventions", json_strings(api->conventions));
    json_object_set_new(request, "outside", json_strings(files_outside(scan)));
    json_object_set_new(request, "shared", json_strings(shared_files(api)));
    json_object_set_new(
        request, "defaults",
        json_boolean(api->has_defaults && !scan->is_vendor && mode == DEFAULT_MODE));
    return request;
}

static Location location_of(HeaderScan *scan, const Node *item) {
    const char *path = read_text(field(item, "path"));
    if (!table_get(scan->sources, path))
        table_put(&scan->sources, path, read_source(path));
    return (Location){table_get(scan->sources, path), read_number(field(item, "line"), INT32_MAX),
                      read_number(field(item, "column"), INT32_MAX)};
}

// Errors in a fact are then shown at its place in the header.
static void relocate(const Node *node, Location at) {
    ((Node *)node)->at = at;
    EACH (const Node *, item, node->items)
        relocate(item, at);
    EACH (Pair, pair, node->pairs) {
        relocate(pair.key, at);
        relocate(pair.value, at);
    }
}

static Decl *load_symbol(HeaderScan *scan, Scope scope, const Node *key, const Node *fact) {
    Decl *decl = NEW(Decl, KIND_PROTOTYPE, key->text, key->at, scope.where, .header = scope.header);
    decl->signature = load_signature(scope.api, fact, field(fact, "params"));
    decl->deprecated = read_flag(field(fact, "deprecated")) ? scope.where.releases : 0;
    decl->is_inline = read_flag(field(fact, "inline"));
    decl->is_mangled = read_flag(field(fact, "mangled"));
    decl->value = read_text(field(fact, "target"));
    if (read_flag(field(fact, "pointer")))
        table_put(&scan->vendor.pointers, decl->name, decl);
    if (read_flag(field(fact, "template")))
        table_put(&scan->vendor.templates, decl->name, decl);
    return decl;
}

// A spec has no variables, but a vendor's variable may occupy a name of the API.
static Decl *load_variable(Scope scope, const Node *key, const Node *fact) {
    Decl *decl = NEW(Decl, KIND_FIELD, key->text, key->at, scope.where, .header = scope.header);
    declarator_parse(fact->text, &decl->type);
    return decl;
}

static void set_enum_size(const Snapshot *snapshot, const char *name, int size) {
    EACH (Decl *, decl, table_get(snapshot->by_name, name))
        decl->size = size;
}

static void report_inexpressible(HeaderScan *scan, Location at, const char *what) {
    const char *key = format("%p %d %d", (const void *)at.source, at.line, at.column);
    if (scan->is_vendor || table_get(scan->problems, key))
        return;
    table_put(&scan->problems, key, key);
    error_at(at, "a spec can't express %s", what);
    hint("cuspec has to learn this construct before it can import these headers");
}

static bool is_ignored(const Api *api, const char *macro) {
    EACH (const char *, pattern, api->ignored)
        if (!fnmatch(pattern, macro, 0))
            return true;
    return false;
}

static void read_advertised(HeaderScan *scan, const char *value) {
    int64_t number;
    if (evaluate(&scan->api->declared, value, 0, DEFAULT_MODE, &number))
        scan->vendor.advertised = version_parse(format("%lld", (long long)number));
}

static Decl *load_name(Scope scope, const Node *name, const char *kind) {
    Kind named = KIND_MACRO;
    while (!same(kind_name(named), kind))
        named++;
    bool is_wanted = !same(name->text, scope.header->guard) && !is_ignored(scope.api, name->text);
    return is_wanted ? new_name(scope, named, name->text, name->at) : NULL;
}

// Null for a problem, a size, and a macro that a spec doesn't list, such as an include guard.
static Decl *load_item(HeaderScan *scan, const Snapshot *snapshot, const Node *item, Where where) {
    const Api *api = scan->api;
    const char *section = read_text(field(item, "section"));
    const Node *name = field(item, "name");
    const Node *fact = field(item, "fact");
    const Header *header =
        scan->options.header ? api->main_header : api_header(api, read_text(field(item, "header")));
    Scope scope = {api, NULL, where, header};
    relocate(item, location_of(scan, item));
    if (same(section, "problems"))
        report_inexpressible(scan, item->at, fact->text);
    else if (api->is_names_only && !same(name->text, api->own_version_macro))
        return load_name(scope, name, same(section, "macros") ? "macro" : fact->text);
    else if (same(section, "types"))
        return load_type(scope, name, fact);
    else if (same(section, "symbols"))
        return load_symbol(scan, scope, name, fact);
    else if (same(section, "sizes"))
        set_enum_size(snapshot, name->text, read_number(fact, INT32_MAX));
    else if (same(section, "variables"))
        return scan->is_vendor ? load_variable(scope, name, fact) : NULL;
    else if (same(name->text, api->version_macro))
        read_advertised(scan, field(fact, "value")->text);
    else if (!same(name->text, scope.header->guard) && !is_ignored(api, name->text))
        return load_macro(scope, name, fact);
    return NULL;
}

static bool is_overload(const HeaderScan *scan, const Decl *a, const Decl *b) {
    bool is_cxx = scan->options.is_cxx || a->where.modes & cxx_modes(scan->api);
    return is_cxx && a->kind == KIND_PROTOTYPE &&
           !same(signature_identity(NULL, &a->signature), signature_identity(NULL, &b->signature));
}

// A spec has one signature for a name at a time, so people write any others.
static void check_overload_is_written(const Decl *decl) {
    const char *epilogue = decl->header->epilogue;
    if (!epilogue || !strings_have(names_in(epilogue), decl->name)) {
        error_at(decl->at, "a spec can't express an overload of '%s'", decl->name);
        hint("write it by hand in the 'epilogue' of %s in api.yaml", decl->header->name);
    }
}

// Of two declarations of one thing the first counts, but either can deprecate it.
static void add_unless_repeated(const HeaderScan *scan, Snapshot *snapshot, Decl *decl) {
    EACH (Decl *, other, table_get(snapshot->by_name, decl->name)) {
        if (other->kind == decl->kind && !is_overload(scan, other, decl) &&
            (decl->kind != KIND_MACRO || other->header == decl->header)) {
            other->deprecated |= decl->deprecated;
            return;
        }
        if (!scan->is_vendor && other->kind == decl->kind && is_overload(scan, other, decl)) {
            check_overload_is_written(decl);
            return;
        }
    }
    snapshot_add(snapshot, decl);
}

static void report_compile_errors(const HeaderScan *scan, int mode, ScannerAnswer answer) {
    fputs(answer.messages, stderr);
    error_at(NOWHERE, "the headers don't compile%s%s", mode ? " when " : "",
             mode ? describe_modes(scan->api->switches, BIT(mode), BIT(mode) | BIT(DEFAULT_MODE))
                  : "");
    hint("give every folder that they include from with --include%s",
         scan->is_vendor ? "; they may also need --pre-include, -D or --language" : "");
}

static void load_answer(HeaderScan *scan, int mode, ScannerAnswer answer, Snapshot *snapshot) {
    YamlFile file;
    if (!answer.json) {
        report_scanner_failure(answer);
    } else if (!compiles(answer)) {
        report_compile_errors(scan, mode, answer);
    } else if (parse_yaml(NEW(Source, "cuspec-scan", answer.text, strlen(answer.text)), &file)) {
        demote_errors(scan->is_vendor);
        EACH (const Node *, item, read_items(field(file.documents[0].root, "facts"))) {
            Decl *decl =
                load_item(scan, snapshot, item, (Where){BIT(snapshot->release), BIT(mode)});
            if (decl)
                add_unless_repeated(scan, snapshot, decl);
        }
        demote_errors(false);
    }
}

static Snapshot *scan_modes(HeaderScan *scan, ModeSet modes, int release) {
    Process processes[1 << MOST_SWITCHES];
    ModeSet started = 0;
    Snapshot *snapshots = NULL;
    int errors = error_count();
    EACH_BIT (mode, modes)
        if (error_count() == errors && start_scanner(request_for(scan, mode), &processes[mode]))
            started |= BIT(mode);
    EACH_BIT (mode, started) {
        ScannerAnswer answer = wait_for_scanner(&processes[mode]);
        arrput(snapshots, ((Snapshot){.release = release}));
        if (error_count() == errors)
            load_answer(scan, mode, answer, &arrlast(snapshots));
    }
    return error_count() == errors ? snapshots : NULL;
}

Snapshot *scan_toolkit(const Spec *spec, const Api *api, const char *const *folders, int release) {
    if (!api->main_header->files)
        return scan_modes(&(HeaderScan){api, {folders}, spec}, api->scanned, release);
    Snapshot *snapshots = NULL;
    arrput(snapshots, ((Snapshot){.release = release}));
    add_header_files(api, folders, snapshots);
    return snapshots;
}

VendorScan scan_vendor(const Api *api, const HeaderOptions *options) {
    HeaderScan scan = {api, *options, .is_vendor = true};
    scan.vendor.modes = scan_modes(&scan, public_modes(api), first_bit(api->releases));
    return scan.vendor;
}
