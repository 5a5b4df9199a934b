#include "check/preprocess/roots.h"

#include "check/preprocess/inner_guards.h"
#include "check/preprocess/stream.h"
#include "check/preprocess/unit.h"
#include "check/source/open.h"
#include "check/source/scan.h"

// The -D and -U options of some settings, as a file.
typedef struct {
    const Settings *settings;
    File *file;
} CommandLine;

static File *command_line_of(Project *project, CommandLine **known, const Settings *settings) {
    EACH (CommandLine, line, *known)
        if (line.settings == settings)
            return line.file;
    Buffer text = {0};
    EACH (BuildMacro, macro, settings->macros)
        put_format(&text, "#%s %s %s\n", macro.value ? "define" : "undef", macro.name,
                   macro.value ? macro.value : "");
    File *file = make_file("<command line>", take(&text), settings);
    scan_file(project, file);
    arrput(*known, ((CommandLine){settings, file}));
    return file;
}

// Which files become roots, in this order: the sources, the headers that nothing includes, the
// files that only include each other, and those that is_stranded() finds.
typedef enum { SOURCES, LONE_HEADERS, CIRCLES, STRANDED, ROUND_COUNT } Round;

// Only dead files include it, as those for another vendor are, and yet it is written for the API.
static bool is_stranded(const File *file) {
    bool includes_api = false;
    for (ptrdiff_t i = 0; i < arrlen(file->directives); i++)
        includes_api |= file->directives[i].apis != 0;
    return includes_api && !file->includer && !file->is_shut_out && !file->first_segment->reach.may;
}

static bool is_root_in(Round round, const File *file) {
    if (round == STRANDED)
        return is_stranded(file);
    return !file->is_visited &&
           (round == CIRCLES || (!file->is_included && file->is_header == (round == LONE_HEADERS)));
}

void preprocess(Project *project) {
    CommandLine *lines = NULL;
    bool has_sources = false;
    for (Round round = SOURCES; round < ROUND_COUNT; round++) {
        EACH (File *, file, project->files) {
            if (!file->is_checked || !is_root_in(round, file))
                continue;
            ReleaseSet refused =
                run_unit(project, file, command_line_of(project, &lines, file->settings));
            has_sources |= round == SOURCES;
            if (round == SOURCES || !has_sources) // no build meets an unused header
                project->refused |= refused;
        }
    }
    trust_inner_guards(project);
    settle_expansions(project);
}
