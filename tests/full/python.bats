#!/usr/bin/env bats
# Each way to install the Python package, with the real tools. Nearly every test compiles cuspec.
# shellcheck disable=SC2094 # a block has the name of the file that it goes to
# shellcheck disable=SC2030,SC2031 # Bats runs each test in a shell of its own

load ../fixtures/python/suite

setup_file() { prepare_packaging auditwheel build patchelf pre-commit; }

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    git clone --quiet "$REPOSITORY" sources
}

# works_alone REQUIREMENT: installs it, removes everything else, and runs the command and a call.
works_alone() {
    environment 'fresh one' "$1"
    rm -rf sources dist wheelhouse
    does_main_job 'fresh one/bin/cuspec'
    run -0 'fresh one/bin/python' -c 'import cuspec; print(cuspec.get_include())'
    [[ $output == "$PWD/fresh one/"* ]]
    diff -r "$output" "$ROOT/out/include"
    run -0 'fresh one/bin/pip' list --format freeze
    assert_contains "$output" "$("$CUSPEC" --version | sed 's/ /==/')"
}

@test "a wheel, by way of build's archive, needs only libc, and works with the checkout gone" {
    "$TOOLS/pyproject-build" --outdir dist sources
    [[ -z $(git -C sources status --porcelain --ignored) ]]
    PATH=$TOOLS:$PATH auditwheel repair --wheel-dir wheelhouse dist/*.whl
    "$PYTHON" -m zipfile --extract wheelhouse/cuspec-*-py3-none-manylinux*.whl unpacked
    [[ $(echo unpacked/*) == 'unpacked/cuspec unpacked/cuspec-'*'.dist-info unpacked/cuspec.pth' ]]
    [[ -z $(find unpacked -name '*.so*') ]] # auditwheel found nothing to add
    works_alone wheelhouse/*.whl
    reads_headers 'fresh one/bin/cuspec'
}

@test "the wheel's scanner imports the same facts with a later libclang" {
    environment fresh ./sources
    libclang=("$("$ROOT/scripts/find-hip-clang" 22)"/../lib*/libclang{-22,}.so.*)
    cp -r "$ROOT/spec" spec
    for release in $(some_releases); do
        CUSPEC_LIBCLANG=${libclang[0]} run -0 fresh/bin/cuspec import --spec spec \
            --include "$(toolkit "$release")"
        assert_contains "$output" "driver $release: 0 of"
    done
    diff -r spec "$ROOT/spec"
}

@test "from a git URL, with the checkout gone" {
    works_alone "git+file://$PWD/sources"
    reads_headers 'fresh one/bin/cuspec'
}

@test "from the source archive, with no libclang" {
    LLVM_PREFIX=none works_alone "$(sources/scripts/dist dist)"
    run -2 'fresh one/bin/cuspec' verify --include "$(toolkit 12.4)"
    assert_contains "$output" 'install libclang-dev or clang-devel'
}

@test "a build that lacks a library names its package" {
    mkdir hidden
    echo '#error' >hidden/jansson.h
    CPPFLAGS=-I$PWD/hidden run -1 "$TOOLS/pip" wheel ./sources
    assert_contains "$output" 'the header jansson.h ('
    [[ $output == *jansson-dev* && $output != *yaml.h* && $output != *Traceback* ]]
}

@test "pre-commit refuses a commit with a wrong guard, and takes the mended one" {
    local cases=$FIXTURES/check/cases/fabric-handle
    export PRE_COMMIT_HOME=$PWD/pre-commit
    git init --quiet project
    cd project
    block ci .pre-commit-config.yaml |
        sed "s|URL|$REPOSITORY|; s/COMMIT/$(git -C "$REPOSITORY" rev-parse HEAD)/" >.pre-commit-config.yaml
    block ci .cuspec.yaml >.cuspec.yaml
    "$TOOLS/pre-commit" install
    mkdir -p src/vendor
    for file in src/pool.c src/vendor/theirs.c; do cp "$cases/bad.c.txt" $file; done
    git add --all
    run -1 git commit --message wrong
    assert_contains "$output" "src/pool.c:5:47: error: 'CU_MEM_HANDLE_TYPE_FABRIC' doesn't exist in 11.8"
    [[ $output != *theirs.c:* ]]
    cp "$cases/good.c.txt" src/pool.c
    run -0 git commit --all --message mended
    [[ $output == *'cuspec check'*Passed* ]]
    touch notes.txt
    git add notes.txt
    run -0 git commit --message 'no source'
    [[ $output == *'cuspec check'*Skipped* ]]
}
