#include "output/generate.h"

#include "output/catalog.h"
#include "output/plugins.h"

// Of the scope's APIs, those that the outputs need. A fragment needs them all, since any
// may have its names.
static Api **needed_apis(const Spec *spec, Scope scope, const ChosenOutput *outputs) {
    Api **apis = NULL;
    EACH (Api *, api, apis_named(spec, scope.apis)) {
        bool is_needed = is_fragment(scope);
        EACH (ChosenOutput, output, outputs)
            is_needed |= needs_api(&output, api);
        if (is_needed)
            arrput(apis, api);
    }
    return apis;
}

static FallbackChooser *plugin_fallbacks(const Api *api) {
    FallbackChooser *choosers = NULL;
    EACH (const Plugin *, plugin, all_plugins())
        if (plugin->fallbacks)
            arrput(choosers, plugin->fallbacks(api));
    return choosers;
}

Source **generate(const Spec *spec, Generation generation) {
    Scope scope = generation.scope;
    const ChosenOutput *outputs =
        choose_outputs(spec, generation.template_folders, generation.outputs);
    if (!load_scope(spec, scope, needed_apis(spec, scope, outputs)))
        return NULL;
    if (!spec->timeline.count) {
        error_at(NOWHERE, "the spec has no release");
        hint("'cuspec import' adds one");
    }
    Request request = {spec, generation.release, .options = generation.options,
                       .reference = generation.reference};
    if (!error_count())
        request.selections = select_scope(spec, scope, request.release, plugin_fallbacks);
    Source **files = error_count() ? NULL : render_outputs(outputs, &request);
    if (generation.outputs && !files && !error_count())
        note_at(NOWHERE, "%s has no file for this selection", join(generation.outputs, ", "));
    return files;
}
