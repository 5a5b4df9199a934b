#include "check/preprocess/supply.h"

#include "check/source/name_facts.h"

static bool defines_version(const Api *api, const Header *header) {
    EACH (const char *, name, header->includes)
        if (api_header(api, name) && api_header(api, name)->index < header->index &&
            defines_version(api, api_header(api, name)))
            return true;
    return header == api->main_header;
}

// Where no version macro is defined yet, cuspec/has.h includes the first header that has one.
void supply_header(const Project *project, Supply *supply, const char *name, bool is_optional) {
    EACH (const Api *, api, project->spec->apis) {
        const Header *header = api->version_macro ? api_header(api, name) : NULL;
        bool is_fetched =
            api->version_macro && !supply->included && ends_with(name, "cuspec/has.h");
        if (!(header ? defines_version(api, header) : is_fetched))
            continue;
        supply->included |= BIT(api_index);
        supply->always_included |= is_optional ? 0 : BIT(api_index);
    }
}

static uint64_t tested_api(const Project *project, const VersionTest *test) {
    return api_bit(project, facts_of(project, test->macro->name)->versioned);
}

void note_version_tests(const Project *project, Supply *supply, Evaluation *evaluation) {
    evaluation->included &= supply->included;
    evaluation->always_included &= supply->always_included;
    evaluation->meets_host_compiler |= !supply->has_device_compiler;
    for (ptrdiff_t i = 0; i < arrlen(evaluation->version_tests); i++) {
        VersionTest *test = &evaluation->version_tests[i];
        if (test->is_supplied || supply->may_have_any ||
            supply->included & tested_api(project, test))
            test->is_supplied = true;
        else
            arrput(supply->early_tests, test);
    }
}

void close_supply(const Project *project, Supply *supply) {
    EACH (VersionTest *, test, supply->early_tests) {
        test->comes_later = supply->included & tested_api(project, test);
        test->other = supply->included && !test->comes_later
                          ? project->spec->apis[first_bit(supply->included)]
                          : NULL;
    }
    arrfree(supply->early_tests);
}
