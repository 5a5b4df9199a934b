// The input is a source file, which is scanned as C++ and as Cython.
#include "base/encoding.h"
#include "check/source/open.h"
#include "check/source/scan.h"
#include "harness.h"

static void scan(const char *name, const Source *source) {
    Config config = {.cython_modules = split("cuda.bindings.cydriver", " ")};
    Project project = {&(Spec){0}, &config, &(Job){0}};
    File *file = make_file(name, source->text, &(Settings){0});
    prepare_names(&project);
    scan_file(&project, file);
    Lexeme *code = code_of(&project, file);
    EACH (Lexeme, lexeme, code)
        if (lexeme.offset > source->length || !lexeme.name)
            abort();
}

void try_input(const Source *input) {
    const Source *source = as_utf8(input);
    if (source) {
        scan("input.cpp", source);
        scan("input.pyx", source);
    }
}
