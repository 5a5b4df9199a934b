#include "import/request.h"

#include "base/file.h"
#include "base/home.h"
#include "model/c_library.h"

json_t *json_strings(const char *const *strings) {
    json_t *array = json_array();
    EACH (const char *, string, strings)
        json_array_append_new(array, json_string(string));
    return array;
}

json_t *new_request(const HeaderOptions *options, const char *const *names) {
    const char **flags = NULL;
    EACH (MacroOption, macro, options->macros)
        arrput(flags, format("-D%s=%s", macro.name, macro.value));
    return json_pack("{s:b, s:o, s:o, s:o, s:o, s:{}}", "cxx", options->is_cxx, "flags",
                     json_strings(flags), "include", json_strings(options->folders), "first",
                     json_strings(options->pre_includes), "headers", json_strings(names),
                     "stand_ins");
}

void add_flags(json_t *request, const char *const *flags) {
    json_array_extend(json_object_get(request, "flags"), json_strings(flags));
}

void add_mode_flags(json_t *request, const Api *api, int mode) {
    EACH_BIT (i, (uint64_t)mode)
        add_flags(request, api->switches[i].flags);
    if (cxx_modes(api) & BIT(mode))
        json_object_set_new(request, "cxx", json_true());
}

// A header of the C library may bring the types of any other, so each stand-in has them all.
void make_freestanding(json_t *request) {
    Buffer text = {0};
    put(&text, "#include <stddef.h>\n#include <stdint.h>\n");
    for (const LibraryType *type = library_types; type->name; type++)
        if (is_word_in(type->header, library_headers))
            put_format(&text, "typedef %s %s;\n", type->definition, type->name);
    EACH (const char *, header, split(library_headers, " "))
        json_object_set_new(json_object_get(request, "stand_ins"), header, json_string(text.data));
    add_flags(request, split("-ffreestanding --target=x86_64-linux-gnu -ferror-limit=0", " "));
    json_object_set_new(request, "import", json_true());
}

void add_stand_ins(json_t *request, const Api *api) {
    json_t *files = json_object();
    const char **flags = NULL;
    EACH (const Header *, header, api->headers)
        EACH (const char *, name, header->is_optional ? header->includes : NULL)
            if (!included_header(api, name))
                json_object_set_new(files, name, json_string(""));
    EACH (const External *, external, api->externals) {
        const char *so_far = json_string_value(json_object_get(files, external->header));
        json_object_set_new(files, external->header,
                            json_sprintf("%stypedef %s;\n",
                                         so_far && *so_far ? so_far : "#include <stdint.h>\n",
                                         declare(&external->stand_in, external->name)));
        // Some of the API's headers expect that their user has included this one.
        arrput(flags, format("-include%s", external->header));
    }
    json_object_update(json_object_get(request, "stand_ins"), files);
    add_flags(request, flags);
}

static const char *scanner_path(void) {
    return home_program("cuspec-scan");
}

bool start_scanner(const json_t *request, Process *process) {
    if (!is_file(scanner_path())) {
        error_at(NOWHERE, "reading headers needs %s, which is missing", scanner_path());
        hint("install libclang-dev or clang-devel, and build or install cuspec again");
        return false;
    }
    return process_start(process,
                         (const char *[]){scanner_path(), json_dumps(request, JSON_COMPACT), NULL});
}

ScannerAnswer wait_for_scanner(Process *process) {
    ScannerAnswer answer = {0};
    if (process_finish(process, &answer.text, &answer.messages))
        answer.json = json_loads(answer.text, 0, NULL);
    if (!json_is_boolean(json_object_get(answer.json, "compiles")))
        answer.json = NULL;
    return answer;
}

void report_scanner_failure(ScannerAnswer answer) {
    fputs(answer.messages, stderr);
    error_at(NOWHERE, "%s could not start or did not finish, so the headers were not read",
             scanner_path());
    hint("it needs libclang, as in libclang-dev or clang-devel; unless cuspec came from pip, that "
         "must be the version that it was built with");
}

bool compiles(ScannerAnswer answer) {
    return json_is_true(json_object_get(answer.json, "compiles"));
}
