#include "check/settings/combine.h"

#include "check/settings/compile_commands.h"
#include "check/settings/declared.h"

static void switch_rule(Settings *settings, RuleSwitch rule) {
    const char ***into = rule.is_on ? &settings->enabled : &settings->disabled;
    const char **others = rule.is_on ? settings->disabled : settings->enabled;
    for (ptrdiff_t i = arrlen(others) - 1; i >= 0; i--)
        if (same(others[i], rule.id))
            arrdel(others, i);
    arrput(*into, rule.id);
}

// The layers come with the weakest first.
static Settings *combine(const Choices *const *layers) {
    Settings *settings = NEW(Settings, 0);
    EACH (const Choices *, layer, layers) {
        if (layer->min.version)
            settings->stated = layer->min;
        if (layer->max)
            settings->max = layer->max;
        if (layer->runs_on)
            settings->runs_on = layer->runs_on;
        EACH (const char *, api, layer->loaded)
            arrput(settings->loaded, api);
        EACH (const char *, api, layer->bundled)
            arrput(settings->bundled, api);
        EACH (BuildMacro, macro, layer->macros)
            arrput(settings->macros, macro);
        EACH (RuleSwitch, rule, layer->rules)
            switch_rule(settings, rule);
    }
    for (ptrdiff_t i = arrlen(layers) - 1; i >= 0; i--)
        EACH (const char *, folder, layers[i]->folders)
            arrput(settings->folders, folder);
    return settings;
}

// What the build passes for the file, if one of the layers says where that is recorded.
static const Choices *build_layer(Combiner *combiner, const Choices *const *layers,
                                  const FoundFile *file) {
    const char *path = NULL;
    EACH (const Choices *, layer, layers)
        path = layer->compile_commands ? layer->compile_commands : path;
    if (path && !table_get(combiner->compile_commands, path))
        table_put(&combiner->compile_commands, path, read_compile_commands(combiner->spec, path));
    return path ? compiled_with(table_get(combiner->compile_commands, path), file->absolute) : NULL;
}

static const Choices **layers_of(Combiner *combiner, const FoundFile *file) {
    const TreePart *parts = file->settings_file ? file->settings_file->parts : NULL;
    const Choices **layers = NULL;
    for (ptrdiff_t i = 0; i < arrlen(parts); i++)
        if (part_has(&parts[i], file->absolute, false))
            arrput(layers, &parts[i].choices);
    arrput(layers, combiner->options);
    const Choices *build = file->is_checked ? build_layer(combiner, layers, file) : NULL;
    if (build)
        arrins(layers, 0, build);
    return layers;
}

const Settings *settings_of(Combiner *combiner, const FoundFile *file) {
    const Choices **layers = layers_of(combiner, file);
    const Floor *declared =
        file->is_checked ? floor_declared_for(&combiner->folder_floors, file->absolute) : NULL;
    Buffer key = {0};
    put_format(&key, "%p", (const void *)declared);
    EACH (const Choices *, layer, layers)
        put_format(&key, " %p", (const void *)layer);
    Settings *settings = table_get(combiner->shared, key.data);
    if (!settings) {
        settings = combine(layers);
        settings->declared = declared ? *declared : (Floor){0};
        table_put(&combiner->shared, take(&key), settings);
    }
    deallocate(key.data);
    arrfree(layers);
    return settings;
}
