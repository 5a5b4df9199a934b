#!/usr/bin/env bats
# A program pays for the calls that it makes: with the archive, and with the sources of --function.

load helpers
load fixtures/loader/suite

ARCHIVE=$ROOT/build/lib/libcuspec-loader.a

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    printf '%s\n' 12.2 13.0 | for_each build_driver
}

# program EXPRESSION ARG...: returns it.
program() {
    printf '#include <cuda.h>\n#include <cuspec_loader.h>\nint main(void) { return %s; }\n' "$1" >main.c
    cc -O2 -Wall -Wextra -Werror main.c "${@:2}" -ldl
}

bytes_in() { find "$@" -type f -exec cat {} + | wc -c; }

@test "with the archive, a program of two calls is under 50 kB" {
    for call in 'cuDriverGetVersion(&(int){0})' 'cuGreenCtxDestroy(0)' 'cuMemcpyHtoD(0, 0, 0)' \
        'cuCtxCreate(&(CUcontext){0}, 0, 0, 0)'; do
        program "cuInit(0) || $call" -I"$ROOT/out/include" -I"$LOADER" "$ARCHIVE"
        (($(bytes_in a.out) < 50000))
        on 13.0 ./a.out
    done
}

@test "in the archive, the cap and the status reach every part" {
    program 'cuGreenCtxDestroy(0) || (cuspec_loader_cap(12020), cuGreenCtxDestroy(0) != 801) ||
        cuCtxCreate(&(CUcontext){0}, 0, 4, 7) || CUSPEC_LOADER_STATUS(cuCtxCreate) != CUSPEC_FALLBACK' \
        -I"$ROOT/out/include" -I"$LOADER" "$ARCHIVE"
    run -0 on 13.0 ./a.out
    assert_contains "$output" 'cuCtxCreate_v2(4, 7)'
}

@test "--function gives two calls under 60 kB of source, which needs nothing else" {
    "$CUSPEC" gen --function cuInit,cuCtxCreate --only include,loader --out copied
    (($(bytes_in copied) < 60000))
    run -1 grep -rw cuMemAlloc copied
    program 'cuInit(0) || cuCtxCreate(&(CUcontext){0}, 0, 4, 7)' -Icopied/{include,loader} copied/loader/*.c
    run -0 on 12.2 ./a.out
    assert_contains "$output" 'cuCtxCreate_v2(4, 7)'
}

# links_alone FUNCTION
links_alone() {
    "$CUSPEC" gen --function "$1" --only include,loader --out "$1"
    find "$1/loader" -name '*.c' -print0 | xargs -0 cc -shared -fPIC -Wall -Wextra -Werror -Wl,-z,defs \
        -o "$1/loader.so" -ldl
}

@test "--function brings all that a fallback needs, of any API" {
    printf '%s\n' cuMemcpyBatchAsync cuGetErrorName cuGetProcAddress cuGreenCtxStreamCreate cudaMemcpyBatchAsync \
        nvmlDeviceGetComputeRunningProcesses nvJitLinkCreate nvrtcGetErrorString | for_each links_alone
}

@test "--function takes a symbol, adds to --family, and refuses what isn't there" {
    "$CUSPEC" gen --function cuCtxCreate_v2 --family errors --only loader --out .
    grep -w cuCtxCreate_v2 loader/entries.c
    grep -w cuGetErrorName loader/entries.c
    run -1 grep -w cuCtxCreate_v4 loader/entries.c
    run -2 "$CUSPEC" gen --function cuInit,cuInti --out none
    assert_contains "$output" $'unknown function \'cuInti\'\n  hint: did you mean \'cuInit\'?'
    run -2 "$CUSPEC" gen --function cuGreenCtxCreate --release 12.2 --out none
    assert_contains "$output" $'there is no cuGreenCtxCreate in 12.2\n  hint: it is in 12.4 and later'
    run -2 "$CUSPEC" gen --function CUresult --out none
    [[ ! -e none ]]
}

@test "a program calls an old entry point on purpose, with any headers" {
    for headers in "$ROOT/out/include" "$(toolkit 11.8)" "$(toolkit 13.0)"; do
        program 'CUSPEC_LOADER_ENTRY(cuCtxCreate_v2)(&(CUcontext){0}, 4, 7)' -I"$headers" -I"$LOADER" "$ARCHIVE"
        run -0 on 13.0 ./a.out
        assert_contains "$output" 'cuCtxCreate_v2(4, 7)'
    done
    c++ -fsyntax-only -Wall -Wextra -Werror -I"$(toolkit 13.0)" -I"$LOADER" -x c++ - <<'END'
#include <cuda.h>
#include <cuspec_loader.h>
CUresult create(CUcontext *context) { return CUSPEC_LOADER_ENTRY(cuCtxCreate_v2)(context, 0, 0); }
END
}

@test "it links beside a shared library that needs libcuda, where there is no driver" {
    "$CUSPEC" gen --function cuInit --only include,loader --out .
    echo 'int cuInit(unsigned); int start(void) { return cuInit(0); }' |
        cc -shared -fPIC -x c - -x none "$BUILT/13.0/libcuda.so.1" -o libuser.so
    local both='cuInit(0) || ({ int start(void); start(); })'
    program "$both" -Iinclude -Iloader loader/*.c ./libuser.so
    [[ $(on 13.0 ./a.out | grep -c cuInit) == 2 ]]
    program "$both" -Iinclude -Iloader -fPIC -DCUSPEC_LOADER_IN_PROGRAM loader/*.c ./libuser.so
    program "$both" -Iinclude -Iloader "$ARCHIVE" ./libuser.so -Wl,-rpath-link,"$ROOT/build/lib"
    [[ $(on 13.0 ./a.out | grep -c cuInit) == 2 ]]
}
