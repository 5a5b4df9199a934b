#include "view/target.h"

#include "base/text.h"

const char *target_kind_name(TargetKind kind) {
    static const char *const names[] = {[TARGET_PROCESSOR] = "processor",
                                        [TARGET_SPECIFIC] = "specific",
                                        [TARGET_GENERIC] = "generic",
                                        [TARGET_VIRTUAL] = "virtual"};
    return names[kind];
}

Value target_value(const KnownTarget *target) {
    return RECORD({"name", text_value(target->name)},
                  {"kind", text_value(target_kind_name(target->kind))},
                  {"toolchain", text_value(*target->toolchain ? target->toolchain : NULL)},
                  {"features", texts_value(split(target->features, " "))},
                  {"runs_on", texts_value(split(target->runs_on, " "))},
                  {"may_run_on", texts_value(split(target->may_run_on, " "))});
}

Value targets_value(const KnownTarget *table) {
    Value *values = NULL;
    for (const KnownTarget *target = table; target && target->name; target++)
        arrput(values, target_value(target));
    return list_value(values);
}
