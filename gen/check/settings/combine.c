#include "check/settings/combine.h"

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

static const Choices **layers_of(Combiner *combiner, const FoundFile *file) {
    const TreePart *parts = file->settings_file ? file->settings_file->parts : NULL;
    const Choices **layers = NULL;
    for (ptrdiff_t i = 0; i < arrlen(parts); i++)
        if (part_has(&parts[i], file->absolute, false))
            arrput(layers, &parts[i].choices);
    arrput(layers, combiner->options);
    return layers;
}

const Settings *settings_of(Combiner *combiner, const FoundFile *file) {
    const Choices **layers = layers_of(combiner, file);
    Buffer key = {0};
    EACH (const Choices *, layer, layers)
        put_format(&key, "%p ", (const void *)layer);
    Settings *settings = table_get(combiner->shared, key.data);
    if (!settings) {
        settings = combine(layers);
        table_put(&combiner->shared, take(&key), settings);
    }
    deallocate(key.data);
    arrfree(layers);
    return settings;
}
