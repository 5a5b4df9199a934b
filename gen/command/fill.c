// fill = verify + view + render + a trial compilation. No rule can foresee every way in which a
// vendor's declarations get in the way of ours, so the compiler has the last word: whatever it
// rejects is taken out and the files are rendered again, until they compile.
#include "base/file.h"
#include "base/home.h"
#include "command/header_options.h"
#include "compare/fill/plan.h"
#include "output/fill/values.h"
#include "render/output.h"
#include "render/tree.h"

#include <stdio.h>

static Filling filling_of(FillPlan plan) {
    const Vendor *vendor = plan.vendor;
    Selection added = {vendor->api,
                       {BIT(vendor->release), public_modes(vendor->api)},
                       vendor->release,
                       .is_fragment = true,
                       .decls = plan.supplement.decls,
                       .entries = plan.functions.entries};
    return (Filling){added,
                     .headers = plan.supplement.filled.headers,
                     .vendor_headers = vendor->headers,
                     .advertised = vendor->advertised,
                     .fallbacks = plan.functions.fallbacks,
                     .provided = plan.functions.provided,
                     .pointers = vendor->pointers,
                     .ambiguous = plan.functions.ambiguous,
                     .kept_macros = plan.functions.kept_macros,
                     .outdated = plan.supplement.outdated};
}

static FillSetup setup_of(const HeaderOptions *options) {
    FillSetup setup = {options->header, options->is_cxx ? "fill.cpp" : "fill.c",
                       .pre_includes = options->pre_includes};
    EACH (MacroOption, macro, options->macros)
        table_put(&setup.macros, macro.name, macro.value);
    return setup;
}

// False after errors.
static bool render_drafts(const HeaderOptions *options, const FillPlan *plans, Drafts *drafts) {
    const char *templates = home_folder("templates");
    const Output *output =
        templates ? load_output(path_join(templates, "fill/pages.yaml"), templates) : NULL;
    int errors = error_count();
    FillSetup setup = setup_of(options);
    Filling *fillings = NULL;
    *drafts = (Drafts){.source = setup.source};
    if (options->header)
        arrput(drafts->wrappers, options->header);
    EACH (FillPlan, plan, plans) {
        const Api *api = plan.vendor->api;
        arrput(fillings, filling_of(plan));
        arrput(drafts->apis, api);
        // A header whose functions another renames is tried through that other.
        EACH_BIT (index, options->header ? 0 : plan.supplement.filled.headers)
            if (!api->headers[index]->template && !api->headers[index]->renames)
                arrput(drafts->wrappers, api->headers[index]->name);
    }
    if (output)
        drafts->files = render_output(output, fill_value(&setup, fillings), NULL);
    return output && error_count() == errors;
}

// The plans whose drafts compile. Null after errors.
static FillPlan *find_working_plans(const HeaderOptions *options, const Vendor *vendors,
                                    Drafts *drafts) {
    Rejections rejections = {0};
    Trial trial;
    do {
        FillPlan *plans = plans_for(vendors, rejections);
        if (!render_drafts(options, plans, drafts) || !try_drafts(options, drafts, &trial))
            return NULL;
        if (trial.compiles)
            return plans;
    } while (reject_blamed(trial, &rejections));
    fputs(trial.messages, stderr);
    error_at(NOWHERE, "the additions can't be made to compile with these headers");
    hint("nothing was written; 'cuspec verify' shows where the headers differ");
    return NULL;
}

static bool check_folder(const HeaderOptions *options, const char *folder) {
    if (!folder) {
        error_at(NOWHERE, "--out is missing");
        hint("name a new folder for the wrappers");
        return false;
    }
    const char *real = real_path(folder);
    EACH (const char *, included, real ? options->folders : NULL) {
        if (same(real, real_path(included))) {
            error_at(NOWHERE, "%s is both --out and --include", folder);
            hint("give only the vendor's own folders with --include");
            return false;
        }
    }
    return true;
}

static int run(const Arguments *arguments) {
    const char *folder = option(arguments, "--out");
    HeaderOptions options;
    if (!read_header_options(arguments, &options) || !check_folder(&options, folder))
        return EXIT_BAD_INPUT;
    const Vendor *vendors = chosen_vendors(arguments, &options);
    Drafts drafts;
    const FillPlan *plans = vendors ? find_working_plans(&options, vendors, &drafts) : NULL;
    if (!plans || !tree_write(&(Tree){folder, .files = drafts.files}))
        return EXIT_BAD_INPUT;
    EACH (FillPlan, plan, plans)
        print_outcome(plan);
    return EXIT_FINE;
}

const Command fill_command = {
    .name = "fill",
    .summary = "Write what a vendor's headers lack: wrappers around them, and fill.c.",
    .options = (const Option[]){HEADER_OPTIONS,
                                {"--out", "DIR", "where to write"},
                                {"--release", "X.Y", "lift them to this release"},
                                {0}},
    .examples = "  cuspec fill --include /opt/layer/include --out filled\n"
                "  cc -Ifilled -I/opt/layer/include app.c filled/fill.c -lcuda -ldl\n"
                "  cuspec fill --header third_party/cuew.h --release 12.4 --out filled\n",
    .run = run,
};
