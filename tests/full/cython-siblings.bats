#!/usr/bin/env bats
# The pxd files of the runtime and the other libraries: against all the bindings, in every form, and
# under RAPIDS's sources.

load ../helpers
load ../fixtures/cython/checks

setup_file() { fetch_bindings --full; }

# shellcheck disable=SC2046 # the releases are words
all_bound() { bound_siblings $(bound_releases); }

@test "each has exactly the functions of each release's bindings, with the same signatures" {
    (($(all_bound | wc -l) == 44))
    all_bound | for_each in_module has_official_functions
}

@test "each has the other names of each release's bindings" {
    all_bound | for_each in_module has_official_names
}

@test "a module that uses every function imports against each release's bindings" {
    all_bound | for_each in_module imports_all "$NEW_CYTHON"
    bound_siblings 12.9 13.5 | for_each in_module imports_all "$OLD_CYTHON"
}

# cimports_beside X.Y: the bindings' own pxd of the Python module, which reads ours. Before 12.9
# `cuda` is a regular package, in which Cython looks first for what its files cimport.
cimports_beside() {
    "$CUSPEC" gen --release "$1" --only cython --out "$1"
    {
        if [[ -f $BINDINGS/$1/cuda/__init__.py ]]; then echo "from cuda.bindings cimport $MODULE"; fi
        echo "from cuda.bindings cimport $(api)"
    } >"$1/beside.pyx"
    cython_at "$NEW_CYTHON" -3 --cplus -I "$1/cython" -I "$BINDINGS/$1" "$1/beside.pyx"
    grep -q "cuspec's cuda.bindings.$MODULE" "$1/beside.cpp"
}

@test "each release's other pxd files work beside ours" {
    all_bound | for_each in_module cimports_beside
}

@test "cyruntime and cycufile agree with our headers and NVIDIA's in every release" {
    {
        releases | sed 's/^/cyruntime /'
        releases_with --full cufile | sed 's/^/cycufile /'
    } | for_each in_module agrees_with_headers "$NEW_CYTHON"
}

has_layout() { has_layout_of_header "$@" "$2"; }

@test "the types that a pxd defines have the layouts and values of NVIDIA's header" {
    local api
    "$CUSPEC" gen --only cython --cython-form lazy --out lazy
    for api in nvjitlink nvvm nvfatbin nvml; do
        releases_with --full "$api" | sed "s/^/cy$api /"
    done | for_each in_module has_layout "$PWD/lazy/cython"
}

@test "a module that follows its date has the later header's layouts, and a narrower field is noticed" {
    MODULE=cynvml has_layout_of_header "$GUARDED" 12.9 13.5
    cp -r "$GUARDED" wrong
    sed -i 's/unsigned long long used$/unsigned int used/' wrong/cuda/bindings/cynvml.pxd
    MODULE=cynvml run -1 has_layout_of_header wrong 12.9 13.5
    assert_contains "$output" 'theirs.bin differ'
}

# binds_lazily X.Y: as C and as C++, with the loader and nothing else.
binds_lazily() {
    local ours loader
    mapfile -t ours < <(our_headers)
    loader=$ROOT/out/loader/$(api)
    [[ $MODULE != cydriver ]] || loader=$ROOT/out/loader
    "$CUSPEC" gen --release "$1" --only cython --cython-form lazy --out "$1"
    compile "$1" cc -r -fPIC "$loader"/*.c -o "$1/loader.o"
    build_uses "$OLD_CYTHON" "$1/cython" "$1" -Wall -O1 "${ours[@]}" "$1/loader.o"
    PYTHONPATH=$1 "$PYTHON" -c 'import uses; assert len(uses.addresses) > 10'
    compile "$1" clang++ -shared -fPIC "${ours[@]}" -x c++ "$1/uses.c" -x none "$1/loader.o" -o "$1/uses.so"
    PYTHONPATH=$1 "$PYTHON" -c 'import uses'
}

@test "in the lazy form, a module that uses every function imports with the loader alone" {
    local release
    for release in 12.6 "$(newest_release)"; do
        printf "%s $release\n" cydriver cynvrtc "${SIBLINGS[@]}"
    done | for_each in_module binds_lazily
}

resolves_alike() {
    "$CUSPEC" gen --release "$1" --only cython --out "$1"
    declared list "$1/cython" 0.0 | diff - "$(guarded_list "$1")"
}

@test "a resolved pxd declares what the guarded one does" {
    bound_siblings 12.9 13.2 13.5 | for_each in_module resolves_alike
}

@test "the extern form of each library's header agrees with it" {
    local release
    "$CUSPEC" gen --only cython --cython-form extern --out plain
    for release in 12.6 "$(newest_release)"; do
        printf "%s $release %s\n" cyruntime cuda_runtime_api cyruntime cuda_gl_interop cynvjitlink nvJitLink \
            cynvvm nvvm cynvfatbin nvFatbin cynvml nvml cycufile cufile
    done | for_each in_module extern_agrees "$PWD/plain/cython"
    echo 'from cuspec.cuda_runtime cimport cudaMalloc, cudaMemcpyKind, dim3' >whole.pyx
    cythonize "$NEW_CYTHON" plain/cython 13.0 whole.pyx
}

@test "the strict form of cyruntime refuses a field that the release lacks" {
    printf '%s\n' 'from cuda.bindings.cyruntime cimport cudaDeviceProp' 'cdef cudaDeviceProp device' \
        'print(device.clockRate)' >use.pyx
    "$CUSPEC" gen --only cython --cython-strict --out strict
    cythonize "$NEW_CYTHON" strict/cython 12.9 use.pyx
    run ! cythonize "$NEW_CYTHON" strict/cython 13.0 use.pyx
    assert_contains "$output" clockRate
}

fragment_compiles() {
    "$CUSPEC" gen --api "$(api)" --function "$1" --only cython,include --out part
    declared uses part/cython 13.0 >uses.pyx
    grep -qw "$1" uses.pyx
    cythonize "$NEW_CYTHON" part/cython 13.0 uses.pyx
    compile 13.0 c++ -fsyntax-only -Ipart/include{,"/$(api)"} -x c++ uses.c
}

@test "a fragment of each compiles alone" {
    printf '%s\n' 'cyruntime cudaStreamSetAttribute' 'cynvjitlink nvJitLinkAddData' 'cynvvm nvvmVersion' \
        'cynvfatbin nvFatbinGet' 'cynvml nvmlDeviceGetPciInfo_v3' 'cycufile cuFileBatchIOGetStatus' |
        for_each in_module fragment_compiles
}

# takes_ours FILE: one of RAPIDS's sources.
takes_ours() {
    local made
    made=$(mktemp -p . XXXXXX.cpp)
    PYTHONPATH=$RAPIDS:$BINDINGS/13.0 "$PYTHON" -m cython -3 --cplus -I ours/cython -I "$RAPIDS" "$1" -o "$made" 2>"$made.log" ||
        fail "$(<"$made.log")"
    grep -q "cuspec's cuda.bindings.cyruntime" "$made" || ! grep -q cyruntime "$1"
}

@test "rmm's sources, and a sample of pylibcudf's, go through Cython with our cyruntime.pxd" {
    "$PYTHON" "$ROOT/tests/reference/fetch.py" --full "$ROOT/tests/reference/rapids.txt" "$CUSPEC_CACHE/rapids"
    RAPIDS=$CUSPEC_CACHE/rapids/26.10
    "$CUSPEC" gen --release 13.0 --only cython --out ours
    find "$RAPIDS/rmm" -name '*.pyx' >sources
    grep -rl --include='*.pyx' cuda.bindings "$RAPIDS/pylibcudf" | sort | sed -n '1~8p' >>sources
    (($(wc -l <sources) >= 20))
    for_each takes_ours <sources
}
