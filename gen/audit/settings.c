#include "audit/settings.h"

#include "spec/where.h"
#include "yaml/read.h"

static Version read_ptx_version(const Node *node) {
    const char *text = read_text(node);
    Version version = text && strchr(text, '.') ? version_parse(text) : 0;
    if (text)
        text_if_valid(node, version, "a version of PTX", "write it as after '.version': 8.4");
    return version;
}

// A release that the spec lacks may stand in the table, ahead of its import.
static void read_ptx_table(const Api *api, const Node *map, AuditSettings *settings) {
    EACH (Pair, pair, read_pairs(map)) {
        int release = timeline_find(api->timeline, read_version(pair.key));
        Version version = read_ptx_version(pair.value);
        if (release >= 0)
            settings->ptx[release] = version;
        settings->has_ptx = true;
    }
}

AuditSettings read_audit_settings(const Api *api) {
    const Node *node = field(api->node, AUDIT_KEY);
    AuditSettings settings = {0};
    if (node &&
        !check_keys(node, "comes_with_driver needs_driver lookups static_mark undeclared ptx"))
        return settings;
    settings.comes_with_driver = read_flag(field(node, "comes_with_driver"));
    settings.needs_driver = read_flag(field(node, "needs_driver"));
    settings.lookups = read_texts(field(node, "lookups"));
    settings.static_mark = read_text(field(node, "static_mark"));
    if (settings.static_mark && strlen(settings.static_mark) > LONGEST_MARK)
        error_at(field(node, "static_mark")->at, "a mark has at most %d bytes", LONGEST_MARK);
    EACH (Pair, pair, read_pairs(field(node, "undeclared"))) {
        Undeclared symbol = {pair.key->text, read_ranges(api->timeline, pair.value)};
        arrput(settings.undeclared, symbol);
    }
    read_ptx_table(api, field(node, "ptx"), &settings);
    return settings;
}
