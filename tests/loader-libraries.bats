#!/usr/bin/env bats
# The loaders of the runtime and the other libraries: alone and together, and where they look
# for their library.

load helpers

ARCHIVES=$ROOT/build/lib
STRICT=(-Wall -Wextra -Werror)

loaders() { find "$ROOT/out/loader" -mindepth 1 -type d -printf '%f\n' | sort; }

# fragment FOLDER FUNCTION,... [OPTION...]
fragment() { "$CUSPEC" gen --function "$2" --only include,loader,stub --out "$1" "${@:3}"; }

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    fragment small cudaRuntimeGetVersion,cudaGetDeviceCount
    sh small/stub/runtime/build.sh 12 12.4
    sh small/stub/runtime/build.sh 13 13.0
    cat >version.c <<'END'
#include <cuda_runtime_api.h>
#include <cuspec_runtime_loader.h>
#include <stdio.h>
int main(int count, char **paths) {
    for (int i = 1; i < count; i++) {
        const char *why = cuspec_runtime_loader_open(paths[i]);
        puts(why ? why : "opened");
    }
    int version = -1, result = cudaRuntimeGetVersion(&version);
    const char *why = cuspec_runtime_loader_error();
    printf("%d %d %s\n", result, version, why ? why : "fine");
}
END
    cc -DCUSPEC_RELEASE=12040 -Ismall/{include,loader/runtime} version.c small/loader/runtime/*.c -ldl -o version
}

setup() {
    BUILT=$BATS_FILE_TMPDIR
    cd "$BATS_TEST_TMPDIR" || return
}

@test "each API that has a shared library has a loader" {
    diff <(loaders) <(
        for table in "$ROOT"/out/stub/*/sonames.txt; do basename "${table%/*}"; done |
            grep -vx -e driver -e nvptxcompiler
    )
}

# has_no_warning 'API RELEASE'
has_no_warning() {
    local api=${1% *} release=${1#* } compiler
    grep -q "^$release " "$ROOT/out/stub/$api/sonames.txt" || return 0
    for compiler in gcc clang; do
        "$compiler" -std=c11 -O2 -fPIC "${STRICT[@]}" -DCUSPEC_RELEASE="$(encoded "$release")" \
            -I"$ROOT/out/include" -fsyntax-only "$ROOT/out/loader/$api"/*.c || return
    done
}

@test "gcc and clang give no warning" {
    for release in $(sample 1 "$(newest_release)" "$(releases | head -n 1)"); do
        loaders | sed "s/$/ $release/"
    done | for_each has_no_warning
}

@test "build.sh takes the runtime's headers from beside it, whatever the system has" {
    mkdir system
    echo '#error another toolkit' >system/cuda_runtime.h
    C_INCLUDE_PATH=$PWD/system CFLAGS=-O0 sh "$ROOT/out/loader/curand/build.sh" curand.a
    nm curand.a | grep ' T curandGetVersion$'
}

@test "all of them link into one shared library, which has the stubs' symbols and exports none" {
    cc -shared -Wl,-z,defs,--whole-archive "$ARCHIVES"/libcuspec*-loader.a -Wl,--no-whole-archive -ldl -o all.so
    [[ -z $(nm --dynamic --defined-only all.so) ]]
    for stub in "$ARCHIVES"/lib*.so; do
        [[ $stub == *nvptxcompiler* ]] || nm --dynamic --defined-only "$stub" >>stubs
    done
    grep -w cublasSgemm_v2 stubs
    run -0 comm -23 <(awk '$2 == "T" { sub(/@.*/, "", $3); print $3 }' stubs | sort) \
        <(nm --defined-only --just-symbols all.so | sort)
    [[ -z $output ]]
}

@test "with no library at all, each kind of result tells so, and the headers work together in C++" {
    {
        printf '#include "%s"\n' "$ROOT"/out/loader/{,*/}cuspec_*.h
        cat "$FIXTURES/loader/no-libraries.cpp"
    } >main.cpp
    c++ "${STRICT[@]}" -I"$ROOT"/out/{include,include/{nvml,cublas,cufile,nvjitlink}} \
        main.cpp "$ARCHIVES"/libcuspec*-loader.a -ldl
    env CUSPEC_{RUNTIME,NVML,CUBLAS,CUFILE,NVJITLINK}_LOADER_PATH=/no/such/library ./a.out
}

@test "the runtime's loader opens its own major by name, and not another" {
    [[ $(LD_LIBRARY_PATH=$BUILT/13:$BUILT/12 "$BUILT/version") == '0 12040 fine' ]]
    mkdir none && touch none/libcudart.so.12
    [[ $(LD_LIBRARY_PATH=$BUILT/13:none "$BUILT/version") == '303 0 none/libcudart.so.12: file too short' ]]
}

@test "a path from the environment is taken, but not for another major, whatever its name" {
    [[ $(CUSPEC_RUNTIME_LOADER_PATH=$BUILT/12/libcudart.so "$BUILT/version") == '0 12040 fine' ]]
    cp "$BUILT/13/libcudart.so" libcudart.so.12
    [[ $(CUSPEC_RUNTIME_LOADER_PATH=./libcudart.so.12 LD_LIBRARY_PATH=$BUILT/12 "$BUILT/version") == \
        '303 0 the library is libcudart.so.13, but this program needs libcudart.so.12' ]]
    [[ $(CUSPEC_RUNTIME_LOADER_PATH='' LD_LIBRARY_PATH=$BUILT/12 "$BUILT/version") == '0 12040 fine' ]]
}

@test "a renamed copy, as in a Python wheel, is taken only if it is of the program's major" {
    for major in 12 13; do
        cc -shared -fPIC -I"$BUILT/small/include" -DCUSPEC_RELEASE="${major}000" \
            -Wl,-soname,"libcudart-1a2b3c4d.so.$major" "$BUILT"/small/stub/runtime/*.c -o "$major.so"
    done
    run -0 "$BUILT/version" ./13.so ./12.so
    diff - <(echo "$output") <<'END'
the library is libcudart-1a2b3c4d.so.13, but this program needs libcudart.so.12
opened
0 12000 fine
END
}

@test "the program can try several paths, and wins over the environment" {
    CUSPEC_RUNTIME_LOADER_PATH=/no/such run -0 "$BUILT/version" ./missing "$BUILT"/{13,12,12}/libcudart.so
    diff - <(echo "$output") <<'END'
./missing: cannot open shared object file: No such file or directory
the library is libcudart.so.13, but this program needs libcudart.so.12
opened
the library is open already
0 12040 fine
END
    LD_LIBRARY_PATH=$BUILT/12 run -0 "$BUILT/version" ./missing
    [[ ${lines[1]} == '0 12040 fine' ]]
}

@test "a program with privileges ignores a path from the environment" {
    echo 'unsigned long __wrap_getauxval(unsigned long kind) { return kind == 23; /* AT_SECURE */ }' >secure.c
    cc -DCUSPEC_RELEASE=12040 -I"$BUILT"/small/{include,loader/runtime} "$BUILT/version.c" secure.c \
        "$BUILT"/small/loader/runtime/*.c -Wl,--wrap=getauxval -ldl
    [[ $(CUSPEC_RUNTIME_LOADER_PATH=/no/such LD_LIBRARY_PATH=$BUILT/12 ./a.out) == '0 12040 fine' ]]
}

@test "each loader has a cap of its own" {
    export LD_LIBRARY_PATH=$BUILT/12
    [[ $(CUSPEC_RUNTIME_LOADER_CAP=12.1 "$BUILT/version") == '0 12010 fine' ]]
    [[ $(CUSPEC_LOADER_CAP=12.1 "$BUILT/version") == '0 12040 fine' ]]
}

@test "beside another major's headers it asks for the release, and doesn't guess" {
    for api in runtime cublas; do
        run -1 cc -fsyntax-only -I"$(toolkit 12.4)" "$ROOT/out/loader/$api/${api}_loader.c"
        assert_contains "$output" "Pass the program's release"
        cc -fsyntax-only -I"$(toolkit 12.4)" -DCUSPEC_RELEASE=12040 "$ROOT/out/loader/$api/${api}_loader.c"
    done
}

@test "a program can call an old entry point of NVML by its symbol" {
    fragment . nvmlInit,nvmlDeviceGetCount
    cc -shared -fPIC -x c - -o nvml.so <<'END'
int nvmlDeviceGetCount(unsigned *count) { return *count = 1, 0; }
int nvmlDeviceGetCount_v2(unsigned *count) { return *count = 2, 0; }
END
    for headers in include/nvml "$(library_headers 13.0)"; do
        cc "${STRICT[@]}" -I"$headers" -Iloader/nvml loader/nvml/*.c -x c - -ldl <<'END'
#include <cuspec_nvml_loader.h>
#include <nvml.h>
int main(void) {
    unsigned old, new;
    return CUSPEC_NVML_LOADER_ENTRY(nvmlDeviceGetCount)(&old) || nvmlDeviceGetCount(&new) || old != 1 || new != 2;
}
END
        CUSPEC_NVML_LOADER_PATH=./nvml.so ./a.out
    done
}

@test "they link for Windows, with each major's DLL and without <stdatomic.h>" {
    mkdir poison && echo '#error "MSVC lacks this"' >poison/stdatomic.h
    for case in $(sample 1 11080:cudart64_110.dll 12040:cudart64_12.dll); do
        x86_64-w64-mingw32-gcc -std=c11 "${STRICT[@]}" -pedantic -DCUSPEC_RELEASE="${case%:*}" -Ipoison \
            -I"$BUILT"/small/{include,loader/runtime} "$BUILT/version.c" "$BUILT"/small/loader/runtime/*.c
        grep -qF "${case#*:}" a.exe
    done
    run -1 x86_64-w64-mingw32-gcc -fsyntax-only "$ROOT/out/loader/cufile/cufile_loader.c"
    assert_contains "$output" 'no build for Windows'
}
