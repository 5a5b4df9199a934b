#include "spec/where.h"

#include "yaml/read.h"

Version version_at(Location at, const char *text, bool is_looked_up) {
    Version version = version_parse(text);
    Version meant = intended_version(version);
    if (!version) {
        error_at(at, "'%s' is not a version", text);
        hint("write it as 12.4, 12.4.1 or 12040");
    } else if (meant && !is_looked_up && !strchr(text, '.')) {
        error_at(at, "'%s' would be version %s", text, version_name(version));
        hint("%s; if you do mean %s, write that", describe_encoding(meant), version_name(version));
        return 0;
    }
    return version;
}

Version read_version(const Node *node) {
    return node && read_text(node) ? version_at(node->at, node->text, false) : 0;
}

int release_named_by(const Timeline *timeline, const Node *node) {
    return node->text ? timeline_find(timeline, version_parse(node->text)) : -1;
}

// -1 if it is absent or wrong.
static int read_release(const Api *api, const Node *node) {
    if (!node || !read_text(node))
        return -1;
    Version version = version_at(node->at, node->text, true);
    int release = timeline_find(api->timeline, version);
    if (version && (release < 0 || !(api->releases & BIT(release)))) {
        error_at(node->at, "unknown release '%s'", node->text);
        bool is_ahead = api->releases && !intended_version(version) &&
                        version > api->timeline->versions[last_bit(api->releases)];
        hint("%s%s", describe_neighbours(api->timeline, api->releases, version),
             is_ahead ? ", and so does 'announced' in api.yaml" : "");
        return -1;
    }
    return release;
}

static ReleaseSet read_bounds(const Api *api, const Node *since_node, const Node *before_node,
                              ReleaseSet parent) {
    int since = read_release(api, since_node);
    int before = read_release(api, before_node);
    int parent_before = next_bit(api->releases, last_bit(parent) + 1);
    ReleaseSet releases = parent;
    releases &= since < 0 ? parent : ~bits_below(since);
    releases &= before < 0 ? parent : bits_below(before);
    const Node *last_bound = before >= 0 ? before_node : since >= 0 ? since_node : NULL;
    if (since >= 0 && since < first_bit(parent))
        error_at(since_node->at, "'since: %s' is older than its parent", since_node->text);
    else if (before_node && parent_before >= 0 && before > parent_before)
        error_at(before_node->at, "'before: %s' outlives its parent", before_node->text);
    else if (!releases && last_bound)
        error_at(last_bound->at, "these bounds leave no release");
    else
        return releases;
    hint("keep within %s; 'before' is the first release without the thing",
         describe_api_releases(api, parent));
    return releases ? releases : parent;
}

static ModeSet read_condition(const Api *api, const Node *node, ModeSet parent) {
    ModeSet modes = ALL_MODES;
    const char *text = read_text(node);
    const char *unknown = text ? modes_parse(api->switches, text, &modes) : NULL;
    if (!unknown && modes & parent)
        return modes & parent;
    const char **names = switch_names(api->switches);
    if (unknown)
        error_at(node->at, "cannot read '%s' in this condition", unknown);
    else
        error_at(node->at, "this condition never holds");
    suggest(unknown ? unknown : "", unknown ? names : NULL,
            format("join switches with 'and', 'or' and 'not'; the API has: %s",
                   names ? join(names, ", ") : "none"));
    return parent;
}

Where read_where(const Api *api, const Node *map, Where parent) {
    return (Where){read_bounds(api, field(map, "since"), field(map, "before"), parent.releases),
                   read_condition(api, field(map, "when"), parent.modes)};
}

ReleaseSet read_subset(const Api *api, const Node *node, ReleaseSet whole) {
    ReleaseSet subset = 0;
    EACH (const Node *, item, read_items(node)) {
        if (is_flag(item))
            subset |= read_flag(item) ? whole : 0;
        else if (item->kind == NODE_SCALAR)
            subset |= read_bounds(api, item, NULL, whole);
        else if (check_keys(item, "since before"))
            subset |= read_bounds(api, field(item, "since"), field(item, "before"), whole);
    }
    return subset;
}

ReleaseSet read_range(const Timeline *timeline, const Node *map) {
    Version since = read_version(field(map, "since"));
    Version before = read_version(field(map, "before"));
    if (before && before <= since) {
        error_at(field(map, "before")->at, "these bounds leave no release");
        hint("'before' is the first release without the thing");
    }
    ReleaseSet releases = 0;
    for (int release = 0; release < timeline->count; release++) {
        Version version = timeline->versions[release];
        releases |= version >= since && (!before || version < before) ? BIT(release) : 0;
    }
    return releases;
}

ReleaseSet read_ranges(const Timeline *timeline, const Node *node) {
    ReleaseSet releases = 0;
    EACH (const Node *, item, read_items(node)) {
        if (is_flag(item))
            releases |= read_flag(item) ? bits_below(timeline->count) : 0;
        else if (check_keys(item, "since before"))
            releases |= read_range(timeline, item);
    }
    return releases;
}
