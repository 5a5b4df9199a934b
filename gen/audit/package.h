// An audit has three stages, each of which is a folder:
//
//   read/    finds the binaries in a file, a folder or a wheel, and takes the facts from each
//   judge/   holds those against the spec: the libraries, the GPU code and the run paths
//   report/  prints the result
//
// They work on a Package, which is what one path on the command line holds. Each wheel in a folder
// is a package of its own.
//
// Only the program cuspec-audit links this code, since it needs libelf and minizip.
#ifndef AUDIT_PACKAGE_H
#define AUDIT_PACKAGE_H

#include "audit/library.h"

// A symbol that a binary takes from elsewhere, and can't do without.
typedef struct {
    const char *name;
    // The library that its symbol version belongs to, or null if it has no version.
    const char *file;
    bool is_lazy; // the dynamic linker may put it off until its first call
} ImportedSymbol;

typedef struct {
    const char *file, *version;
} SymbolVersion;

// What a translation unit contains. Where its entries differ, the later value counts.
typedef enum { CONTENT_NONE, CONTENT_VARIABLES, CONTENT_UNKNOWN, CONTENT_KERNELS } UnitContent;

// Machine code or PTX for one target, such as sm_90 or compute_80.
typedef struct {
    const char *target;
    Version ptx;    // the version of its language, or 0
    bool is_unsure; // whether its unit has any kernel can't be told
} GpuCode;

// An ELF file, or a file of GPU code. It keeps only the symbols that may be those of a Library.
typedef struct {
    const char *name;    // in the package, such as lib/libtoy.a(init.o)
    const char **places; // the paths that lead to it, absolute, as once it is installed
    const char *archive; // the static library that it is a member of, or null
    bool is_object;      // it is yet to be linked
    bool is_program;
    bool is_x86;
    const char *soname;
    const char **needed;
    const char **run_path;
    bool passes_run_path_on;   // it has a DT_RPATH, which serves the libraries that it loads too
    SymbolVersion *versions;   // the symbol versions that it asks of other files
    const char **own_versions; // the symbol versions that it defines
    ImportedSymbol *imports;
    Table exports;
    bool has_dlsym;
    const Library **named;       // the libraries whose files or functions its strings name
    const Library **embedded;    // the libraries that are linked into it
    GpuCode **units;             // the code of each translation unit, but for those without kernels
    Version newest_ptx, toolkit; // of any unit, or 0; the toolkit is that of its machine code
    // These are set by judge/gpus.c.
    int ptx_release; // the first release that compiles its newest PTX, or -1
    int gpu_release; // the first release that runs its code on some GPU; see `gpu_reason`
    const char *gpu_reason;
} Binary;

// What the result of an audit rests on, from the least grave.
typedef enum {
    REMARK_UNSEEN,  // no audit can see this
    REMARK_WARNING, // it may load the wrong library
    REMARK_DOUBT,   // it has a need that can't be judged
    REMARK_FAULT,   // it won't run
    REMARK_UNREAD,  // bad input
} RemarkKind;

typedef struct {
    RemarkKind kind;
    const char *text;   // follows the name of a file
    const char **files; // to which it applies
} Remark;

// A symbol, a symbol version or a file name that only some releases have.
typedef struct {
    const char *name;
    const Binary *binary; // that asks for it
    ReleaseSet releases;
    bool is_lazy;
} Demand;

// What a package needs of one library.
typedef struct {
    Library *library;
    const char *name;      // as binaries ask for it; its stem, if they only import its symbols
    const Binary *bundled; // the package's own copy that they get, or null
    const Binary **users;
    Demand *demands;
    ReleaseSet named;    // the releases whose library has that name
    ReleaseSet releases; // those of them that meet every demand
    ReleaseSet loading;  // those of them that meet every demand that isn't lazy
} Need;

// How the package's code runs on one of NVIDIA's GPUs.
typedef struct {
    const char *name;
    // How many units have machine code for it, only PTX, and neither.
    size_t native, compiled, lacking;
    size_t doubtful; // those whose machine code may run on it
    Version ptx;     // the newest that the driver must compile
    int ptx_release; // the first that can, or -1
} GpuFit;

typedef struct {
    const char *path;
    bool is_one_file;
    Binary **binaries;
    size_t other_files;
    Table remarks; // by text

    Need **needs;
    int driver; // the oldest release of the driver that will do, or -1 if nothing tells
    const char **driver_reasons; // the names of the needs that set it
    Table targets;               // lists of Binary, by the name of a target that they have code for
    size_t unit_count;           // how many translation units have code for NVIDIA's GPUs
    GpuFit *gpus;
} Package;

// Whether anything in it points to one of the libraries. This loads no API.
bool uses_a_library(Library *const *libraries, const Binary *binary);

// Files with the same text share one remark.
void remark(Package *package, RemarkKind kind, const char *file, const char *pattern, ...)
    PRINTF_LIKE(4);
Remark **remarks_of(const Package *package, RemarkKind kind);
// Adds what was read into one package to another.
void add_package(Package *package, const Package *part);
// The names of its targets, with those of one kind together and in the order of their numbers.
const char **sorted_targets(const Package *package);
// "a, b, c and 5 more".
const char *list_some(const char *const *names);

#endif
