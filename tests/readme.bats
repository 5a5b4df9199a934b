#!/usr/bin/env bats
# The README's commands and examples, as they stand there. full/readme.bats runs the slow commands.

load fixtures/readme/suite

# The commands run in a folder that looks like a built checkout, so that they write nothing into ours.
setup() {
    mkdir "$BATS_TEST_TMPDIR/cuspec"
    cd "$BATS_TEST_TMPDIR/cuspec" || return
    ln -s "$ROOT"/{build,out} .
    write_app
}

@test "this suite or the full one runs every command" {
    grep -ohP "\breadme '\K[^']+" "$ROOT"/tests/{,full/}readme.bats >patterns
    # The one that is left runs these suites, so CI runs it for us.
    run -0 grep -vEf patterns <(commands)
    [[ $output == './bootstrap test' ]]
    grep -q "^$output " "$ROOT/.ci/run"
}

@test "the spec, the header and the pxd are quoted from the real files" {
    for file in spec/driver/contexts.yaml out/include/cuda.h out/cython/cuda/bindings/cydriver.pxd; do
        quoted=$(example "$file")
        [[ $(<"$ROOT/$file") == *$'\n'"$quoted"$'\n'* ]] || fail "$file lacks: $quoted"
    done
}

@test "the releases that it names are those of the spec" {
    "$CUSPEC" show --releases | cut -d ' ' -f 1 >known
    assert_contains "$(paste -sd ' ' "$ROOT/README.md")" \
        "$(wc -l <known) releases from $(head -n 1 known) to $(tail -n 1 known)"
}

@test "gen writes a pxd with the names of one release" {
    readme 'cuspec gen --only cython'
    pxd=pxd/cython/cuda/bindings/cydriver.pxd
    grep -qw cuDevSmResourceSplit $pxd # from 13.1
    run -1 grep -wE '^IF|localityDomainId' $pxd # from 13.4
}

@test "check prints the finding that is shown" {
    mkdir -p ../project/src
    program=$(example ../project/src/flags.c)
    echo "$program" >../project/src/flags.c
    shown=$(blocks text | grep '')
    run -1 readme 'cuspec check'
    assert_contains "$output" "$shown"
}

@test "show and diff answer" {
    run -0 readme 'cuspec show'
    assert_contains "$output" 13.1
    run -1 readme 'cuspec diff'
    assert_contains "$output" 'signature of function cudaMemAdvise'
}

@test "a program compiles for an older release, links to the stub and runs on it" {
    readme '^cc .* -c app.c'
    CFLAGS=-O0 readme 'stub/driver/build.sh'
    cc app.o lib/libcuda.so.1 -o app
    LD_LIBRARY_PATH=lib run -0 ./app
    [[ $output == '12040 CUDA_ERROR_STUB_LIBRARY' ]]
}

@test "with the loader, a program starts where there is no driver" {
    readme '^cc .* out/loader'
    CUSPEC_LOADER_PATH=$PWD/none.so run -0 ./a.out
    [[ $output == "$(encoded "$(newest_release)") CUDA_ERROR_SHARED_OBJECT_INIT_FAILED" ]]
}

@test "audit and arch read a library with a kernel" {
    "$(toolkit 13.0)/../bin/nvcc" -c -Xcompiler=-fPIC -arch=sm_90 -DUNIT=unit "$FIXTURES/arch/kernel.cu"
    cc -c -xassembler - -o call.o <<<$'.data\n.quad cuGreenCtxCreate'
    cc -shared -Wl,-z,noexecstack kernel.o call.o -o libkernels.so
    run -0 readme 'cuspec audit'
    assert_contains "$output" '12.3 lacks cuGreenCtxCreate'
    run -0 readme 'cuspec arch'
    assert_contains "$output" sm_90
}

@test "verify finds a function that a vendor lacks, and fill adds it" {
    mkdir vendor
    sed '/^nvrtcResult nvrtcGetCUBIN(/d' "$(toolkit 12.4)/nvrtc.h" >vendor/nvrtc.h
    cp "$(toolkit 12.4)"/cuda{,Typedefs}.h vendor
    run -1 readme 'cuspec verify'
    assert_contains "$output" 'missing function nvrtcGetCUBIN'
    readme 'cuspec fill'
    cc -fsyntax-only -Ifilled -Ivendor -include nvrtc.h -xc - <<<'void *added = (void *)nvrtcGetCUBIN;'
}
