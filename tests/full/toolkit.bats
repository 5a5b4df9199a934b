#!/usr/bin/env bats
# `cuspec toolkit` with every API, in every release.

load ../fixtures/toolkit/checks

make_whole() { make_kit "$1" --release "$1" --jobs 1; }

setup_file() {
    releases | for_each make_whole
    make_kit loaders --release "$(newest_release)" --loaders
    plant_decoy
}

setup() { cd "$BATS_TEST_TMPDIR" || return; }

# CMake's targets for what is none of our APIs.
OTHERS='npp.*|nvjpeg.*|nvgraph.*|cufftw.*|cupti.*|nvperf.*|pcsamplingutil|sanitizer|cudla|cufilt'
export OTHERS+='|nvToolsExt|nvtx3_interop|OpenCL'

# check_cmake FINDER X.Y
check_cmake() {
    local lacking=$OTHERS
    check_finder "$1" "$2"
    # cuFile is unknown in the oldest releases, and CMake 3.25 misspells its file's name.
    if [[ $1 == cmake || ! -e $KITS/$2/include/cufile.h ]]; then lacking+='|cuFile.*'; fi
    assert_contains "$(cmake_libraries)" "cusolver_lapack_static $KITS/$2/"
    diff /dev/null <(cmake_libraries | grep -vF " $KITS/$2/" | grep -vE "^($lacking) ")
}

@test "CMake finds each library of our APIs in it" { releases | for_each check_cmake cmake; }

@test "so does the newest CMake" { releases | for_each check_cmake newest_cmake; }

@test "Meson builds with it alone" { releases | for_each check_finder meson; }

@test "so does pkg-config" { releases | for_each check_finder pkg_config; }

@test "so do -I and -L" { releases | for_each check_finder flags; }

# check_headers X.Y
check_headers() {
    local header
    mkdir -p "$1/build" && cd "$1" || return
    for header in "$KITS/$1"/include/*.h; do
        # These two are parts of another header.
        case ${header##*/} in cublas_api.h | cudalibxt.h) continue ;; esac
        beside_decoy cc -H -fsyntax-only -I"$KITS/$1/include" -x c "$header"
    done 2>log || fail "$(grep -A 3 error log)"
    grep -q '^\. .*/cublas_api\.h$' log
    diff /dev/null <(sed -nE 's/^\.+ //p' log | grep -vF "$KITS/$1/" | grep -E "^($DECOY|/usr/local)/")
}

@test "each header compiles with -I include, and includes none of another toolkit's" {
    releases | for_each check_headers
}

@test "each library links by its name, as a stub and as the loader, with each linker" {
    newest=$KITS/$(newest_release)
    for stub in "$newest"/lib64/lib*.so; do
        name=$(basename "$stub" .so)
        symbol=$(nm -D --defined-only --without-symbol-versions "$stub" | awk '$2 == "T" { print $3; exit }')
        echo "void $symbol(void); void (*volatile kept)(void) = $symbol; int main(void) { return 0; }" >main.c
        for linker in bfd gold; do
            cc -fuse-ld="$linker" main.c -L"$newest/lib64" -l"${name#lib}" -o linked
            objdump -p linked | grep -q "NEEDED *$name\.so\."
            cc -fuse-ld="$linker" main.c -L"$KITS/loaders/lib64/stubs" -l"${name#lib}" -o loaded
            run -1 grep "NEEDED *$name" <(objdump -p loaded)
            ./loaded
        done
    done
}
