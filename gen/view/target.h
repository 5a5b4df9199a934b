// GPU targets as values.
#ifndef VIEW_TARGET_H
#define VIEW_TARGET_H

#include "arch/known.h"
#include "render/value.h"

// The object `target`.
Value target_value(const KnownTarget *target);
// A list of all in the table, which may be null.
Value targets_value(const KnownTarget *table);
// "processor", "generic" and so on.
const char *target_kind_name(TargetKind kind);

#endif
