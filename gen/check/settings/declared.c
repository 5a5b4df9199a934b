#include "check/settings/declared.h"

#include "base/file.h"
#include "check/settings/cmake_floor.h"
#include "check/settings/git.h"
#include "check/settings/path.h"
#include "check/settings/python_floor.h"

// Where one folder has both kinds of floor, Cython takes Python's and the other languages CMake's.
typedef struct {
    CmakeScope cmake;
    const Floor *for_c, *for_cython;
} FolderFloors;

static const FolderFloors *floors_in(Table *folders, const char *folder) {
    FolderFloors *floors = table_get(*folders, folder);
    if (floors)
        return floors;
    const char *parent = is_work_tree_top(folder) ? NULL : parent_folder(folder);
    floors = parent ? COPY(FolderFloors, floors_in(folders, parent)) : NEW(FolderFloors, 0);
    Floor cmake = cmake_floor(folder, &floors->cmake);
    Floor python = python_floor(folder);
    if (cmake.version || python.version) {
        floors->for_c = COPY(Floor, cmake.version ? &cmake : &python);
        floors->for_cython = COPY(Floor, python.version ? &python : &cmake);
    }
    table_put(folders, folder, floors);
    return floors;
}

const Floor *floor_declared_for(Table *folders, const char *path) {
    const FolderFloors *floors = floors_in(folders, path_folder(path));
    const char *name = lower_case(path_name(path));
    bool is_cython = strstr(name, ".pyx") || strstr(name, ".pxd") || strstr(name, ".pxi");
    return is_cython ? floors->for_cython : floors->for_c;
}
