// Reads where a thing exists: `since`, `before` and `when`, within what it inherits.
#ifndef SPEC_WHERE_H
#define SPEC_WHERE_H

#include "model/model.h"
#include "yaml/node.h"

#define WHERE_KEYS " since before when "

// Parses a version. 0 after an error. A number such as 12400 is more likely a mistake for 12.4 than
// for 12.40, so it is refused. With `is_looked_up` it passes, since the caller will look it up
// among the releases and report it then.
Version version_at(Location at, const char *text, bool is_looked_up);
// 0 after an error.
Version read_version(const Node *node);
// The release of the timeline that the node names, or -1. It reports nothing.
int release_named_by(const Timeline *timeline, const Node *node);
Where read_where(const Api *api, const Node *map, Where parent);
// Reads a subset of `whole`. It is written as true, false, the first release, {since, before}, or a
// list of those.
ReleaseSet read_subset(const Api *api, const Node *node, ReleaseSet whole);
// The releases between a mapping's `since` and `before`, which need not be releases of the spec.
ReleaseSet read_range(const Timeline *timeline, const Node *map);
// Likewise, of true, false, one such mapping, or a list of them.
ReleaseSet read_ranges(const Timeline *timeline, const Node *node);

#endif
