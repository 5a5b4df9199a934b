#!/usr/bin/env bats
# The README's slow commands, as they stand there, in a copy of the tree that was never built.

load ../fixtures/readme/suite
load ../fixtures/python/suite

# The copy lacks out/include, which the build must bring back.
setup_file() {
    mkdir "$BATS_FILE_TMPDIR/cuspec"
    cd "$BATS_FILE_TMPDIR/cuspec" || return
    tar -xf "$("$ROOT/scripts/dist" "$BATS_FILE_TMPDIR")" --strip-components=1
    rm -r out/include
    export CFLAGS='-O0 -g0'
    unset CUSPEC FULL_RUN
    readme '^./bootstrap$'
}

setup() { cd "$BATS_FILE_TMPDIR/cuspec" || return; }

@test "bootstrap builds the program and regenerates out/" {
    [[ $(build/cuspec --version) == "$("$ROOT/build/cuspec" --version)" ]]
    diff -r "$ROOT/out" out
}

# release.bats takes a release into a spec that lacks it.
@test "taking in a release that the spec has reports its changes, and alters nothing" {
    readme 'bootstrap release'
    grep -q '^Changes from ' changes.txt
    for part in tests/reference spec out; do diff -r "$ROOT/$part" "$part"; done
}

# A small package with hooks like cuda-core's stands in for it. cuda-core.bats builds its real sources.
@test "with the package from pip, an unchanged build takes our pxd files" {
    prepare_packaging pip
    release=$(sed -n 's/^cuda-bindings==\(.*\)\..*/\1/p' "$ROOT/tests/reference/packaging.txt" | tail -n 1)
    CUDA_HOME=$(dirname "$(toolkit "$release")")
    export CUDA_HOME PATH=$TOOLS:$PATH CUSPEC_CACHE=$BATS_TEST_TMPDIR/cache
    mkdir ../cuda-python
    cp -r "$FIXTURES/packaging" ../cuda-python/cuda_core
    readme '^pip install'
    readme 'CUSPEC_CYTHON'
    compgen -G 'dist/probe-*.whl'
    grep -rqF "cuspec's cuda.bindings.cydriver" ../cuda-python/cuda_core
}

@test "a program builds with the toolkit" {
    readme 'cuspec toolkit'
    write_app
    cc -Icuda-12.4/include app.c -Lcuda-12.4/lib64 -lcuda -o app
    LD_LIBRARY_PATH=cuda-12.4/lib64/sonames run -0 ./app
    [[ $output == '12040 CUDA_ERROR_STUB_LIBRARY' ]]
}

@test "the installed program works" {
    HOME=$BATS_TEST_TMPDIR readme 'ninja install'
    run -0 "$BATS_TEST_TMPDIR/.local/bin/cuspec" show --release 12.4
    [[ $output == '12.4 12040' ]]
}
