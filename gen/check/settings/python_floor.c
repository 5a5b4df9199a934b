#include "check/settings/python_floor.h"

#include "base/file.h"
#include "check/settings/build_file.h"
#include "check/settings/python_requirements.h"

#include <ctype.h>

typedef struct {
    const char *name;
    PythonRequirement *(*requirements)(const Source *source);
} ProjectFile;

// The first one that requires the package counts.
static const ProjectFile project_files[] = {{"pyproject.toml", pyproject_requirements},
                                            {"setup.cfg", setup_cfg_requirements},
                                            {"setup.py", setup_py_requirements},
                                            {"requirements.txt", listed_requirements}};

// From the constraints after a package's name, such as "[all] >=12.4,<13". Poetry also writes ^12.4
// or just 12.4, and || for alternatives, which give no bound here.
static Version lower_bound(const char *text) {
    const char *constraints = slice(text, strcspn(text, ";"));
    if (strpbrk(constraints, "@|{"))
        return 0;
    Version bound = 0;
    const char *extras_end = strchr(constraints, ']');
    EACH (const char *, constraint, split(extras_end ? extras_end + 1 : constraints, ",()")) {
        Version version = declared_version(constraint + strspn(constraint, " >=~^v"));
        bound = version > bound ? version : bound;
    }
    return bound;
}

// An extra such as cu12 is how the project is installed, where one such as test is not.
static bool chooses_cuda(const char *extra) {
    extra = lower_case(extra);
    return (starts_with(extra, "cu") && isdigit((unsigned char)extra[2])) ||
           starts_with(extra, "cuda") || starts_with(extra, "gpu");
}

static Floor lowest_of(const Floor *floors) {
    Floor lowest = floors[0];
    EACH (Floor, floor, floors)
        if (floor.version < lowest.version)
            lowest = floor;
    return lowest;
}

// The lower bounds on the package, any one of which may be the one that holds in an installation.
// Extras count only if the project doesn't always need the package. A requirement with no bound is
// passed over if another has one and none has an environment marker.
static Floor *bounds_in(const Source *source, const PythonRequirement *requirements) {
    Floor *bounded = NULL;
    Floor *needed = NULL;
    Floor *of_extras = NULL;
    bool has_marker = false;
    EACH (PythonRequirement, requirement, requirements) {
        const char *text = requirement.text + strspn(requirement.text, " ");
        const char *name = slice(text, strcspn(text, " \t[(<>=!~@;"));
        const char *normal = lower_case(identifier_of(name));
        if (!same(normal, "cuda_bindings") && !same(normal, "cuda_python"))
            continue;
        Floor floor = declared_floor(lower_bound(text + strlen(name)), name,
                                     locate_offset(source, requirement.offset));
        if (!requirement.extra) {
            has_marker |= strchr(text, ';') != NULL;
            arrput(needed, floor);
            if (floor.version)
                arrput(bounded, floor);
        } else if (chooses_cuda(requirement.extra)) {
            arrput(of_extras, floor);
        }
    }
    return bounded && !has_marker ? bounded : needed ? needed : of_extras;
}

Floor python_floor(const char *folder) {
    for (size_t i = 0; i < COUNT(project_files); i++) {
        const Source *source = read_build_file(path_join(folder, project_files[i].name));
        const Floor *bounds =
            source ? bounds_in(source, project_files[i].requirements(source)) : NULL;
        if (bounds)
            return lowest_of(bounds);
    }
    return (Floor){0};
}
