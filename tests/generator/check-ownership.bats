#!/usr/bin/env bats
# Where a name of the API means something of the project's own, and where it only seems to.

load check

unjudged() { check --format json . | jq -r '.summary.unjudged[] | "\(.first.file) \(.uses) \(.reason)"'; }

@test "members, parameters and pointers of the project's may have the API's names" {
    write loader.cpp <<'EOF'
#include <cuda.h>
struct Table {
    CUresult (CUDAAPI *cuCtxSetFlags)(unsigned);
    std::function<CUresult(void *)> cuGreenCtxDestroy;
    std::optional<int> cuFuncGetName(unsigned);
    Table();
    ~Table();
    operator int();
};
Table::Table() : cuCtxSetFlags(nullptr) {}
Table::~Table() { cuGreenCtxDestroy(0); }
Table::operator int() { return cuCtxSetFlags(0); }
template <class T> struct Box { int cuCtxFromGreenCtx(int); int open(); };
template <class T> int Box<T>::open() { return cuCtxFromGreenCtx(0); }
void take(bool cuGreenCtxCreate, void *cuCtxFromGreenCtx) {}
struct Unrelated { int field; int go() { return cuCtxSetFlags(0); } }; // !! missing-guard 12.0-12.0
EOF
    write shadows.cpp <<'EOF'
#include <cuda_runtime_api.h>
cudaDeviceProp prop;
std::map<int, cudaDeviceProp> by_device;
int bound(Pair pair) { auto [index, prop] = pair; return prop.clockRate; }
int captured(Info info) { return [prop = info] { return prop.clockRate; }(); }
int mapped() { return by_device[0].clockRate; } // !! no-upper-bound 13.0-13.2
EOF
    finds_marked
}

@test "an expression that is spelled like a declaration declares nothing" {
    write uses.c <<'EOF'
#include <Python.h>
#include <cuda.h>
int a(int m) { return m & CU_MEM_HANDLE_TYPE_FABRIC; }                 // !! missing-guard 12.0-12.2
int b(int m) { return m ? 0 : m & CU_MEM_HANDLE_TYPE_FABRIC; }         // !! missing-guard 12.0-12.2
void c(int m) { int list[] = {m & CU_MEM_HANDLE_TYPE_FABRIC, 0}; }     // !! missing-guard 12.0-12.2
int d(int m) { return m && cuCtxSetFlags(0) == CUDA_SUCCESS; }         // !! missing-guard 12.0-12.0
void e(void) { Py_BEGIN_ALLOW_THREADS cuCtxSetFlags(0); }              // !! missing-guard 12.0-12.0
EOF
    finds_marked
}

@test "a stand-in counts only in the releases that compile it" {
    write early.c <<'EOF'
#include <cuda.h>
#if CUDA_VERSION < 12020
static int cuFuncGetName(const char **name, CUfunction function) { return 1; }
#endif
int a(void) { return cuFuncGetName(0, 0); } // !! guard-too-low 12.2-12.2
EOF
    finds_marked
}

@test "a stand-in that the use may not see leaves it unjudged" {
    local use='int use(void) { return cuCtxSetFlags(0); }'
    printf '#include <cuda.h>\nnamespace mine { int cuCtxSetFlags(int); }\n%s\n' "$use" >namespace.cpp
    printf '#include <cuda.h>\n#ifdef _WIN32\nint cuCtxSetFlags(int);\n#endif\n%s\n' "$use" >windows.c
    write third_party/stubs.h <<<'int cuGreenCtxDestroy(void *);'
    write unrelated.c <<<'int destroy(void) { return cuGreenCtxDestroy(0); }'
    assert_same "$(unjudged)" "namespace.cpp 3 that may mean a stand-in of the project's own"
}

@test "Cython gets the API's names through the project's pxd files and headers" {
    write pkg/driver.pxd <<'EOF'
cdef extern from "wrapper.h":
    int cuCtxSetFlags(unsigned)
    int cuFuncGetName(char **, void *)
    int destroy "cuGreenCtxDestroy"(void *)
EOF
    write pkg/wrapper.h <<'EOF'
#include <cuda.h>
#if CUDA_VERSION < 12030
#define cuFuncGetName(name, function) 1
#endif
EOF
    write pkg/driver.pyx <<<'def name(): cuFuncGetName(NULL, NULL)'
    write pkg/user.pyx <<'EOF'
from pkg.driver cimport cuCtxSetFlags, cuFuncGetName
from pkg cimport driver
cdef extern from "cuda.h":
    """
    #if CUDA_VERSION < 12040
    #define cuCtxFromGreenCtx(context, green) 1
    #endif
    static int id(void) { return cuGreenCtxGetId(0, 0); } // !! missing-guard 12.0-12.9
    """
    int CUDA_VERSION
    int cuCtxFromGreenCtx(void *, void *)
def use():
    cuCtxFromGreenCtx(NULL, NULL)
    cuFuncGetName(NULL, NULL)
    driver.destroy(NULL)     # !! missing-guard 12.0-12.3
    if CUDA_VERSION >= 12010:
        cuCtxSetFlags(0)     # !! missing-guard 12.0-12.0
EOF
    finds_marked
}
