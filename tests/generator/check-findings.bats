#!/usr/bin/env bats
# Each kind of finding, with the releases that it hurts and the guard to write.

load check

@test "each reported fault is found, and its corrected twin is clean" {
    local file min cases
    for file in "$FIXTURES"/check/cases/*/*.txt; do
        install -D -m 644 "$file" "$(basename "${file%/*}")/$(basename "$file" .txt)"
    done
    for min in 12.0 12.4; do
        mapfile -t cases < <(awk -v min="$min" '$2 == min { print $1 }' "$FIXTURES/check/cases/expected.txt")
        run -1 check --min "$min" --format json "${cases[@]}"
        assert_same "$(jq -r '.findings[] | . as $f | .places[]
            | [(.file | sub("/bad.*"; "")), .line, $f.rule, $f.name, $f.releases[0, -1]] | join(" ")' <<<"$output")" \
            "$(awk -v min="$min" '$2 == min { print $1, $3, $4, $5, $6, $7 }' "$FIXTURES/check/cases/expected.txt")"
    done
}

@test "a name of any kind and any API, where a release lacks it" {
    write names.c <<'EOF'
#include <cuda.h>
#include <cuda_runtime.h>
#include <nvrtc.h>
CUgreenCtx type;                       // !! missing-guard 12.0-12.3 => write: #if CUDA_VERSION >= 12040
struct CUdevResource_st tag;           // !! missing-guard 12.0-12.3
struct CUdevResource_st *incomplete;
int macro = CU_MEM_CREATE_USAGE_HW_DECOMPRESS; // !! missing-guard 12.0-12.6
void *rtc = nvrtcGetPCHHeapSize;       // !! missing-guard 12.0-12.6
void *gone = cudaThreadSynchronize;    // !! no-upper-bound 13.0-13.2
#if CUDA_VERSION >= 12020
void *low = cuGreenCtxCreate;          // !! guard-too-low 12.2-12.3
void *window = cuGraphAddNode_v2;      // !! guard-too-low 12.2-12.2
#else
void *other = cuCtxSetFlags;           // !! missing-guard 12.0-12.0
#endif
#if CUDA_VERSION / 1000 >= 13
CUdevWorkqueueResource queue;          // !! major-only-guard 13.0-13.0
#elif CUDA_VERSION > 12030
void *old = nvrtcGetNVVM;
#endif
#if CUDA_VERSION >= 12010
void *removed = nvrtcGetNVVM;          // !! no-upper-bound 13.0-13.2 => write: #if CUDA_VERSION < 13000
#endif
EOF
    finds_marked
}

@test "a field, through variables, parameters, members, typedefs, casts and initialisers" {
    write state.h <<'EOF'
#include <cuda_runtime.h>
typedef struct cudaDeviceProp Props;
using Alias = cudaDeviceProp;
struct Device { Props props; int clockRate; };
struct State { Device *devices[8]; union { cudaDeviceProp inner; }; int speed(); };
extern cudaDeviceProp global;
EOF
    write fields.cpp <<'EOF'
#include "state.h"
int f(const cudaDeviceProp &ref, Props *pointer, State state, void *any) {
    Alias first, second;
    use(ref.clockRate);                      // !! no-upper-bound 13.0-13.2
    use(pointer->hostNumaId);                // !! missing-guard 12.0-12.9
    use((*pointer).clockRate);               // !! no-upper-bound 13.0-13.2
    use(second.clockRate);                   // !! no-upper-bound 13.0-13.2
    use(global.clockRate);                   // !! no-upper-bound 13.0-13.2
    use(state.devices[g(1)]->props.clockRate); // !! no-upper-bound 13.0-13.2
    use(state.inner.clockRate);              // !! no-upper-bound 13.0-13.2
    use(((Props *)any)->clockRate);          // !! no-upper-bound 13.0-13.2
    use(static_cast<Props *>(any)->clockRate); // !! no-upper-bound 13.0-13.2
    use(offsetof(cudaDeviceProp, clockRate)); // !! no-upper-bound 13.0-13.2
    cudaMemPoolProps pool = {.maxSize = 1};  // !! missing-guard 12.0-12.1
    use(state.devices[0]->clockRate, unknown.clockRate, make().clockRate, ref.major);
    { Device ref; use(ref.clockRate); }
    for (auto &global : all) { use(global.clockRate); }
}
int State::speed() { return inner.clockRate; } // !! no-upper-bound 13.0-13.2
int g(Device *pointer) { return pointer->clockRate + first.clockRate; }
#if CUDART_VERSION < 13000
cudaDeviceProp
#else
Device
#endif
either;
int h() { return either.clockRate; }
EOF
    finds_marked
}

@test "a call whose arguments fit only some releases" {
    write calls.c <<'EOF'
#include <cuda.h>
#include <cuda_runtime.h>
#define TRY(function, list) if (function list) abort()
#define TIMED(function, ...) function(__VA_ARGS__)
#define create cuCtxCreate
#define BOTH 0, 0
struct Job { CUdevice device; CUmemLocation at; };
void f(CUcontext *c, struct Job *job) {
    cuCtxCreate(c, g(1, 2), 0);          // !! signature-changed 13.0-13.2 => write: #if CUDA_VERSION < 13000
    cuCtxCreate(c, NULL, 0, 0);          // !! signature-changed 12.0-12.9 => write: #if CUDA_VERSION >= 13000
    TRY(cuCtxCreate, (c, 0, 0));         // !! signature-changed 13.0-13.2
    TIMED(cuCtxCreate, c, 0, 0);         // !! signature-changed 13.0-13.2
    create(c, 0, 0);                     // !! signature-changed 13.0-13.2
    cuMemAdvise(0, 0, 0, job->device);   // !! signature-changed 13.0-13.2
    cuMemAdvise(0, 0, 0, CU_DEVICE_CPU); // !! signature-changed 13.0-13.2
    cuMemAdvise(0, 0, 0, job->at);       // !! signature-changed 12.0-12.9
    cuMemAdvise(0, 0, 0, (CUmemLocation){0, 0}); // !! signature-changed 12.0-12.9
    cudaGraphInstantiate(0, 0, 0, 0, 0); // !! signature-changed 12.0-13.2
    cuMemAdvise(0, 0, 0, where());
    cuCtxCreate(c, BOTH);                // !! signature-changed 13.0-13.2
    cuCtxCreate(c);
    cuCtxCreate(c,
#if CUDA_VERSION >= 13000
                NULL,
#endif
                0, 0);
}
EOF
    write overloads.cpp <<'EOF'
typedef int *Edges;
void f(size_t count, Edges edges) {
    cudaStreamUpdateCaptureDependencies(a, b, count, 0); // !! signature-changed 13.0-13.2
    cudaStreamUpdateCaptureDependencies(a, b, 1, 0); // !! signature-changed 13.0-13.2
    cudaStreamUpdateCaptureDependencies(a, b, edges, 0);
    cudaGraphInstantiate(a, b, c, d, e);
    cudaGraphInstantiate(a, b);
    cuCtxCreate(c, pick<1, 2>(), 0);
    cudaGraphExecUpdate(a, b, c, d);     // !! signature-changed 12.0-13.2
}
EOF
    write overloads.cu <<<'void f() { cudaGraphExecUpdate(a, b, c, d); }'
    finds_marked
}

@test "a name that a macro pastes together, or has in its body or its arguments" {
    write macros.c <<'EOF'
#include <cuda.h>
#define CALL(call) check(pfn_##call)
#define NAME(word) #word
#define LOW cuCtxSetFlags                     // !! missing-guard 12.0-12.0
#define GUARDED cuGreenCtxCreate
#define UNUSED cuGreenCtxDestroy
#define ATTRIBUTE(name) CU_DEVICE_ATTRIBUTE_##name
void f(void) {
    LOW(0);
    ATTRIBUTE(HOST_NUMA_ID);                  // !! missing-guard 12.0-12.1
    CALL(cuGreenCtxCreate(0));
    CALL(cuFoo(CU_MEM_HANDLE_TYPE_FABRIC));   // !! missing-guard 12.0-12.2
    puts(NAME(cuGreenCtxCreate));
    UNSEEN_LOOKUP(cuGreenCtxCreate);
    UNSEEN_CHECK(cuGreenCtxCreate(0));        // !! missing-guard 12.0-12.3
#if CUDA_VERSION >= 12040
    GUARDED(0);
#endif
}
EOF
    finds_marked
}

@test "the preprocessor is asked about what is no macro" {
    write asks.c <<'EOF'
#include <cuda.h>
#ifdef cuCtxSetFlags          // !! ifdef-on-non-macro 12.1-13.2 => write: #if CUDA_VERSION >= 12010
#elif defined(CUgreenCtx)     // !! ifdef-on-non-macro 12.4-13.2
#endif
#ifndef CU_MEM_HANDLE_TYPE_FABRIC // !! ifdef-on-non-macro 12.3-13.2 => write: #if CUDA_VERSION < 12030
#endif
#if CUDA_ERROR_NOT_READY == 600 // !! ifdef-on-non-macro 12.0-13.2 => remove the test: every release in the range has it
#endif
#ifdef CU_MEM_CREATE_USAGE_HW_DECOMPRESS
int macro = CU_MEM_CREATE_USAGE_HW_DECOMPRESS;
#endif
#ifdef cuMemAlloc
#endif
#ifndef CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID
#define CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID 134
#endif
#ifdef cuInit
#undef cuInit
#endif
EOF
    finds_marked
}

@test "a wrongly encoded version, and major and minor that are each tested with >=" {
    write versions.cu <<'EOF'
#include <cuda.h>
#define FROM(a, b) (CUDA_VERSION >= (a) * 1000 + (b) * 100)
#if CUDA_VERSION >= 12400 // !! bad-version-constant 12.4-12.9 => write: #if CUDA_VERSION >= 12040
#endif
#if 1204 > CUDART_VERSION // !! bad-version-constant 12.0-12.3 => write 12040
#endif
int late = CUDA_VERSION >= 120800; // !! bad-version-constant 12.8-13.2
#if CUDA_VERSION >= 12070 || CUDA_VERSION == 11030 || CUDA_VERSION <= 12999 || CUDA_VERSION > 100000
#endif
#if OTHER_CUDA_VERSION >= 120800
#endif
EOF
    write parts.cu <<'EOF'
#if __CUDACC_VER_MAJOR__ >= 12 && __CUDACC_VER_MINOR__ >= 4 // !! major-and-minor 13.0-13.2 => write: #if __CUDACC_VER_MAJOR__ > 12 || (__CUDACC_VER_MAJOR__ == 12 && __CUDACC_VER_MINOR__ >= 4)
#endif
#if CUDART_VERSION / 1000 >= 12 && CUDART_VERSION % 1000 / 10 >= 1 // !! major-and-minor 13.0-13.0
#endif
#if __CUDACC_VER_MAJOR__ > 12 || (__CUDACC_VER_MAJOR__ >= 12 && __CUDACC_VER_MINOR__ >= 4)
#endif
#if __CUDACC_VER_MAJOR__ >= 12 && __CUDACC_VER_MINOR__ >= 0
#endif
EOF
    finds_marked
}

@test "a fault that only a future release will show" {
    write future.cu <<'EOF'
#if __CUDACC_VER_MAJOR__ >= 19 && __CUDACC_VER_MINOR__ >= 1
#elif CUDART_VERSION >= 19100
#endif
EOF
    run -1 "$CUSPEC" check future.cu
    assert_contains "$output" '20.0 counts as older than 19.1; this goes wrong in a future release'
    assert_contains "$output" 'hint: write 19010'
}

@test "a version macro that is not defined yet, or not in this file at all" {
    local test=$'#if CUDA_VERSION >= 12040' end=$'\n#endif'
    write early.c <<<"$test // !! version-macro-undefined 12.4-13.2 => include <cuda.h> before this line$end
#include <cuda.h>"
    write wrong.c <<<"#include <stdio.h>
#include <cuda_runtime.h>
$test // !! wrong-version-macro 12.4-13.2 => test CUDART_VERSION, or include <cuda.h>$end"
    write implicit.cu <<<"$test // !! wrong-version-macro 12.4-13.2$end"
    write host.cpp <<<"#include <cuda.h>
#if __CUDACC_VER_MAJOR__ >= 13 // !! wrong-version-macro 13.0-13.2 => test CUDA_VERSION$end"
    write has-late.c <<<"#include <cuda_runtime.h>
#include <cuspec/has.h>
$test // !! wrong-version-macro 12.4-13.2$end"
    write has.c <<<"#include <cuspec/has.h>"$'\n'"$test$end"
    write unseen.c <<<"#include <cublas_v2.h>"$'\n'"$test$end"
    write typedefs.c <<<"#include <cudaTypedefs.h>"$'\n'"$test$end"
    write once.c <<<$'#ifndef CUDA_VERSION\n#include <cuda.h>\n#endif\n'"$test$end"
    write alone.h <<<"$test$end"
    write cautious.c <<<"#if defined(CUDA_VERSION) && CUDA_VERSION >= 12040$end"
    write both.cpp <<<"#if defined(__CUDACC__) && __CUDACC_VER_MAJOR__ >= 13$end"
    finds_marked
}

@test "the guard to write is in the file's idiom" {
    write call.c <<'EOF'
#include <cuda.h>
#define KIT(a, b) (CUDA_VERSION >= a * 1000 + b * 10)
#if KIT(12, 1)
CUgreenCtx a;                 // !! guard-too-low 12.1-12.3 => write: #if KIT(12, 4)
void *b = nvrtcGetNVVM;       // !! no-upper-bound 13.0-13.2 => write: #if !KIT(13, 0)
#endif
EOF
    write has.c <<'EOF'
#include <cuspec/has.h>
#if CUSPEC_HAS(cuCtxSetFlags)
CUgreenCtx a;                 // !! guard-too-low 12.1-12.3 => write: #if CUSPEC_HAS(CUgreenCtx)
CUmemPoolProps b = {.maxSize = 1}; // !! guard-too-low 12.1-12.1 => write: #if CUSPEC_HAS_FIELD(CUmemPoolProps, maxSize)
#endif
EOF
    write runtime.c <<'EOF'
#include <cuda_runtime.h>
void *a = nvrtcGetPCHHeapSize; // !! missing-guard 12.0-12.6 => write: #if CUDART_VERSION >= 12080
EOF
    write nvrtc.c <<'EOF'
#include <nvrtc.h>
void *a = nvrtcGetPCHHeapSize; // !! missing-guard 12.0-12.6 => write, after #include <cuda.h>: #if CUDA_VERSION >= 12080
EOF
    finds_marked
}

@test "a line with no guard is not said to have a bad one" {
    write bare.c <<'EOF'
#include <cuda_runtime_api.h>
void f(struct cudaGraphNodeParams *node, struct cudaDeviceProp *device) {
    node->conditional.size = 1;  // !! missing-guard 12.2-12.2
    device->clockRate = 1;       // !! no-upper-bound 13.0-13.2
#if CUDART_VERSION >= 12010
    node->conditional.size = 1;  // !! guard-too-low 12.2-12.2
#endif
}
EOF
    finds_marked
    run -1 check .
    assert_contains "$output" ".clockRate' doesn't exist in 13.0 to 13.2, and no guard sets an upper bound"
}

@test "a hint for one part of a condition spares the rest" {
    write parts.cu <<'EOF'
#include <cuda.h>
#if CUDA_VERSION >= 11200 // !! bad-version-constant 11.8-11.8 => remove the test: every release in the range has it
#endif
#if CUDA_VERSION >= 11200 && CUDA_VERSION < 13000 // !! bad-version-constant 11.8-11.8 => write 11020
#endif
#if !defined(USE_ROCM) && CUDA_VERSION >= 12400 // !! bad-version-constant 12.4-12.9 => write 12040
#endif
int late = CUDA_VERSION >= 12400; // !! bad-version-constant 12.4-12.9 => write 12040
#if defined(_WIN32) && defined(CUgreenCtx) // !! ifdef-on-non-macro 12.4-13.2 => write, for this part of the condition: #if CUDA_VERSION >= 12040
#endif
#if defined(_WIN32) && defined(CUDA_SUCCESS) // !! ifdef-on-non-macro 11.8-13.2 => take this part of the condition as settled: every release in the range has it
#endif
#if defined(_WIN32) && CUDA_VERSION / 1000 >= 12 && CUDA_VERSION % 1000 / 10 >= 1 // !! major-and-minor 13.0-13.0 => write, for this part of the condition: #if CUDA_VERSION >= 12010
#endif
EOF
    finds_marked --min 11.8
}
