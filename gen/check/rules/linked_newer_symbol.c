#include "check/rules/rule.h"

// A call that the toolkit refuses links nothing.
static bool fails_to_build(const Project *project, const Use *use) {
    EACH (const Use *, call, project->uses)
        if (call->kind == USE_CALL && file_of(&call->at) == file_of(&use->at) &&
            call->at.offset == use->at.offset && !(use->hurt & ~call->hurt))
            return true;
    return false;
}

static void find(Project *project, const RuleInfo *rule) {
    EACH (const Use *, use, project->uses) {
        Site *site = use->kind == USE_LINKED && !fails_to_build(project, use)
                         ? add_driver_site(project, rule, use)
                         : NULL;
        if (!site)
            continue;
        site->message =
            format("'%s' is linked%s, so the program doesn't load with the %s of %s", use->name,
                   same(use->fault, use->name) ? "" : format(" as %s", use->fault),
                   use->api->library, list_releases(&project->spec->timeline, site->hurt));
        site->hint = format("look it up at run time; or pass --loader %s if the program uses "
                            "cuspec's loader, or --bundled %s if it brings the library along",
                            use->api->name, use->api->name);
    }
}

const Rule linked_newer_symbol = {
    {"linked-newer-symbol", "A function is linked that the oldest driver or library lacks.",
     "The dynamic linker needs every symbol of a library that is bound at load, as hardened builds "
     "and Python's modules are. No test at run time helps, since none is reached. With lazy "
     "binding the program ends at the first call instead. The rule needs `--runs-on`.\n\n"
     "Look the function up at run time, or link cuspec's loader and say so with `loader`. For a "
     "library that is linked statically or shipped with the program, set `bundled`.",
     .is_error = true, .is_at_run_time = true},
    find,
};
