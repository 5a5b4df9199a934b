#!/usr/bin/env bats
# What cython.bats checks on some releases, on all of them, and against all the bindings; and the
# rarer options, since each start of Cython takes a second.

load ../helpers
load ../fixtures/cython/checks

setup_file() { fetch_bindings --full; }

@test "each pxd has exactly the functions of each release's bindings, with the same signatures" {
    bound_releases | for_each_module has_official_functions
}

@test "each pxd has the other names of each release's bindings" {
    bound_releases | for_each_module has_official_names
}

@test "a module that uses every function imports against each release's bindings" {
    bound_releases | for_each_module imports_all "$OLD_CYTHON"
    bound_releases | for_each_module imports_all "$NEW_CYTHON"
}

@test "each guarded pxd agrees with our header and NVIDIA's in every release, with both Cythons" {
    releases | for_each_module agrees_with_headers "$OLD_CYTHON"
    releases | for_each_module agrees_with_headers "$NEW_CYTHON"
}

resolves_quietly() {
    local version
    "$CUSPEC" gen --release "$1" --only cython --out "$1"
    declared list "$1/cython" 0.0 | diff - "$(guarded_list "$1")"
    declared uses "$1/cython" 0.0 >"$1/uses.pyx"
    for version in $CYTHON_VERSIONS; do
        cython_at "$version" -3 -Werror -I "$1/cython" "$1/uses.pyx" >"$1/messages" 2>&1 || true
        diff /dev/null "$1/messages"
        compile "$1" cc -fsyntax-only -I"$ROOT/out/include" "$1/uses.c"
        compile "$1" cc -fsyntax-only -I"$(toolkit "$1")" "$1/uses.c"
        rm "$1/uses.c"
    done
}

@test "every resolved pxd equals the guarded one, and gives no warning with either Cython" {
    releases | for_each_module resolves_quietly
}

# cimports_beside X.Y: the bindings' other pxd files, which read ours.
cimports_beside() {
    "$CUSPEC" gen --release "$1" --only cython --out "$1"
    echo 'from cuda.bindings cimport cydriver, cynvrtc, driver, nvrtc' >"$1/beside.pyx"
    cython_at "$NEW_CYTHON" -3 --cplus -I "$1/cython" -I "$BINDINGS/$1" "$1/beside.pyx"
    grep -q "cuspec's cuda.bindings.cydriver" "$1/beside.cpp"
    grep -q "cuspec's cuda.bindings.cynvrtc" "$1/beside.cpp"
}

@test "each release's driver.pxd and nvrtc.pxd work beside ours" {
    bound_releases | for_each cimports_beside
}

@test "the extern form agrees with cuda.h and nvrtc.h in every release, and with other headers" {
    local release
    "$CUSPEC" gen --only cython --cython-form extern --out plain
    releases | sed 's/.*/& cuda\n& nvrtc/' >pairs
    for release in $(some_releases); do
        printf "$release %s\n" cudaEGL cudaGL cudaProfiler cudaVDPAU >>pairs
    done
    for_each eval extern_agrees plain/cython <pairs
}

@test "the whole strict form only adds its dummies, and refuses 13.1's lines" {
    "$CUSPEC" gen --only cython --cython-strict --out strict
    declared list strict/cython 13.0 >strict.list
    grep -v '\.cuspec_no_dict:' strict.list | diff - "$(guarded_list 13.0)"
    run ! cythonize "$OLD_CYTHON" strict/cython 13.0 "$FIXTURES/cython/workqueues.pyx" -o unused.c
    diff <(grep -n '# 13.1$' "$FIXTURES/cython/workqueues.pyx" | cut -d : -f 1) \
        <(awk -F : '/workqueues.pyx:/ { print $2 }' <<<"$output" | sort -un)
}

@test "the strict form of cynvrtc.pxd refuses a field that the usual form accepts" {
    printf '%s\n' 'from cuda.bindings.cynvrtc cimport nvrtcBundledHeadersInfo' \
        'cdef nvrtcBundledHeadersInfo info' 'print(info.numFiles)' >use.pyx
    "$CUSPEC" gen --only cython --cython-strict --out strict
    cythonize "$NEW_CYTHON" strict/cython 13.3 use.pyx
    compiles_everywhere 13.3 use.c
    sed -i s/numFiles/numFolders/ use.pyx
    cythonize "$NEW_CYTHON" "$GUARDED" 13.3 use.pyx
    run ! cythonize "$NEW_CYTHON" strict/cython 13.3 use.pyx
    assert_contains "$output" numFolders
}

@test "--release auto finds the bindings that came in cuda-python" {
    CUDA_HOME=$(toolkit 12.4)/.. PYTHONPATH=$BINDINGS/12.6 \
        run -0 "$CUSPEC" gen --release auto --only cython --out auto
    assert_contains "$output" 'the pxd is for 12.4, but cuda-python 12.6.2.post1 is installed'
    CUDA_HOME=$(toolkit 12.6)/.. PYTHONPATH=$BINDINGS/12.6 \
        run -0 "$CUSPEC" gen --release auto --only cython --out auto
    [[ $output != *warning* ]]
}

@test "a function exists from its own minor release in CUDA 12 too" {
    printf '%s\n' 12.4 12.6 | for_each guarded_list
    run -1 grep '^function cuGreenCtxStreamCreate:' "$(guarded_list 12.4)"
    grep '^function cuGreenCtxStreamCreate:' "$(guarded_list 12.6)"
}

@test "an unlisted release counts as the nearest earlier one" {
    printf '%s\n' 99.0 "$(newest_release)" 12.7 12.6 | for_each guarded_list
    diff "$(guarded_list 99.0)" "$(guarded_list "$(newest_release)")"
    diff "$(guarded_list 12.7)" "$(guarded_list 12.6)"
}

@test "the extern form has a pxd for each header, which agrees with it" {
    "$CUSPEC" gen --api driver --only cython --cython-form extern --family vdpau --out plain
    [[ $(cd plain/cython/cuspec && echo *) == '__init__.pxd cuda.pxd cudaVDPAU.pxd' ]]
    extern_agrees plain/cython 12.4 cudaVDPAU
}

@test "the extern form of nvrtc.h has the header's types where the bindings have others" {
    "$CUSPEC" gen --only cython --cython-form extern --family programs --out plain
    extern_agrees plain/cython 13.0 nvrtc
    grep -q check_nvrtcSetFlowCallback 13.0/nvrtc.c
}

@test "the resolved pxd has no IF, and declares what the guarded one does" {
    "$CUSPEC" gen --release 12.4 --only cython --out resolved
    if grep -E '^ *(IF|ELIF|ELSE|DEF)\b|CUDA_CORE_BUILD' "resolved/cython/$PXD"; then false; fi
    declared list resolved/cython 0.0 | diff - "$(guarded_list 12.4)"
}

@test "a parameter has the bindings' type in the releases of its deviation, and else the header's" {
    cp -r "$ROOT/spec" spec
    sed -i 's/releases: {since: 12.8}/releases: {since: 13.0}/' spec/nvrtc/api.yaml
    "$CUSPEC" gen --spec spec --api nvrtc --only cython --out later
    MODULE=cynvrtc run -0 declared list later/cython 12.9
    assert_contains "$output" 'nvrtcResult (nvrtcProgram, int (*)(void *, void *), void *)'
    MODULE=cynvrtc run -0 declared list later/cython 13.0
    assert_contains "$output" 'Callback: nvrtcResult (nvrtcProgram, void *, void *)'
}

@test "--cython-variables gives the guards other names" {
    "$CUSPEC" gen --api driver --only cython --family green-contexts --cython-variables BIG,SMALL --out named
    if grep CUDA_CORE_BUILD "named/cython/$PXD"; then false; fi
    echo 'from cuda.bindings.cydriver cimport CUdevWorkqueueResource' >use.pyx
    run -0 cython_at "$NEW_CYTHON" -3 -I named/cython -E BIG=13,SMALL=1 use.pyx
    run ! cython_at "$NEW_CYTHON" -3 -I named/cython -E BIG=13,SMALL=0 use.pyx
    assert_contains "$output" CUdevWorkqueueResource
}

builds_strictly() {
    strictly "$2" "$1"
    compile "$2" cc -fsyntax-only -I"$(toolkit "$2")" "$2/module.c"
}

@test "with a guard that tests the minor too, the same code builds for 12.9, 13.0 and 13.1" {
    sed 's/\(CUDA_CORE_BUILD_MAJOR\) >= 13/(\1, CUDA_CORE_BUILD_MINOR) >= (13, 1)/' \
        "$FIXTURES/cython/workqueues.pyx" >guarded.pyx
    printf '%s\n' 12.9 13.0 13.1 | for_each builds_strictly guarded.pyx
    grep -q -- '->sm\.flags' 13.1/module.c
    if grep -- '->sm\.flags' 13.0/module.c; then false; fi
}

@test "a release before the oldest is refused" {
    run ! declared list "$GUARDED" 11.7
    assert_contains "$output" 'cuspec knows no release before 11.8'
}
