#!/usr/bin/env bats
# The recipes in docs/ci.md, on a small project with an installed cuspec.

load fixtures/install/checks

setup_file() {
    export PREFIX=$BATS_FILE_TMPDIR/prefix
    "$ROOT/scripts/install"
}

# A block's first line names its file.
setup() {
    cd "$BATS_TEST_TMPDIR" || return
    PATH=$PREFIX/bin:$PATH
    mkdir ci src
    awk '/^```/ { file = "" } /^# (ci\/|\.cuspec)/ { file = $2 } file { print >file }' "$ROOT/docs/ci.md"
    cat >src/main.c <<'C'
#include <cuda.h>
int main(void) {
#if CUDA_VERSION >= 12040
    cuGreenCtxDestroy(0);
#endif
    return cuInit(0);
}
C
}

lower_the_guard() { sed -i s/12040/12030/ src/main.c; }

@test "the page has no recipe but those that are run" {
    [[ $(echo ci/*) == "$(echo ci/{CMakeLists.txt,accept.sh,every-release.sh,generate{.sh,d.bats},guards.sh,new-findings.sh})" ]]
    [[ $(grep -c '^```.' "$ROOT/docs/ci.md") == 9 ]] # full/python.bats runs the one for pre-commit
}

# Without this run's own variables, and the folder that it has put on the path.
inner_bats() { env -i PATH="${PATH//"$BATS_LIBEXEC:"/}" bats "$@"; }

@test "the Bats suite passes on fresh files, and fails on stale ones" {
    sh ci/generate.sh
    run -0 inner_bats --tap ci
    assert_contains "$output" 'ok 2 '
    echo >>third_party/cuspec/include/cuda.h
    run -1 inner_bats --filter 'up to date' ci
    assert_contains "$output" include/cuda.h
}

@test "compiling against every release names the one that a guard wrongly admits" {
    sh ci/every-release.sh
    lower_the_guard
    run -1 sh ci/every-release.sh
    [[ $(grep '^fails' <<<"$output") == 'fails with CUSPEC_RELEASE=12030' ]]
}

@test "so does CMake" {
    lower_the_guard
    configure ci
    run ! cmake --build cmake -- -k 0
    [[ $(grep '^FAILED: ' <<<"$output") == *with-12.3.dir* ]]
    [[ $(find cmake -name main.c.o | wc -l) == $(($(releases | wc -l) - 1)) ]]
}

@test "check gives the status, the log and SARIF" {
    sh ci/guards.sh
    jq -e '.runs[0].results == []' cuspec.sarif
    lower_the_guard
    run -1 sh ci/guards.sh
    assert_contains "$output" 'src/main.c:4:'
    jq -e '.runs[0].results[0].message.text | contains("cuGreenCtxDestroy")' cuspec.sarif
}

@test "with a baseline, check fails only on a new finding" {
    lower_the_guard
    sh ci/accept.sh
    sh ci/new-findings.sh
    echo 'CUgreenCtx later;' >>src/main.c
    run -1 sh ci/new-findings.sh
    assert_contains "$output" '1 error and 0 warnings'
}
