#include "check/source/imports.h"

#include "check/source/directives.h"
#include "check/source/name_facts.h"
#include "check/source/open.h"

enum { LONGEST_QUALIFIER = 6 };

// The modules' own names count from the start, since the file that includes a .pxi may have
// cimported them.
void start_imports(const Project *project, File *file, FileScanner *scan) {
    file->imports = NEW(Imports, .scan = scan);
    EACH (const char *, module, project->config->cython_modules) {
        const char *dot = strrchr(module, '.');
        table_put(&file->imports->qualifiers, dot ? dot + 1 : module, module);
    }
}

static const Imports *imports_of(Project *project, const File *file, File *other) {
    if (other && other->language == LANGUAGE_CYTHON && !other->imports)
        file->imports->scan(project, other);
    return other ? other->imports : NULL;
}

static void copy_table(Table *to, Table from) {
    EACH (const char *, key, *to == from ? NULL : table_keys(from))
        table_put(to, key, table_get(from, key));
}

void inherit_imports(Project *project, File *file, File *other) {
    if (!imports_of(project, file, other))
        return;
    copy_table(&file->imports->qualifiers, other->imports->qualifiers);
    copy_table(&file->imports->modules, other->imports->modules);
    copy_table(&file->imports->names, other->imports->names);
    copy_table(&file->imports->externs, other->imports->externs);
    copy_table(&file->imports->constants, other->imports->constants);
    file->imports_all |= other->imports_all;
}

// Reads a dotted name, and moves past it.
static const char *dotted(const Lexeme **next, const Lexeme *end) {
    Buffer text = {0};
    for (bool goes_on = true; goes_on && *next < end && !is(*next, "cimport") &&
                              ((*next)->kind == LEXEME_NAME || is(*next, "."));
         (*next)++) {
        put(&text, (*next)->name->text);
        goes_on = is(*next, ".") || is(*next + 1, ".");
    }
    return take(&text);
}

static bool is_bindings(const Project *project, const char *module) {
    return matches_any(project->config->cython_modules, module);
}

// Null unless the project has the module's .pxd. The file then gets the headers that it includes.
static const Imports *own_module(Project *project, const Lexeme *at, const char *module) {
    const char *path = format("%s.pxd", join(split(module, "."), "/"));
    Directive include = implied_include(file_of(at), *at, path);
    File *pxd = find_included(project, &include);
    if (pxd && pxd != file_of(at))
        arrput(file_of(at)->directives, include);
    return imports_of(project, file_of(at), pxd);
}

static void add_module(Project *project, File *file, const Lexeme *at, const char *module,
                       const char *local) {
    const Imports *own = is_bindings(project, module) ? NULL : own_module(project, at, module);
    if (own)
        table_put(&file->imports->modules, local, own);
    else if (is_bindings(project, module))
        table_put(&file->imports->qualifiers, local, local);
}

// `from PACKAGE cimport A as B, C`, or `cimport A.B as C`.
Lexeme *read_cimport(Project *project, File *file, Span statement) {
    const Lexeme *next = statement.start + 1;
    const char *package = is(statement.start, "from") ? dotted(&next, statement.end) : NULL;
    if (package && !(next < statement.end && is(next++, "cimport")))
        return NULL;
    bool takes_names = package && is_bindings(project, package);
    const Imports *own =
        package && !takes_names ? own_module(project, statement.start, package) : NULL;
    Lexeme *taken = NULL;
    while (next < statement.end) {
        const Lexeme *first = next;
        file->imports_all |= takes_names && is(next, "*");
        if (own && is(next, "*"))
            copy_table(&file->imports->externs, own->externs);
        if (next->kind != LEXEME_NAME || is(next, "cimport")) {
            next++;
            continue;
        }
        const char *name = dotted(&next, statement.end);
        bool is_renamed = next + 1 < statement.end && is(next, "as");
        const char *local = is_renamed ? next[1].name->text : name;
        next += is_renamed ? 2 : 0;
        if (takes_names) {
            table_put(&file->imports->names, local, first->name);
            arrput(taken, *first);
        } else if (own && table_get(own->externs, name)) {
            table_put(&file->imports->externs, local, table_get(own->externs, name));
        } else {
            add_module(project, file, first, package ? format("%s.%s", package, name) : name,
                       local);
        }
    }
    return taken;
}

// A string after a name is what C calls it.
void read_externs(Project *project, File *file, Span line) {
    for (const Lexeme *word = line.start; word < line.end; word++) {
        const char *c_name = word + 1 < line.end ? string_value(word + 1) : NULL;
        Name *name = c_name ? name_of_text(project, c_name) : word->name;
        if (word->kind == LEXEME_NAME &&
            (facts_of(project, name)->api || facts_of(project, name)->versioned))
            table_put(&file->imports->externs, word->name->text, name);
    }
}

static Lexeme as_imported(Lexeme word, Name *name, bool is_extern) {
    word.name = name;
    word.is_imported = true;
    word.is_extern = is_extern;
    return word;
}

Lexeme imported_at(const File *file, const Lexeme **next, const Lexeme *end) {
    const Imports *imports = file->imports;
    const Lexeme *word = *next;
    const char *text = word->name->text;
    for (int parts = 0; parts < LONGEST_QUALIFIER && word + 2 < end && is(word + 1, "."); parts++) {
        const Imports *module = table_get(imports->modules, text);
        word += 2;
        Name *name = module ? table_get(module->externs, word->name->text) : NULL;
        if (name || table_get(imports->qualifiers, text)) {
            *next = word;
            return as_imported(*word, name ? name : word->name, name);
        }
        text = format("%s.%s", text, word->name->text);
    }
    Name *bound = table_get(imports->names, (*next)->name->text);
    return as_imported(**next, bound ? bound : table_get(imports->externs, (*next)->name->text),
                       !bound);
}
