#!/usr/bin/env bats
# Each pxd declares each release as its header does: guarded, resolved, as a fragment, extern and
# strict. tests/full/cython.bats takes every release, both Cythons and all the bindings.

load helpers
load fixtures/cython/checks

setup_file() { fetch_bindings; }

@test "fields, values and signatures of the guarded pxd agree with our header and NVIDIA's" {
    agrees_with_headers "$NEW_CYTHON" 12.4
    run ! compile 13.0 cc -fsyntax-only -I"$(toolkit 13.0)" 12.4/probe.c
    assert_contains "$output" check_cuCtxCreate
}

@test "cydriver has the newest bindings' functions, with their signatures" {
    has_official_functions 13.5
}

# runs_usage 'VERSION COMPILER [--cplus]'
runs_usage() {
    local version compiler flag
    read -r version compiler flag <<<"$1"
    mkdir "$compiler"
    cd "$compiler" || return
    cythonize "$version" "$GUARDED" 12.4 ${flag:+"$flag"} "$FIXTURES/cython/usage.pyx" -o usage.c
    compile 12.4 "$compiler" -shared -fPIC -I"$ROOT/out/include" usage.c -o usage.so
    diff - <("$PYTHON" -c 'import usage; usage.report()') <<'END'
enum 1
anonymous 7
unnamed [('x', 1), ('y', 2), ('z', 3)]
macros 2 -1 4294967295
version 12040
stand-ins 64 4
END
}

@test "tags, Enum.MEMBER, unnamed types, macros and stand-ins work in a module" {
    sample 1 "$OLD_CYTHON cc" "$NEW_CYTHON c++ --cplus" | for_each runs_usage
}

# appears_in OLD NEW LINE_START
appears_in() {
    grep -q "^$3" "$(guarded_list "$2")" || fail "$2 lacks $3"
    if grep "^$3" "$(guarded_list "$1")"; then fail "$1 has $3"; fi
}

@test "a field, type, enumerator or function exists from its own minor release" {
    printf '%s\n' 12.4 13.0 13.1 | for_each guarded_list
    grep -q '^field CUdevSmResource_st.smCount:' "$(guarded_list 13.0)"
    appears_in 13.0 13.1 'field CUdevSmResource_st.flags:'
    appears_in 13.0 13.1 'type CU_DEV_SM_RESOURCE_GROUP_PARAMS:'
    appears_in 13.0 13.1 'constant CU_DEV_RESOURCE_TYPE_WORKQUEUE:'
    appears_in 13.0 13.1 'function cuDevSmResourceSplit:'
}

@test "a plain name has its release's signature, and a suffixed one exists where it is public" {
    run grep '^function \(cuCtxCreate\|cuMemAlloc\)\(_v.\)\?:' "$(guarded_list 12.4)"
    [[ ${lines[0]} == 'function cuCtxCreate: CUresult (CUcontext *, unsigned int, CUdevice)' ]]
    [[ ${lines[1]} == 'function cuCtxCreate_v3: '* ]]
    [[ ${lines[2]} == 'function cuMemAlloc: CUresult (CUdeviceptr *, size_t)' ]]
    ((${#lines[@]} == 3))
    run grep '^function cuCtxCreate' "$(guarded_list 13.0)"
    [[ $output == 'function cuCtxCreate: CUresult (CUcontext *, CUctxCreateParams *, '* ]]
    ((${#lines[@]} == 1))
}

@test "a build that sets only the major gets one error in the pxd, which points at the minor" {
    local version
    for version in $(sample 1 "$OLD_CYTHON" "$NEW_CYTHON"); do
        run ! cython_at "$version" -3 -I "$GUARDED" -E CUDA_CORE_BUILD_MAJOR=13 \
            "$FIXTURES/cython/usage.pyx" -o usage.c
        assert_contains "$output" "Compile-time name 'CUDA_CORE_BUILD_MINOR' not defined"
        assert_contains "$output" 'cuspec gen --release auto'
        (($(grep -v deprecated <<<"$output" | grep -c "$PXD:") == 1))
    done
}

@test "a wrong form, or anything but two names, is bad usage" {
    local names
    run -2 "$CUSPEC" gen --cython-form externs --out refused
    assert_contains "$output" "unknown form 'externs'"
    for names in A A,B,C A,A A,1 A,lambda A,if 'A,B)'; do
        run -2 "$CUSPEC" gen --api nvrtc --cython-variables "$names" --out refused
        assert_contains "$output" "'$names' is not two names"
    done
    [[ ! -e refused ]]
}

# auto X.Y ARG...: generates for that release's toolkit.
auto() { CUDA_HOME=$(toolkit "$1")/.. "$CUSPEC" gen --release auto --out auto "${@:2}"; }

@test "--release auto warns if the installed bindings are of another release" {
    echo 'raise SystemExit(1)' >csv.py
    PYTHONPATH=$BINDINGS/13.5 run -0 auto 13.0 --only cython
    assert_contains "$output" 'warning: the pxd is for 13.0, but cuda-bindings 13.5.1 is installed'
    grep -q 'CUDA_VERSION = 13000' "auto/cython/$PXD"
    PATH=$CUSPEC_CACHE/venv/bin:$PATH PYTHON='' PYTHONPATH=$BINDINGS/13.5 run -0 auto 13.0 --api nvrtc
    assert_contains "$output" 'cuda-bindings 13.5.1 is installed'
    PYTHONPATH=$BINDINGS/13.5 run -0 auto 13.5 --only cython
    [[ $output != *warning* ]]
    run -0 auto 13.0 --only cython
    [[ $output != *warning* ]]
}

@test "Python is asked only for a drop-in of the toolkit at hand, and may be missing" {
    PYTHON=./missing run -0 auto 13.0 --only cython
    assert_contains "$output" 'warning: cannot ask ./missing'
    {
        PYTHON=./missing auto 13.0 --only include
        PYTHON=./missing auto 13.0 --only cython --cython-form extern
        PYTHON=./missing "$CUSPEC" gen --release 13.0 --only cython --out named
        CUDA_HOME=$(toolkit 13.0)/.. PATH=$PWD PYTHON='' "$CUSPEC" gen --release auto --api nvrtc --out auto
    } 2>messages
    if grep warning messages; then false; fi
}

@test "the extern form calls the library, by the symbols that the header picks" {
    "$CUSPEC" gen --release 13.0 --only cython,stub --cython-form extern --out plain \
        --family memory,copies
    [[ ! -e plain/cython/cuda ]]
    with_release 13.0 cc -shared -fPIC plain/stub/driver/*.c -o libcuda.so
    cp "$FIXTURES/cython/linked.pyx" .
    run -0 cython_at "$OLD_CYTHON" -3 -Werror -I plain/cython linked.pyx
    [[ -z $output ]]
    compile 13.0 cc -shared -fPIC -I"$(toolkit 13.0)" -DCUDA_API_PER_THREAD_DEFAULT_STREAM \
        linked.c -L. -lcuda -Wl,-rpath,"$PWD" -o linked.so
    [[ $(nm -Dju linked.so | grep ^cu | xargs) == 'cuMemAlloc_v2 cuMemcpyHtoD_v2_ptds' ]]
    [[ $("$PYTHON" -c 'import linked; print(*linked.call())') == '801 801' ]]
}

@test "the strict form refuses each line that 13.0 lacks, and the usual form misses some" {
    cp "$FIXTURES/cython/workqueues.pyx" .
    grep -n '# 13.1$' workqueues.pyx | cut -d : -f 1 >wanted
    run ! strictly 13.0 workqueues.pyx
    awk -F : '/^workqueues.pyx:/ { print $2 }' <<<"$output" | sort -un | diff wanted -
    run ! cythonize "$NEW_CYTHON" "$GUARDED" 13.0 workqueues.pyx
    assert_contains "$output" workqueues.pyx:
    [[ $output != *"'flags'"* ]]
}

@test "the pxd wins over an installed one, and the resolved form gives no warning" {
    "$CUSPEC" gen --release 13.0 --api driver --only cython --out resolved
    mkdir -p installed/cuda/bindings
    touch installed/cuda/bindings/__init__.py
    echo 'this is not Cython' >"installed/$PXD"
    PYTHONPATH=$CUSPEC_CACHE/cython/$NEW_CYTHON:installed run -0 "$PYTHON" -m cython -3 -Werror \
        -I resolved/cython "$FIXTURES/cython/usage.pyx" -o usage.c
    [[ -z $output ]]
}

fragment_compiles() {
    "$CUSPEC" gen --api driver --family "$1" --only cython,include --out "$1"
    probe "$NEW_CYTHON" "$1/cython" 13.1 "$1/probe"
    compile 13.1 cc -fsyntax-only -I"$1/include" "$1/probe.c"
}

@test "a fragment holds its family and the types that it needs, and compiles alone" {
    sample 1 green-contexts egl | for_each fragment_compiles
    run -0 declared list green-contexts/cython 13.1
    assert_contains "$output" 'function cuDevSmResourceSplit:'
    assert_contains "$output" 'type CUstream:'
    [[ $output != *cuMemAlloc* && $output != *CUtensorMap* && $output != *EGL* ]]
}

@test "reserved words and odd constants are translated, and descriptions stay comments" {
    cp -r "$ROOT/spec" spec
    cp "$FIXTURES/cython/odd.yaml" spec/driver
    "$CUSPEC" gen --spec spec --family odd --only cython,include --out odd
    probe "$NEW_CYTHON" odd/cython 13.0 probe
    compile 13.0 cc -fsyntax-only -Iodd/include probe.c
    compile 13.0 c++ -fsyntax-only -Iodd/include -x c++ probe.c
    run -0 declared list odd/cython 12.9
    assert_contains "$output" 'field CUodd.from_: 0 int'
    assert_contains "$output" 'field CUodd__items.in_: 0 int'
    assert_contains "$output" 'constant CU_ODD_OCTAL: 8'
    assert_contains "$output" 'constant CU_ODD_LAST: 3'
    assert_contains "$output" 'constant CU_ODD_WIDE: ((long long)1099511627776)'
    assert_contains "$output" 'constant CU_ODD_ALL: ((unsigned long long)0xFFFFFFFFFFFFFFFF)'
    assert_contains "$output" 'function cuOdd: CUresult (CUodd const *)'
    [[ $output != *injected* && $output != *CU_ODD_TEXT* ]]
    grep -q '^# distutils: libraries = odd' "odd/cython/$PXD"
    if sed '/^[^#]/q' "odd/cython/$PXD" | grep distutils; then false; fi
}

# refuses FILE SED_SCRIPT MESSAGE
refuses() {
    rm -rf spec
    cp -r "$ROOT/spec" spec
    sed -i "$2" "spec/$1"
    "$CUSPEC" gen --spec spec --api "${1%/*}" --only cython --out refused 2>errors || echo "exit $?" >>errors
    cat errors
    grep -q "^spec/$1:[0-9]*:[0-9]*: error: $3" errors
    grep -qx 'exit 2' errors
    [[ ! -e refused ]]
}

@test "what Cython can't be given is a located error" {
    refuses driver/api.yaml 's/module: cuda.bindings/&./' \
        "'cuda.bindings..cydriver' is no module name"
    refuses driver/api.yaml 's/error: CUDA_ERROR_NOT_FOUND/&S/' "unknown enumerator"
    refuses driver/egl.yaml 's/- \(unsigned int planeCount\)/- {field: \1, bits: 3}/' \
        "Cython can't define a stand-in"
}

@test "a deviation that doesn't fit the facts is a located error" {
    refuses driver/api.yaml 's/exports: \[/&cuCtxCreate_v9, /' "'cuCtxCreate_v9' is no entry point"
    refuses driver/api.yaml 's/{since: 12.0}/{since: 12.0, before: 12.0}/' \
        'these bounds leave no release'
    refuses driver/api.yaml 's/{since: 12.0}/{since: twelve}/' "'twelve' is not a version"
    refuses driver/api.yaml 's/lacks: \[cuProfiler/lacks: [cuGreenCtxMake, cuProfiler/' \
        "'cuGreenCtxMake' is no function, type or macro in 12.0 to 12.8"
    refuses nvvm/api.yaml 's/{nvvmResult:/{nvvmProgram:/' "'nvvmProgram' is no enum"
    refuses nvvm/api.yaml 's/{_NVVMRESULT_INTERNAL_LOADING_ERROR:/{NVVM_SUCCESS: 1, &/; s/, {_/, _/' 'the headers declare'
    refuses nvvm/api.yaml 's/{nvvmProgram: void/{nvvmProgram: nvvmThing/' "unknown type 'nvvmThing'"
    refuses runtime/api.yaml 's/calls: cudaRuntimeGetVersion/&s/' "'cudaRuntimeGetVersions' is no function"
    refuses driver/api.yaml 's/unmangled: \[/&CUstream, /' \
        "'CUstream' is no type of an optional header"
    refuses driver/api.yaml 's/RESOURCE_ABI_VERSION: 1/CU_IPC_HANDLE_SIZE: 1/' 'the headers declare'
    refuses driver/api.yaml 's/RESOURCE_ABI_VERSION: 1/&.5/' "the value of .* is no integer"
}

@test "a parameter that doesn't fit the facts is a located error" {
    refuses nvrtc/api.yaml 's/void .callback/&s/' "'nvrtcSetFlowCallback' is no entry point with a"
    refuses nvrtc/api.yaml 's/{since: 12.8}/{since: 12.6}/' ".* parameter 'callback' in 12.6"
    refuses nvrtc/api.yaml 's/void .callback/void */' 'this parameter has no name'
    refuses nvrtc/api.yaml 's/void .callback/nvrtcFlow callback/' "unknown type 'nvrtcFlow'"
}
