#!/usr/bin/env bats
# The Python package, laid out as in its wheel, in an environment that has nothing else.
# tests/full/python.bats builds and installs real wheels.
# shellcheck disable=SC2030,SC2031 # Bats runs each test in a shell of its own

load fixtures/install/checks

setup_file() {
    export HOST="$BATS_FILE_TMPDIR/an environment"
    "$PYTHON" -m venv --without-pip "$HOST"
    SITE=$(echo "$HOST"/lib/python*/site-packages)
    export SITE
    rmdir "$SITE"
    CFLAGS=-O0 "$ROOT/scripts/stage-wheel" "$SITE"
}

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    unset CUDA_HOME CUDA_PATH PYTHONPATH CUSPEC_CYTHON CUSPEC_LIBCLANG
}

python() { CUSPEC_CACHE=${CACHE:-$PWD/cache} "$HOST/bin/python" "$@"; }

cuspec() { python -m cuspec "$@"; }

# call CALL: prints what it returns.
call() { python -c "import cuspec; print(cuspec.$1)"; }

# refused CALL PART...: it raises our error, with a message that has these parts.
refused() {
    run -1 call "$1"
    for part in $'\ncuspec.Error: ' "${@:2}"; do assert_contains "$output" "$part"; done
}

# install_package NAME VERSION: only its metadata, which is all that cuspec reads.
install_package() {
    mkdir -p "$1/${1/-/_}-$2.dist-info"
    printf 'Name: %s\nVersion: %s\n' "$1" "$2" >"$1/${1/-/_}-$2.dist-info/METADATA"
    export PYTHONPATH=$PWD/$1
}

# translate [OPTION...]: Cython, with the official bindings installed.
translate() {
    echo 'from cuda.bindings cimport cydriver' >user.pyx
    PYTHONPATH=$(fetched "cython/${CYTHON_VERSION:-${CYTHON_VERSIONS##* }}"):$BINDINGS \
        python -m cython -3 --force "$@" user.pyx
}
BINDINGS=$CUSPEC_CACHE/bindings/$(newest_release)

@test "the command does its job, and the package holds out/" {
    does_main_job cuspec
    diff -r "$(call 'get_include()')/.." "$ROOT/out"
}

@test "the programs link only libc, and come with the licences of what they contain" {
    local prefix=$SITE/cuspec/prefix
    run -0 readelf --dynamic "$prefix"/{bin/cuspec,libexec/cuspec/cuspec-{scan,audit}}
    assert_contains "$output" '[libc.so'
    run -1 grep -P 'PATH|NEEDED(?!.*\[(libc|libdl|libpthread|ld-linux.*)\.so)' <<<"$output"
    cd "$prefix/share/doc/cuspec/licenses"
    grep -F 'Kirill Simonov' libyaml.txt
    grep -F 'Petri Lehtinen' jansson.txt
    grep -F 'Mark Adler' zlib.txt
    grep -F 'Sean Barrett' stb_ds.txt
    grep -F 'Gilles Vollant' minizip.txt
    grep -F 'Red Hat' elfutils.txt
    grep -F 'LESSER GENERAL PUBLIC' LGPL-3
}

@test "the scanner finds a libclang, or says what to install" {
    reads_headers cuspec
    CUSPEC_LIBCLANG=$PWD/none.so run -2 cuspec verify --include vendor --release 12.4
    assert_contains "$output" "cannot open CUSPEC_LIBCLANG: $PWD/none.so"
    assert_contains "$output" 'libclang-dev or clang-devel'
    CUSPEC_LIBCLANG=libm.so.6 run -2 cuspec verify --include vendor --release 12.4
    assert_contains "$output" 'this is no libclang'
}

@test "cython_include holds what gen writes for that release and form" {
    "$CUSPEC" gen --only cython --release 12.4 --out plain
    diff -r plain/cython "$(call 'cython_include("12040")')"
    "$CUSPEC" gen --only cython --release 12.4 --cython-form lazy --cython-strict --out other
    diff -r other/cython "$(call 'cython_include("12.4", form="lazy", strict=True)')"
}

@test "auto is the toolkit's release, or else the bindings'" {
    refused 'cython_include()' 'CUDA_HOME and CUDA_PATH are unset, and cuda-bindings is not installed'
    install_package cuda-python 12.6.2.post1
    [[ $(call 'compile_time_env()') == "{'CUDA_CORE_BUILD_MAJOR': 12, 'CUDA_CORE_BUILD_MINOR': 6}" ]]
    install_package cuda-bindings 13.1.1
    run -0 call 'cython_include()'
    [[ $output == "$PWD"/cache/generated/13.1/*/cython ]]
    CUDA_PATH=$(toolkit 12.4)/.. run -0 call 'cython_include()'
    assert_contains "$output" 'for the toolkit, 12.4, but cuda-bindings 13.1 is installed'
    [[ ${lines[-1]} == "$PWD"/cache/generated/12.4/*/cython ]]
    CUDA_HOME=$PWD refused 'cython_include()' ' cuda.h ' "CUDA_HOME is $PWD"
}

@test "an unknown release, form or API is an error that names it" {
    refused 'cython_include("12.7")' 'the spec has no release 12.7' '12.6 and 12.8'
    refused 'cython_include("12.4", form="eager")' "unknown form 'eager'"
    refused 'loader_sources("nvptxcompiler")' "no loader for 'nvptxcompiler'" driver
    refused 'get_include("nvfatbin", release="12.0")' "headers for 'nvfatbin' in 12.0"
    install_package cuda-bindings 99.1.0
    refused 'compile_time_env()' 'the spec has no release 99.1' 'cuda-bindings 99.1 is installed'
    run -1 call 'cython_include(12.10)'
    assert_contains "$output" 'TypeError: a release is text'
}

@test "the headers and a loader's sources build a program of one release" {
    run -0 python -c 'import cuspec as c
print("-I" + c.get_include(release="12.4"), "-I" + c.get_include("nvml", release="12.4"),
      *c.loader_sources("nvml", release="12.4"), sep="\n")'
    cc "${lines[@]}" -x c - -ldl -pthread -o program <<'END'
#include <cuda.h>
#include <nvml.h>
int main(void) { return CUDA_VERSION != 12040 || nvmlInit() != NVML_ERROR_LIBRARY_NOT_FOUND; }
END
    CUSPEC_NVML_LOADER_PATH=$PWD/none.so ./program
    diff <(cd "$ROOT/out/loader" && ls -- *.c) <(call 'loader_sources()' | grep -oP "/loader/\K[^']+")
}

@test "loader_sources writes into a project's folder, with the headers that the loader needs" {
    run -0 call 'loader_sources("nvvm", release="12.9", into="build/cuspec")[0]'
    [[ $output == build/cuspec/loader/nvvm/*.c ]]
    "$CUSPEC" gen --release 12.9 --only include,loader --out build/cuspec --check
}

@test "builds that fill the cache at once each find all of the files" {
    "$CUSPEC" gen --only cython --release 11.8 --out expected
    local build builds=()
    for build in 1 2 3 4; do
        diff -r expected/cython "$(call 'cython_include("11.8")')" &
        builds+=($!)
    done
    for build in "${builds[@]}"; do wait "$build"; done
    [[ $(find cache/generated -mindepth 1 -maxdepth 2 | wc -l) == 2 ]] # one release, and one folder
}

@test "the cache mends lost and edited files, leaves the others, and follows the templates" {
    local folder template=$SITE/cuspec/prefix/share/cuspec/templates/cython/opening.mustache
    folder=$(call 'cython_include("11.8")')/cuda/bindings
    touch -d 2000-01-01 "$folder"/*
    cp -r "$folder" expected
    rm "$folder/__init__.pxd"
    echo edited >"$folder/cynvrtc.pxd"
    [[ $(call 'cython_include("11.8")')/cuda/bindings == "$folder" ]]
    diff -r expected "$folder"
    [[ $(date -r "$folder/cydriver.pxd" +%Y) == 2000 ]]
    echo '# changed' >>"$template"
    run -0 call 'cython_include("11.8")'
    sed -i '$d' "$template"
    grep -x '# changed' "$output/cuda/bindings/cydriver.pxd"
    diff -r expected "$folder"
}

@test "a cache that can't be written is an error that says how to move it" {
    touch file
    CACHE=$PWD/file refused 'cython_include("11.8")' "$PWD/file" 'set CUSPEC_CACHE'
}

@test "CUSPEC_CYTHON puts our files before even the include path, and only if it is set" {
    run -0 python -c 'import sys; print([name for name in sys.modules if "cuspec" in name])'
    [[ $output == '[]' ]]
    translate
    run -1 grep -F "cuspec's cuda.bindings" user.c
    for CYTHON_VERSION in $(sample 1 "${CYTHON_VERSIONS##* }" "${CYTHON_VERSIONS%% *}"); do
        CUSPEC_CYTHON=11.8 translate -I "$BINDINGS"
        grep -F "cuspec's cuda.bindings.cydriver" user.c
        rm user.c
    done
    CUSPEC_CYTHON=12.7 run -1 translate
    assert_contains "$output" 'the spec has no release 12.7'
    [[ ! -e user.c ]]
}

@test "the pre-commit hook checks what git tracks, changed or not" {
    git init --quiet
    mkdir src vendor
    for file in 'src/a b.cu' vendor/made.CPP.in vendor/theirs.c untracked.c; do
        cp "$FIXTURES/check/cases/fabric-handle/bad.c.txt" "$file"
    done
    touch src/notes.txt
    git add src vendor
    run -1 python -m cuspec._pre_commit
    [[ $output == *'src/a b.cu:5'* && $output == *made.CPP.in:5*theirs.c:5* && $output != *untracked* ]]
    run -0 python -m cuspec._pre_commit --min 12.4 -- :!vendor
    assert_contains "$output" 'in 1 file,'
    echo '{min: 12.4, exclude: vendor}' >.cuspec.yaml
    run -0 python -m cuspec._pre_commit
    assert_contains "$output" 'in 1 file,'
    run -2 python -m cuspec._pre_commit -- misspelt
    run -2 python -m cuspec._pre_commit -- src/notes.txt
}

@test "the pre-commit hook knows the endings that check reads" {
    local endings
    endings=$(grep -rhoP '\{" \K[^"]+(?=", LANGUAGE_)' "$ROOT/gen/check" | xargs -n 1 | tr '[:upper:]' '[:lower:]' | sort -u)
    assert_contains "$endings" pyx
    diff - <(python -c 'from cuspec._pre_commit import ENDINGS; print(ENDINGS)' | xargs -n 1 | sort) <<<"$endings"
    diff - <(grep -oP 'files: .*\\\.\(\K[^)]+' "$ROOT/.pre-commit-hooks.yaml" | tr '|' '\n' | sed 's/\\//g' | sort) <<<"$endings"
}
