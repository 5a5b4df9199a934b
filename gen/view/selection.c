#include "view/selection.h"

// Collects the declarations of a selection.
typedef struct {
    const Selection *selection;
    const FallbackChooser *choosers;
    bool *is_kept; // by Decl.index
} Collector;

static void add_names(const Api *api, const Entry *entry, const Fallback *fallback,
                      const char ***names) {
    EACH (Word, word, fallback ? fallback_words(api, fallback) : NULL)
        if (!word.is_member)
            arrput(*names, word.name);
    if (fallback && fallback_code(fallback, entry))
        arrput(*names, fallback_code(fallback, entry));
}

// The names that a declaration compiles without, but that its users, its body or its stub need.
static const char **names_behind(const Collector *collector, const Decl *decl) {
    const Api *api = collector->selection->api;
    if (decl->kind == KIND_MACRO)
        return names_in_macro(decl);
    if (decl->kind == KIND_TYPEDEF)
        return names_in(decl->type.base);
    if (decl->kind != KIND_PROTOTYPE)
        return NULL;
    const Entry *entry = decl->entry;
    if (decl->is_inline && needs_inline_body(entry))
        return names_in(((const Note *)table_get(api->notes, entry->symbol))->inline_body);
    if (entry->is_inline)
        return NULL;
    const char **names = NULL;
    add_names(api, entry, entry_fallback(entry), &names);
    add_names(api, entry, stub_fallback(entry), &names);
    EACH (FallbackChooser, chooser, collector->choosers)
        add_names(api, entry, chooser.choose(entry, chooser.context), &names);
    if (entry->twin.suffix) // the two are defined together
        arrput(names, twin_symbol(entry));
    return names;
}

// The macro of an `unless` and its types go together: once that is defined, other headers leave
// out all of those types.
static const char **names_beside(const Api *api, const Decl *decl) {
    const Note *own = table_get(api->notes, decl->name);
    const char *macro = own && own->unless ? own->unless : decl->name;
    if (!table_get(api->unless_macros, macro))
        return NULL;
    const char **names = NULL;
    for (ptrdiff_t i = 0; i < shlen(api->notes); i++) {
        const Note *note = api->notes[i].value;
        if (same(note->unless, macro)) {
            arrput(names, note->name);
            arrput(names, macro);
        }
    }
    return names;
}

static void keep(const Collector *collector, const Decl *decl);

static void keep_named(const Collector *collector, const char *const *names) {
    const NameTable *declared = &collector->selection->api->declared;
    EACH (const char *, name, names) {
        EACH (const Definition *, target, table_get(declared->names, name))
            keep(collector, target->decl);
        EACH (const Definition *, target, table_get(declared->macros, name))
            keep(collector, target->decl);
    }
}

static void keep(const Collector *collector, const Decl *decl) {
    const Selection *selection = collector->selection;
    if (collector->is_kept[decl->index] || !where_overlaps(decl->where, selection->context))
        return;
    collector->is_kept[decl->index] = true;
    if (!selection->is_fragment)
        return;
    EACH (const Decl *, needed, decl->needs)
        keep(collector, needed);
    keep_named(collector, names_behind(collector, decl));
    if (decl->header->epilogue)
        keep_named(collector, names_in(decl->header->epilogue));
    keep_named(collector, names_beside(selection->api, decl));
}

static const Entry **entries_among(const Decl *const *decls) {
    Table by_symbol = NULL;
    const Entry **entries = NULL;
    EACH (const Decl *, decl, decls) {
        if (decl->kind != KIND_PROTOTYPE || decl->entry->is_inline)
            continue;
        bool is_new = true;
        EACH (const Entry *, known, table_get(by_symbol, decl->entry->symbol))
            is_new &= known != decl->entry;
        if (is_new) {
            table_append(&by_symbol, decl->entry->symbol, decl->entry);
            arrput(entries, decl->entry);
        }
    }
    return entries;
}

static bool is_asked_for(const Fragment *fragment, const Decl *decl) {
    if (!fragment || strings_have(fragment->families, decl->family->name))
        return true;
    if (!decl->function)
        return false;
    return strings_have(fragment->functions, decl->function->name) ||
           (decl->kind == KIND_PROTOTYPE && strings_have(fragment->functions, decl->entry->symbol));
}

Selection *select_from(const Api *api, int release, const Fragment *fragment) {
    Where context = {release < 0 ? api->releases : BIT(release), ALL_MODES};
    Selection *selection = NEW(Selection, api, context, release, .is_fragment = fragment != NULL,
                               .fragment = fragment ? COPY(Fragment, fragment) : NULL);
    EACH (const Family *, family, api->families) {
        if (!fragment || strings_have(fragment->families, family->name))
            arrput(selection->families, family);
        else
            EACH (const Function *, function, family->functions)
                if (strings_have(fragment->functions, function->name))
                    arrput(selection->functions, function);
    }
    Collector collector = {selection, fragment ? fragment->choosers : NULL,
                           allocate(arrlenu(api->decls))};
    EACH (const Decl *, decl, api->decls)
        if (is_asked_for(fragment, decl))
            keep(&collector, decl);
    EACH (const Decl *, decl, api->decls)
        if (collector.is_kept[decl->index])
            arrput(selection->decls, decl);
    selection->entries = entries_among(selection->decls);
    return selection;
}

// A header is written if it declares something, or if another that is written includes it. In a
// whole API, so is each that was ever seen.
const Header **selected_headers(const Selection *selection) {
    const Api *api = selection->api;
    const Header **headers = NULL;
    uint64_t wanted = BIT(api->main_header->index);
    EACH (const Decl *, decl, selection->decls)
        wanted |= BIT(decl->header->index);
    for (ptrdiff_t i = arrlen(api->headers) - 1; i >= 0; i--) {
        if (!selection->is_fragment && api->releases & ~api->headers[i]->unseen)
            wanted |= BIT(i);
        EACH (const char *, name, wanted & BIT(i) ? api->headers[i]->includes : NULL)
            wanted |= api_header(api, name) ? BIT(api_header(api, name)->index) : 0;
    }
    EACH_BIT (i, wanted)
        arrput(headers, api->headers[i]);
    return headers;
}
