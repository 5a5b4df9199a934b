#include "check/preprocess/relevance.h"

#include "check/source/directives.h"
#include "check/source/known.h"

bool differs_by_release(const Project *project, Name *name) {
    const Known *ours = known_as(project, name);
    return ours->versioned || (ours->api && (project->all & (~ours->releases | ours->unknown) ||
                                             ours->changing_entries || has_changing_fields(ours)));
}

// Whether pasting can make a name of the API from it, as from `cuda` or `CU_DEVICE_ATTRIBUTE_`.
static bool is_stem(const Project *project, const Name *name, bool is_pasted) {
    EACH (const Api *, api, project->spec->apis)
        EACH (const char *, prefix, api->prefixes)
            if (same(name->text, prefix) || (is_pasted && (starts_with(name->text, prefix) || starts_with(prefix, name->text))))
                return true;
    return false;
}

// Notes, under each macro in the body, that this one uses it.
static bool has_relevant_body(const Project *project, const Directive *definition, Table *users) {
    bool is_relevant = false;
    for (const Lexeme *word = definition->body.start; word < definition->body.end; word++) {
        if (word->kind != LEXEME_NAME || param_index(definition, word) >= 0)
            continue;
        const Lexeme *next = word + 1 < definition->body.end ? word + 1 : word;
        is_relevant |= word->name->is_relevant ||
                       (is_one_of(next, " ## , ") &&
                        is_stem(project, word->name, is(next, "##") || ends_with(word->name->text, "_")));
        if (word->name->macro)
            table_append(users, word->name->text, definition->words->name);
    }
    return is_relevant;
}

static void mark_macros(const Project *project) {
    Table users = NULL;
    Name **marked = NULL; // whose users are yet to be marked
    EACH (Name *, name, all_names(project))
        EACH (const Directive *, definition, name->macro ? name->macro->definitions : NULL)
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

void mark_relevant(Project *project) {
    EACH (Name *, name, all_names(project))
        name->is_relevant = differs_by_release(project, name);
    mark_macros(project);
    EACH (File *, file, project->files) {
        file->is_relevant = file->language == LANGUAGE_CYTHON;
        EACH (const Name *, name, file->mentions)
            file->is_relevant |= name->is_relevant;
    }
}
