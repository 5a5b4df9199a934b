// out/cython: the pxd files of each API whose api.yaml names a Cython module.
#include "output/plugin.h"

#include "output/cython/files.h"
#include "output/cython/installed.h"
#include "output/cython/spelling.h"
#include "output/cython/validate.h"

// The option's last use, or null.
static const char *option_text(const Request *request, const char *name) {
    const char **values = table_get(request->options, name);
    return values ? arrlast(values) : NULL;
}

static CythonForm read_form(const Request *request) {
    const char **names = split("bindings extern lazy", " "); // in the order of CythonForm
    EACH (const char *, name, table_get(request->options, "--cython-form"))
        check_choice(name, names, "form");
    EACH (const char *, name, names)
        if (same(name, option_text(request, "--cython-form")))
            return (CythonForm)name_index;
    return FORM_BINDINGS;
}

static CythonOptions read_options(const Request *request) {
    CythonOptions options = {read_form(request), option_text(request, "--cython-strict") != NULL};
    const char *text = option_text(request, "--cython-variables");
    const char **names = text ? split(text, ", ") : NULL;
    if (arrlen(names) == 2 && is_cython_name(names[0]) && is_cython_name(names[1]) &&
        !same(names[0], names[1])) {
        options.variables = (CythonVariables){names[0], names[1]};
    } else if (text) {
        error_at(NOWHERE, "'%s' is not two names for Cython's variables", text);
        hint("name the major's and the minor's, as in --cython-variables API_MAJOR,API_MINOR");
    }
    return options;
}

// Each package needs a marker file, without which Cython prefers an installed one.
static Value package_paths(const Value *files) {
    Table paths = NULL;
    EACH (Value, file, files) {
        Value path = property_of(file, "package_path");
        if (is_true(path))
            table_put(&paths, path.text, path.text);
    }
    return texts_value(table_keys(paths));
}

static Value cython_value(const Request *request) {
    CythonOptions options = read_options(request);
    const CythonModule **modules = NULL;
    Value *files = NULL;
    EACH (const Api *, api, request->spec->apis) {
        const CythonModule *module = api->is_loaded ? load_cython_module(api) : NULL;
        const Selection *selection = selection_of(request, api);
        if (!module || !selection)
            continue;
        validate_cython_module(module);
        if (!error_count())
            add_pxd_files(selection, module, options, &files);
        arrput(modules, module);
    }
    if (same(option_text(request, "--release"), "auto") && options.form == FORM_BINDINGS &&
        !error_count())
        compare_with_installed(modules, request->spec->timeline.versions[request->release]);
    return RECORD({"files", list_value(files)}, {"packages", package_paths(files)});
}

const Plugin cython_plugin = {"cython", .api_key = "cython", .external_key = "cython",
                              .value = cython_value};
