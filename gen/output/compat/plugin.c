// out/compat: headers that work beside any vendor's. The plug-in computes the tables of has.h, and
// loads the GPU targets for arch.c.
#include "output/plugin.h"

#include "output/compat/has.h"
#include "spec/targets.h"
#include "view/target.h"

static Value compat_value(const Request *request) {
    return RECORD({"has", has_value(request->spec)},
                  {"targets", targets_value(load_targets(request->spec->folder))});
}

const Plugin compat_plugin = {"compat", .value = compat_value};
