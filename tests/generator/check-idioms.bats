#!/usr/bin/env bats
# What check must understand in order to raise no false alarm. Beside most idioms stands a fault,
# which shows that the code was read and not merely hidden.

load check

@test "the project's own version macros, also from its headers and from -I and -D" {
    write include/kit/version.h <<'EOF'
#pragma once
#include <cuda.h>
#define KIT_ENCODE(a, b) ((a) * 1000 + (b) * 10)
#ifndef KIT_FROM
#define KIT_FROM(...) (CUDA_VERSION >= KIT_ENCODE(__VA_ARGS__))
#endif
#define KIT_HAS(feature) KIT_HAS_##feature
#if KIT_FROM(12, 4)
#define KIT_HAS_GREEN 1
#define KIT_ONLY(code) code
#else
#define KIT_HAS_GREEN 0
#define KIT_ONLY(code)
#endif
EOF
    write src/main.c <<'EOF'
#include <kit/version.h>
#if KIT_HAS(GREEN)
CUgreenCtx a;
CUctxCreateParams b; // !! guard-too-low 12.4-12.4
#endif
KIT_ONLY(CUgreenCtx c;)
KIT_ONLY(CUctxCreateParams d;) // !! guard-too-low 12.4-12.4
#if CUDA_VERSION >= NEEDED
CUgreenCtx e; // !! guard-too-low 12.3-12.3
#endif
EOF
    finds_marked -D NEEDED=12030
    run -0 check -D NEEDED=12040 --min 12.5 -I include src
    run -1 check -I include src
    assert_contains "$output" 'src/main.c:4:1: error'
    assert_contains "$output" '1 error and 0 warnings in 1 file'
}

@test "cuspec/has.h, also as a copy in the tree" {
    write cuspec/has.h <"$ROOT/out/compat/cuspec/has.h"
    write main.c <<'EOF'
#include "cuspec/has.h"
#if CUSPEC_HAS(cuGreenCtxCreate) && CUDA_VERSION >= 12000
CUgreenCtx a;
CUctxCreateParams b; // !! guard-too-low 12.4-12.4
#endif
#if CUSPEC_AT_LEAST(12, 5)
CUctxCreateParams c;
#endif
#if CUSPEC_HAS_FIELD(CUmemPoolProps, maxSize)
CUmemPoolProps d = {.maxSize = 1};
#endif
int in_code = CUSPEC_HAS(CU_MEM_HANDLE_TYPE_FABRIC);
EOF
    finds_marked
}

@test "a feature probe hides its branches, and a platform or an include guard doesn't" {
    write probes.c <<'EOF'
#include <cuda.h>
#include "late.h"
#include "one.h"
#ifdef HAVE_GREEN
CUgreenCtx a;
#else
void *b = cudaThreadExit;
#endif
#ifndef HAVE_FABRIC
#define HAVE_FABRIC 1
#endif
#if HAVE_FABRIC || __has_include(<green.h>) || CUDA_VERSION >= MIN_CUDA_VERSION
CUgreenCtx c;
#endif
#if defined(USE_ROCM) || CUDA_VERSION >= 12040
CUgreenCtx d;
CUctxCreateParams e; // !! guard-too-low 12.4-12.4
#endif
#if HAVE_GREEN || CUDA_VERSION >= 12030
CUgreenCtx f; // !! guard-too-low 12.3-12.3
#endif
#ifdef USE_CUDA
CUgreenCtx g; // !! missing-guard 12.0-12.3
#endif
#ifdef _WIN32
CUgreenCtx h; // !! missing-guard 12.0-12.3
#else
CUgreenCtx i; // !! missing-guard 12.0-12.3
#endif
#if 0
CUgreenCtx j; it's no code
#endif
EOF
    write late.h <<'EOF'
#include <stdlib.h>
#if !defined(LATE_H)
#define LATE_H
CUgreenCtx late; // !! missing-guard 12.0-12.3
#endif
#include <stdio.h>
EOF
    write one.h <<'EOF'
#ifndef ONE_H
#define ONE_H 1
CUgreenCtx one; // !! missing-guard 12.0-12.3
#endif
EOF
    finds_marked
}

@test "a version guard inside a probe or beside it is judged, and one around it is not" {
    write inner.cu <<'EOF'
#include <cuda.h>
#ifdef HAVE_GREEN
#if CUDA_VERSION >= 12030
CUgreenCtx a; // !! guard-too-low 12.3-12.3
#endif
#if CUDA_VERSION < 13000
CUgreenCtx b;
#endif
#if CUDA_VERSION < 13010
void *c = cudaThreadExit; // !! no-upper-bound 13.0-13.0
#endif
#endif
#if defined(ENABLE_GREEN) && CUDA_VERSION >= 12030
CUgreenCtx d; // !! guard-too-low 12.3-12.3
#endif
#if CUDA_VERSION >= 12030
#ifdef HAVE_GREEN
CUgreenCtx e;
#endif
#endif
#if __CUDA_ARCH__ >= 1000 && CUDA_VERSION >= 12030
CUgreenCtx f;
#endif
EOF
    finds_marked
}

@test "macros of the build that compare the release, and options that are asked for by pasting" {
    write built.c <<'EOF'
#include <cuda.h>
#define COMMA_IF_1 0,
#define SECOND(a, b, ...) b
#define PICK(maybe_comma) SECOND(maybe_comma 1, 0, 0)
#define ON_(value) PICK(COMMA_IF_##value)
#define ON(option) ON_(option)
#if ON(KIT_HAVE_CUDA) && KIT_CUDA_VERSION_GE(12, 3, 0)
CUgreenCtx a; // !! guard-too-low 12.3-12.3
#endif
#if KIT_CUDA_VERSION_GT(12, 3, 0)
CUgreenCtx in_a_later_update;
#endif
#if !ON(KIT_HAVE_OLD_TOOLKIT)
CUgreenCtx b;
#endif
EOF
    finds_marked
}

@test "a header is compiled where it is included" {
    write green.h <<'EOF'
CUgreenCtx a;
CUctxCreateParams b; // !! guard-too-low 12.4-12.4
EOF
    write main.c <<<$'#include <cuda.h>\n#if CUDA_VERSION >= 12040\n#include "green.h"\n#endif'
    finds_marked
}

@test "comments, strings and continued lines" {
    write text.cpp <<'EOF'
#include <cuda.h>
/* CUgreenCtx
#if 0 */ // CUgreenCtx \
CUgreenCtx
const char *a = "CUgreenCtx \" CUgreenCtx", b = '"', *c = u8R"x(" )" CUgreenCtx
#if 0
)x";
int d = 1'000; CUgreenCtx e; // !! missing-guard 12.0-12.3
  #  if CUDA_VERSION /* or later */ >= \
    12040
CUgreenCtx f;
#endif
EOF
    finds_marked
}

@test "branches that each open the same bracket" {
    write brackets.c <<'EOF'
#include <cuda_runtime.h>
struct Own { int clockRate; } prop;
void f(struct cudaDeviceProp prop) {
#if CUDART_VERSION >= 12040
    if (g(1,
#else
    if (h(
#endif
        2)) {
    }
#if CUDART_VERSION >= 12040
    if (a) {
#else
    if (b) {
#endif
    }
    use(prop.clockRate); // !! no-upper-bound 13.0-13.2
}
int g(void) { return prop.clockRate; }
EOF
    finds_marked
}

@test "a name that the project declares is not ours" {
    write compat.h <<'EOF'
#include <cuda.h>
#if CUDA_VERSION < 12030
typedef struct { char data[64]; } CUmemFabricHandle;
#define CU_MEM_HANDLE_TYPE_FABRIC 8
enum { CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED = 128 };
typedef void *CUgreenCtx;
#endif
static CUresult (*cuGreenCtxDestroy)(void *);
CUresult cuCtxSetFlags(unsigned flags);
struct Table { Function cuGreenCtxCreate; void load(); };
EOF
    write main.cpp <<'EOF'
#include "compat.h"
CUmemFabricHandle handle;
struct CUgreenCtx_st;
CUgreenCtx_st *ahead;
CUdevResourceDesc_st *behind; // !! missing-guard 12.0-12.3
CUgreenCtx context; // !! guard-too-low 12.3-12.3
int f(int cudaDevAttrHostNumaId, Table table) {
    cuGreenCtxDestroy(0), cuCtxSetFlags(0), table.cuGreenCtxCreate(), lazy::cuGreenCtxCreate();
    ::cuGreenCtxCreate(); // !! missing-guard 12.0-12.3
    return CU_MEM_HANDLE_TYPE_FABRIC + CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED +
           cudaDevAttrHostNumaId;
}
void Table::load() { cuGreenCtxCreate = 0; }
EOF
    write weak.c <<<$'int cuGreenCtxCreate() {}\n#define CUdevResource int\nCUdevResource a = cuGreenCtxCreate();'
    write other.c <<<'CUdevResource a; // !! missing-guard 12.0-12.3'
    write vendor/cuda.h <"$ROOT/out/include/cuda.h"
    finds_marked
}

@test "a stand-in counts only where its header is included" {
    stand_in() { printf '#include <cuda.h>\n#if CUDA_VERSION < %s\ntypedef void *CUgreenCtx;\n#endif\n' "$1"; }
    stand_in 12040 | write right/compat.h
    stand_in 12030 | write wrong/compat.h
    write right/a.c <<<$'#include "compat.h"\nCUgreenCtx a;'
    write wrong/a.c <<<$'#include "compat.h"\nCUgreenCtx a; // !! guard-too-low 12.3-12.3'
    write right/early.h <<<'CUgreenCtx b; // !! missing-guard 12.0-12.3'
    write right/b.c <<<$'#include "early.h"\n#include "compat.h"'
    write lone.h <<<'CUgreenCtx whatever_its_users_include;'
    finds_marked
}

@test "names behind scopes, attributes and decltype" {
    write scopes.cpp <<'EOF'
#include <cuda.h>
using Kind = CUmemAllocationHandleType;
enum class Own { CU_MEM_HANDLE_TYPE_FABRIC };
namespace lazy { CUresult cuCtxSetFlags(unsigned); }
struct [[nodiscard]] __attribute__((packed)) CUdevResource { int a; };
struct Table { decltype(&cuGreenCtxCreate) cuGreenCtxCreate; }; // !! missing-guard 12.0-12.3
void f(CUdevResource own) {
    use(Own::CU_MEM_HANDLE_TYPE_FABRIC, lazy::cuCtxSetFlags(0));
    use(Kind::CU_MEM_HANDLE_TYPE_FABRIC); // !! missing-guard 12.0-12.2
    use(CU_MEM_HANDLE_TYPE_FABRIC);       // !! missing-guard 12.0-12.2
    ::cuCtxSetFlags(0);                   // !! missing-guard 12.0-12.0
}
EOF
    finds_marked
}

@test "a list in a file of its own, with another macro for each #include" {
    write calls.inc <<<$'CALL(cuInit)\nCALL(cuCtxSetFlags) // !! missing-guard 12.0-12.0'
    write names.c <<<$'#define CALL(f) #f,\nconst char *names[] = {\n#include "calls.inc"\n};'
    write table.c <<<$'#define CALL(f) &f,\nvoid *table[] = {\n#include "calls.inc"\n};'
    finds_marked
    run -0 check names.c calls.inc
}

@test "a name without its library's prefix is not ours beside another vendor's header" {
    write ours.c <<<$'#include <cusparse.h>\ncsrsv2Info_t a; // !! no-upper-bound 12.0-13.2'
    write theirs.c <<<$'#include <cusparse.h>\n#include <hipsparse/hipsparse.h>\ncsrsv2Info_t a;'
    finds_marked
}

@test "Cython's IF on a version, on major and minor, and on tuples" {
    write guards.pyx <<'EOF'
"""cydriver.CUgreenCtx"""
from cuda.bindings cimport cydriver  # cydriver.CUgreenCtx
DEF RELEASE = (CUDA_CORE_BUILD_MAJOR, CUDA_CORE_BUILD_MINOR)
IF RELEASE >= (13, 1):
    cdef cydriver.CUdevWorkqueueResource a
ELIF (12, 3) <= RELEASE < (13,):
    cdef cydriver.CUgreenCtx b  # !! guard-too-low 12.3-12.3 => write: IF (CUDA_CORE_BUILD_MAJOR, CUDA_CORE_BUILD_MINOR) >= (12, 4):
ELSE:
    cdef cydriver.CUmemFabricHandle c  # !! missing-guard 12.0-12.2
IF CUDA_CORE_BUILD_MAJOR >= 12 and CUDA_CORE_BUILD_MINOR >= 4:  # !! major-and-minor 13.0-13.2
    cdef cydriver.CUgreenCtx d
IF HAVE_GREEN:
    cdef cydriver.CUgreenCtx e
IF not CUDA_VERSION < 12040: cdef cydriver.CUgreenCtx f
cdef cydriver.CUgreenCtx g  # !! missing-guard 12.0-12.3
EOF
    write folded.pyx <<'EOF'
from cuda.bindings cimport cydriver
def f(flag):
    if flag:
        pass
    elif OUR_CUDA_VERSION >= 12040:
        cydriver.cuGreenCtxDestroy(NULL)
    elif flag > 1:
        cydriver.cuCtxSetFlags(0)  # !! missing-guard 12.0-12.0 => write: IF OUR_CUDA_VERSION >= 12010:
    if cydriver.CUDA_VERSION >= 12040:
        cydriver.cuGreenCtxDestroy(NULL)  # !! missing-guard 12.0-12.3
EOF
    finds_marked
}

@test "a name in Cython is ours if it is cimported, or extern from an API's header" {
    write module.pxd <<'EOF'
cimport cuda.bindings.cydriver as drv
from cuda.bindings.cyruntime cimport cudaDeviceProp as Props
cdef class Device:
    cdef Props props
EOF
    write externs.pxi <<'EOF'
cdef extern from "cuda.h" nogil:
    int cuCtxSetFlags(unsigned int flags)
    int cuGreenCtxCreate()
cdef extern from "compat.h":
    int cuGreenCtxDestroy(void *context)
EOF
    write module.pyx <<'EOF'
from cuda.bindings import driver
include "externs.pxi"
cdef class Device:
    def f(self):
        driver.cuGreenCtxCreate(), cuGreenCtxDestroy(NULL), CUgreenCtx
        cuCtxSetFlags(0)  # !! missing-guard 12.0-12.0
        drv.CUmemAllocationHandleType.CU_MEM_HANDLE_TYPE_FABRIC  # !! missing-guard 12.0-12.2
        return self.props.clockRate  # !! no-upper-bound 13.0-13.2
EOF
    write star.pyx <<'EOF'
from cuda.bindings.cynvrtc cimport *
def nvrtcGetNVVM():
    nvrtcGetPCHHeapSize(NULL)  # !! missing-guard 12.0-12.6
nvrtcGetNVVM()
EOF
    finds_marked
}
