#include "output/cython/provided.h"

#include "output/cython/files.h"

// The files themselves are made and dropped, so that the answer can't differ from them.
Table pxd_provided_names(const CythonModule *module) {
    Table provided = NULL;
    Value *files = NULL;
    add_pxd_files(select_from(module->api, -1, NULL), module,
                  (CythonOptions){FORM_BINDINGS, .provided = &provided}, &files);
    return provided;
}
