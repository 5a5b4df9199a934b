#include "check/source/macro_role.h"

#include "check/source/name_facts.h"

MacroRole macro_role_of(const Project *project, Name *name) {
    const Config *config = project->config;
    const char *text = name->text;
    if (name->macro_role)
        return name->macro_role;
    const char **const lists[] = {
        [ROLE_PROBE] = config->probes,     [ROLE_ALWAYS_SET] = config->always,
        [ROLE_NEVER_SET] = config->never,  [ROLE_PLATFORM] = config->either,
        [ROLE_VERSION] = config->versions, [ROLE_MAJOR] = config->majors,
        [ROLE_MINOR] = config->minors};
    MacroRole role = ROLE_MINOR;
    while (role > ROLE_OPTION && !matches_any(lists[role], text))
        role--;
    if (role == ROLE_OPTION && !config->probes) // a spec that doesn't tell the two apart
        role = ROLE_PROBE;
    if (role == ROLE_PROBE && matches_any(config->opt_outs, text))
        role = ROLE_OPTION;
    if (facts_of(project, name)->versioned || same(text, "CUSPEC_RELEASE"))
        role = ROLE_VERSION;
    if (same(text, config->compiler_major) || same(text, config->compiler_minor))
        role = same(text, config->compiler_major) ? ROLE_MAJOR : ROLE_MINOR;
    if (same(text, config->compiler_target))
        role = ROLE_PLATFORM;
    name->macro_role = role;
    return role;
}
