#include "output/cython/files.h"

#include "model/c_library.h"
#include "output/cython/constants.h"
#include "output/cython/deviations.h"
#include "output/cython/functions.h"
#include "output/cython/spelling.h"
#include "output/cython/types.h"

// The renames and pointer types that a function implies have no place in a pxd.
static bool is_wanted(const Pxd *pxd, const Decl *decl) {
    if (decl->function && decl->kind != KIND_PROTOTYPE)
        return false;
    return pxd_releases(pxd, decl->where) || pxd_exported_releases(pxd, decl);
}

// Guards test the one name CUSPEC_RELEASE, which the top of the file builds from the variables for
// the major and the minor.
static Value guarded(const Pxd *pxd, const Item *items) {
    GuardSyntax syntax = python_syntax("CUSPEC_RELEASE", NULL);
    return guarded_list((Guards){pxd->api, syntax, pxd->context}, items);
}

static void add_section(Pxd *pxd, const Decl *const *decls, Value **sections) {
    Item *constants = NULL;
    Item *types = NULL;
    EACH (const Decl *, decl, decls) {
        table_put(&pxd->mentioned, decl->name, decl->name);
        if (decl->kind == KIND_MACRO)
            pxd_add_macro(pxd, decl, &constants);
        else
            pxd_add_types(pxd, decl, &types);
    }
    const Item *functions = pxd_functions(pxd, decls);
    const Family *family = decls[0]->section;
    const Header *header = decls[0]->header;
    if (constants || types || functions)
        arrput(*sections,
               RECORD({"name", text_value(family->name)}, {"doc", text_value(family->doc)},
                      {"header_name", text_value(header->name)},
                      {"is_extern", flag_value(pxd_is_extern(pxd, header))},
                      {"constants", guarded(pxd, constants)}, {"types", guarded(pxd, types)},
                      {"functions", guarded(pxd, functions)}));
}

static void add_sections(Pxd *pxd, const Header *header, Value **sections) {
    const Decl **run = NULL;
    EACH (const Decl *, decl, pxd->selection->decls) {
        if (decl->header != header || !is_wanted(pxd, decl))
            continue;
        if (run && run[0]->section != decl->section) {
            add_section(pxd, run, sections);
            run = NULL;
        }
        arrput(run, decl);
    }
    if (run)
        add_section(pxd, run, sections);
}

// The other libraries' types that the sections have mentioned since the last call.
static Value take_externals(Pxd *pxd) {
    const char **typedefs = NULL;
    Table mentioned = pxd->mentioned;
    pxd->mentioned = NULL;
    EACH (const External *, external, pxd->api->externals) {
        const Declarator *type = pxd->options.form == FORM_EXTERN
                                     ? &external->stand_in
                                     : table_get(pxd->module->externals, external->name);
        if (table_get(mentioned, external->name))
            arrput(typedefs, pxd_declare(pxd, type, external->name));
    }
    pxd->mentioned = NULL; // spelling the typedefs has added mentions
    return texts_value(typedefs);
}

// A fragment has only the replacements whose names it would have declared.
static Value replacements_value(const Pxd *pxd) {
    const char **texts = NULL;
    EACH (CythonReplacement, replacement, pxd->module->replacements)
        if (table_get(pxd->mentioned, replacement.name))
            arrput(texts, replacement.text);
    return texts_value(texts);
}

// Tells for each type of the C library whether the sections have mentioned it.
static Value library_type_property(const void *subject, Key *key) {
    const Pxd *pxd = subject;
    for (const LibraryType *type = library_types; type->name; type++)
        if (asks(key, type->name))
            return flag_value(table_get(pxd->mentioned, type->name) &&
                              !table_get(pxd->api->declared.names, type->name));
    return NO_SUCH_PROPERTY;
}

// `source` describes the header of a file in the extern form. Only the main header's file has
// the constants that come from no header.
static Value file_value(Pxd *pxd, const char *module, const Header *const *headers, Value source) {
    const Api *api = pxd->api;
    bool is_main = !is_true(source) || headers[0] == api->main_header;
    const Item *own_constants = is_main ? pxd_extra_constants(pxd) : NULL;
    Value *sections = NULL;
    pxd->has_inner_types = false;
    EACH (const Header *, header, headers)
        add_sections(pxd, header, &sections);
    Value own_functions = guarded(pxd, pxd_extra_functions(pxd));
    Value aliases = guarded(pxd, pxd_aliases(pxd));
    Value replacements = replacements_value(pxd);
    Value constants = guarded(pxd, own_constants);
    // This shares the table of mentions, so nothing may add to that afterwards.
    Value mentioned = object_value(library_type_property, COPY(Pxd, pxd));
    Value externals = take_externals(pxd);
    const char **names = split(module, ".");
    const char *package = slice(module, strlen(module) - strlen(arrlast(names)));
    return RECORD(
        {"module", text_value(module)}, {"path", text_value(join(names, "/"))},
        {"package_path", text_value(*package ? join(split(package, "."), "/") : NULL)},
        {"source", source}, {"library", text_value(api->library)},
        {"major_variable", text_value(pxd->options.variables.major)},
        {"minor_variable", text_value(pxd->options.variables.minor)},
        {"oldest", release_value(api->timeline, first_bit(pxd->module->releases))},
        {"is_lazy", flag_value(pxd->options.form == FORM_LAZY)},
        {"own_includes", texts_value(pxd->selection->is_fragment ? NULL : pxd->module->includes)},
        {"prologue", text_value(pxd->module->prologue)}, {"replacements", replacements},
        {"library_types", mentioned}, {"own_functions", own_functions}, {"aliases", aliases},
        {"is_strict", flag_value(pxd->options.is_strict)}, {"own_constants", constants},
        {"sections", list_value(sections)}, {"has_inner_types", flag_value(pxd->has_inner_types)},
        {"externals", externals});
}

// "cuspec.a_b" for a-b.h.
static const char *extern_module(const Header *header) {
    const char *dot = strrchr(header->name, '.');
    size_t length = dot ? (size_t)(dot - header->name) : strlen(header->name);
    return format("cuspec.%s", identifier_of(slice(header->name, length)));
}

// A header that only has pointer types, or that is written by hand for C alone, gets no pxd.
static bool has_pxd(const Header *header) {
    const Api *api = header->api;
    if (has_pointer_types(api, header))
        return false;
    EACH (const Decl *, decl, header->template ? api->decls : NULL)
        if (header_reaches(header, decl->header) || header == decl->header)
            return true;
    return !header->template;
}

// Not every vendor's header includes what it needs, so the pxd does.
static Value extern_file(Pxd *pxd, const Header *header) {
    const Header **headers = NULL;
    const char **modules = NULL;
    const char **includes = NULL;
    arrput(headers, header);
    EACH (const char *, name, header->includes) {
        const Header *included = included_header(pxd->api, name);
        if (!included)
            arrput(includes, name);
        else if (has_pxd(included))
            arrput(modules, extern_module(included));
    }
    return file_value(pxd, extern_module(header), headers,
                      RECORD({"header_name", text_value(header->name)},
                             {"modules", texts_value(modules)},
                             {"includes", texts_value(includes)}));
}

// The extern form follows the headers alone. The lazy form follows the bindings, but a loader has
// only the functions of the release for which it is compiled.
static const CythonModule *module_in_form(const CythonModule *module, CythonForm form) {
    if (form == FORM_BINDINGS)
        return module;
    CythonModule *followed = form == FORM_LAZY ? COPY(CythonModule, module)
                                               : NEW(CythonModule, module->api, .has_macros = true,
                                                     .has_plain_names = true);
    followed->releases = module->api->releases;
    EACH_BIT (release, followed->releases)
        followed->declares[release] = release;
    return followed;
}

void add_pxd_files(const Selection *selection, const CythonModule *module, CythonOptions options,
                   Value **files) {
    if (!options.variables.major)
        options.variables = module->variables;
    module = module_in_form(module, options.form);
    int release = selection->release;
    if (release >= 0 && module->declares[release] != release)
        selection = select_from(module->api, module->declares[release], selection->fragment);
    Pxd pxd = {selection->api, selection, module, options,
               .context = {release < 0 ? module->releases : BIT(release), BIT(DEFAULT_MODE)}};
    pxd_mark_defined_tags(&pxd);
    pxd_index_meanings(&pxd);
    const Header **headers = NULL;
    EACH (const Header *, header, selected_headers(selection))
        if (has_pxd(header))
            arrput(headers, header);
    EACH (const Header *, header, options.form == FORM_EXTERN ? headers : NULL)
        arrput(*files, extern_file(&pxd, header));
    if (options.form != FORM_EXTERN && headers)
        arrput(*files, file_value(&pxd, module->name, headers, NULL_VALUE));
}
