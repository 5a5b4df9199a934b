#!/usr/bin/env bats
# The pxd files of the runtime and the other libraries, against the newest bindings.
# tests/full/cython-siblings.bats takes all the bindings and every form.

load helpers
load fixtures/cython/checks

setup_file() { fetch_bindings; }

@test "one of each kind has exactly the newest bindings' functions, with their signatures" {
    printf '%s 13.5\n' cyruntime cynvjitlink cycufile | for_each in_module has_official_functions
}

@test "a module with its own types declares the release that its bindings do" {
    local release
    for release in 12.9 13.3 13.5; do
        "$CUSPEC" gen --release "$release" --api nvjitlink --only cython --out "$release"
    done
    grep -q nvJitLinkGetLinkedLTOIR {12.9,13.5}/cython/cuda/bindings/cynvjitlink.pxd
    diff <(sed 1d 12.9/cython/cuda/bindings/cynvjitlink.pxd) <(sed 1d 13.5/cython/cuda/bindings/cynvjitlink.pxd)
    run -1 grep nvJitLinkGetLinkedLTOIR 13.3/cython/cuda/bindings/cynvjitlink.pxd
    "$CUSPEC" gen --release 12.9 --api nvjitlink --only cython --cython-form lazy --out lazy
    run -1 grep nvJitLinkGetLinkedLTOIR lazy/cython/cuda/bindings/cynvjitlink.pxd
}
