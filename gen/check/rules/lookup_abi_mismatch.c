#include "check/rules/lookup_faults.h"
#include "check/rules/rule.h"

static void find(Project *project, const RuleInfo *rule) {
    EACH (const Use *, use, project->uses) {
        Site *site = add_lookup_site(project, rule, use, OUTCOME_OTHER_ENTRY);
        if (!site)
            continue;
        LookupRequest request = use->outcome->request;
        const char *version = request.is_toolkits ? " at the toolkit's version"
                              : request.version == DRIVERS_VERSION
                                  ? " at a new driver's own version"
                              : request.versioned ? format(" at version %d", request.version)
                                                  : "";
        site->message = with_failing_releases(
            project, site,
            format("'%s'%s %s", request.name, version, describe_mismatch(use->outcome)));
        site->hint = advise_request(use->outcome);
    }
}

const Rule lookup_abi_mismatch = {
    {"lookup-abi-mismatch", "A look-up gives another entry point than its pointer is for.",
     "`cuGetProcAddress` gives the newest form of a function up to the version that is asked for, "
     "and `cudaGetDriverEntryPoint` asks for the toolkit's. A later toolkit can so bring a form "
     "with other parameters than the pointer's type has. The same happens where the symbol is "
     "fixed and the type follows the headers.\n\n"
     "Ask for the version that the hint gives, and keep the result in the `PFN_` type of that "
     "version.",
     .is_error = true, .is_at_run_time = true},
    find,
};
