#include "check/preprocess/relevance.h"

#include "check/source/directives.h"
#include "check/source/macro_role.h"
#include "check/source/name_facts.h"
#include "spec/load.h"

// The value under the longest key that is a part of the name, or null.
static const void *longest_part_of(Table table, const Name *name) {
    const Slot *best = NULL;
    for (ptrdiff_t i = 0; i < shlen(table); i++)
        if (strstr(name->text, table[i].key) && (!best || strlen(table[i].key) > strlen(best->key)))
            best = &table[i];
    return best ? best->value : NULL;
}

static void note_query(const Project *project, Name *name) {
    const Config *config = project->config;
    const LookupForm *lookup = longest_part_of(config->lookups, name);
    if (name->is_followed || *name->text == '"')
        return;
    name->lookup = lookup && lookup->api ? lookup : table_get(config->lookups, name->text);
    name->version_query = longest_part_of(config->version_queries, name);
    name->is_followed = name->lookup || name->version_query;
}

// Whether it is a function's name in a string, or one that a macro may put into a string.
static bool may_be_looked_up(const Project *project, const Name *name, const NameFacts *facts) {
    if (!project->has_lookups || *name->text != '"')
        return project->has_lookups && name->is_passed && facts->kind == KIND_PROTOTYPE;
    char *word = slice(name->text + 1, name->length > 1 ? name->length - 2 : 0);
    bool is_function = entry_named(project, word);
    EACH (const Api *, api, project->spec->apis)
        is_function |= name->is_in_directive && strings_have(api->prefixes, word); // `"cu" #name`
    deallocate(word);
    return is_function;
}

void find_relevance(const Project *project, Name *name) {
    if (name->is_relevance_known)
        return;
    const NameFacts *facts = facts_of(project, name);
    name->is_relevance_known = true;
    if (!name->file_count)
        note_query(project, name);
    name->has_changing_fields = facts->api && mark_changing_fields(project, facts);
    name->is_relevant = facts->versioned || name->has_changing_fields || facts->changing_entries ||
                        facts->layouts || name->is_followed ||
                        may_be_looked_up(project, name, facts) ||
                        (facts->api && project->all & (~facts->releases | facts->unknown));
}

static bool has_name_starting(const Project *project, const Api *api, const char *stem) {
    bool is_possible = false;
    EACH (const char *, prefix, api->prefixes) {
        if (!strncmp(prefix, stem, strlen(stem)))
            return true;
        is_possible |= starts_with(stem, prefix);
    }
    const NameTable *declared =
        is_possible && load_one_api(project->spec, api) ? &api->declared : &(NameTable){0};
    for (ptrdiff_t i = 0; i < shlen(declared->names) + shlen(declared->macros); i++)
        if (starts_with(i < shlen(declared->names)
                            ? declared->names[i].key
                            : declared->macros[i - shlen(declared->names)].key,
                        stem))
            return true;
    return false;
}

// Whether a name of the API may be pasted together from this word, as in `CU_DEVICE_ATTRIBUTE_##x`
// or `CONCAT(cuda, x)`.
static bool is_stem(const Project *project, const Directive *definition, const Lexeme *word) {
    bool is_joined = word + 2 < definition->body.end &&
                     (is(word + 1, "##") || (is(word + 1, ",") && is(word - 1, "(") &&
                                             param_index(definition, word + 2) >= 0));
    bool is_first = word->name->length > 1 && !is(word - 1, "##");
    EACH (const Api *, api, is_first && is_joined ? project->spec->apis : NULL)
        if (has_name_starting(project, api, word->name->text))
            return true;
    return false;
}

// Also adds this macro to the list in `users` of each macro that its body names.
static bool has_relevant_body(const Project *project, const Directive *definition, Table *users) {
    bool is_relevant = false;
    for (const Lexeme *word = definition->body.start; word < definition->body.end; word++) {
        is_relevant |= word->kind == LEXEME_STRING && word->name->is_relevant;
        if (word->kind != LEXEME_NAME || param_index(definition, word) >= 0)
            continue;
        is_relevant |= word->name->is_relevant || is_stem(project, definition, word);
        if (word->name->macro)
            table_append(users, word->name->text, definition->words->name);
    }
    return is_relevant;
}

static void mark_macros(const Project *project) {
    Table users = NULL;
    Name **marked = NULL; // whose users are yet to be marked
    EACH (Name *, name, all_names(project))
        EACH (const Directive *, definition, macro_definitions(name))
            if (has_relevant_body(project, definition, &users))
                arrput(marked, name);
    EACH (Name *, name, marked)
        name->is_relevant = true;
    while (arrlen(marked)) {
        const Name *used = arrpop(marked);
        EACH (Name *, user, table_get(users, used->text)) {
            if (!user->is_relevant)
                arrput(marked, user);
            user->is_relevant = true;
        }
    }
}

static bool is_idle(const Project *project, const Directive *line) {
    EACH (Lexeme, word, line->kind <= DIRECTIVE_ELIF ? line->words : NULL)
        if (word.kind == LEXEME_NAME &&
            (word.name->is_relevant || facts_of(project, word.name)->api ||
             macro_role_of(project, word.name) >= ROLE_VERSION))
            return false;
    return line->kind <= DIRECTIVE_ENDIF;
}

// Goes backwards, so that each #if can add the idle conditionals that follow its own.
static void count_idle_lines(const Project *project, File *file) {
    const Directive *busy =
        file->directives + arrlen(file->directives); // the next line that isn't idle
    for (ptrdiff_t i = arrlen(file->directives) - 1; i >= 0; i--) {
        Directive *line = &file->directives[i];
        const Directive *endif = line->kind == DIRECTIVE_IF ? endif_of(line) : NULL;
        busy = is_idle(project, line) ? busy : line;
        if (endif && endif < busy)
            line->idle_lines =
                (int)(endif + 1 - line) + (endif + 1 < busy ? endif[1].idle_lines : 0);
    }
}

void mark_relevant(Project *project) {
    EACH (Name *, name, all_names(project)) {
        note_query(project, name);
        project->has_lookups |= name->lookup != NULL;
    }
    EACH (Name *, name, all_names(project))
        find_relevance(project, name);
    mark_macros(project);
    EACH (File *, file, project->files) {
        file->is_relevant = file->language == LANGUAGE_CYTHON;
        EACH (const Name *, name, file->mentions)
            file->is_relevant |= name->is_relevant;
        if (!file->is_relevant && file->directives)
            count_idle_lines(project, file);
    }
}
