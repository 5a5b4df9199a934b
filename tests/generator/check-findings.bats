#!/usr/bin/env bats
# Each kind of finding, with the releases that it hurts and the guard to write.

load check

@test "each reported fault is found, and its corrected twin is clean" {
    local file name min
    for file in "$FIXTURES"/check/cases/*/*.txt "$FIXTURES"/check/cases/*/.*.txt; do
        install -D -m 644 "$file" "$(basename "${file%/*}")/$(basename "$file" .txt)"
    done
    grep -v '^#' "$FIXTURES/check/cases/expected.txt" | tr -s ' ' >expected
    cut -d ' ' -f 1,2 expected | uniq | while read -r name min; do
        check --min "$min" --format json "$name" | jq -r --arg min "$min" '.findings[] | . as $f | .places[]
            | [(.file | sub("/bad.*"; "")), $min, .line, $f.rule, $f.name, $f.releases[0, -1]] | join(" ")'
    done >found
    diff expected found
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

@test "a field, through auto, functions, containers, bases, and files that name nothing of the API" {
    write device.h <<'EOF'
#include <cuda_runtime.h>
namespace gpu { cudaDeviceProp *current(); }
struct Base { cudaDeviceProp props; std::vector<cudaDeviceProp> all; };
EOF
    write pool.h <<<$'#include "device.h"\nstruct Pool : public Base { int speed(); };'
    write far.cpp <<'EOF'
#include "pool.h"
int Pool::speed() { return props.clockRate; }  // !! no-upper-bound 13.0-13.2
int f(std::unique_ptr<Pool> pool, std::map<int, Pool> others) {
    auto *one = gpu::current();
    use(one->clockRate);                       // !! no-upper-bound 13.0-13.2
    use(gpu::current()->clockRate);            // !! no-upper-bound 13.0-13.2
    use(pool->all[0].clockRate);               // !! no-upper-bound 13.0-13.2
    use(pool->all.back().clockRate);           // !! no-upper-bound 13.0-13.2
    for (const auto &each : pool->all)
        use(each.clockRate);                   // !! no-upper-bound 13.0-13.2
    auto sum = gpu::current() + offset(), other = make();
    use(pool->all.clockRate, others[0].clockRate, sum.clockRate, other.clockRate);
}
EOF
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
