#!/usr/bin/env bats
# The lines in docs/packaging.md, run as they stand there, with the real pip, uv and cuda-bindings.
# They build a small package of ours, and with that package's hooks the sources in cuda-core's wheel.
# A wheel of cuspec stands in for its URL, so that it is compiled once.
# shellcheck disable=SC2094 # a block has the name of the file that it goes to

load ../fixtures/python/suite

binding_versions() { sed -n 's/^cuda-bindings==//p' "$ROOT/tests/reference/packaging.txt"; }

# Only for running what was built: an isolated build sees none of it.
make_environment() {
    environment "$BATS_FILE_TMPDIR/$1" "cuda-bindings==$1" cuda-pathfinder numpy pip "$OUR_WHEEL"
}

setup_file() {
    prepare_packaging uv
    "$TOOLS/pip" wheel --quiet --wheel-dir "$BATS_FILE_TMPDIR" "$REPOSITORY"
    OUR_WHEEL=$(echo "$BATS_FILE_TMPDIR"/cuspec-*.whl)
    export OUR_WHEEL
    binding_versions | for_each make_environment
}

# enter BINDINGS: goes to a fresh copy of the fixture, with those bindings and their toolkit.
enter() {
    CUDA_HOME=$(dirname "$(toolkit "${1%.*}")")
    PATH=$BATS_FILE_TMPDIR/$1/bin:$TOOLS:$PATH
    export CUDA_HOME
    cd "$(mktemp -d -p "$BATS_TEST_TMPDIR")" || return
    cp -r "$FIXTURES/packaging" source
    cd source || return
}

enter_newest() { enter "$(binding_versions | tail -n 1)"; }

# paste_block COMMENT [SED-SCRIPT]: that block of the page, after an edit if one is given.
paste_block() { block packaging "$1" | sed "s|git+URL|file://$OUR_WHEEL|; s/cuda-core\|\bmine\b/probe/; ${2-}"; }

recipe() {
    local commands
    commands=$(paste_block "$@")
    CUSPEC_CACHE=$BATS_FILE_TMPDIR/cache sh -ec "$commands"
}

# assert_check STATUS 'N of M'
assert_check() {
    run "-$1" recipe 'In the source tree'
    [ "$output" = "$2 modules took cuspec's pxd files" ]
}

# installed_python ARG...: runs Python outside the source tree, with the wheel that was built.
installed_python() {
    python -m pip install --quiet --no-compile --no-deps --upgrade --target ../site dist/*.whl
    (cd ../site && python "$@")
}

# fixture_works BINDINGS
fixture_works() {
    assert_check 0 '2 of 2'
    run -0 installed_python -c 'from probe import driver, nvrtc
assert nvrtc.is_linked()
print(driver.release(), hasattr(driver, "new_in_13"))'
    [ "$output" = "$(encoded "${1%.*}") $([[ $1 == 12.* ]] && echo False || echo True)" ]
}

# build_fixture COMMENT BINDINGS
build_fixture() {
    enter "$2"
    recipe "$1"
    fixture_works "$2"
}

# Makes the fixture a package that is built as the page says.
paste_own_package() {
    rm build_hooks.py
    touch probe/__init__.py
    paste_block pyproject.toml >pyproject.toml
    printf '%s\n' '[project]' 'name = "probe"' 'version = "1"' >>pyproject.toml
    paste_block setup.py >setup.py
}

# build_own_package COMMAND BINDINGS
build_own_package() {
    enter "$2"
    paste_own_package
    CUSPEC_CACHE=$BATS_FILE_TMPDIR/cache sh -c "$1"
    fixture_works "$2"
}

# The wheel has the package once for each major, with the official build's C++ and libraries.
unpack_cuda_core() {
    "$PYTHON" -m zipfile --extract "$WHEELS"/cuda_core-*.whl ../wheel
    mkdir cuda
    mv "../wheel/cuda/core/cu$1" cuda/core
    mv ../wheel/cuda/core/__init__.py cuda/core
    find cuda \( -name '*.cpp' -o -name '*.so' \) -delete
}

build_cuda_core() {
    local modules
    enter "$1"
    rm -r probe
    unpack_cuda_core "${1%%.*}"
    recipe 'With pip'
    assert_check 0 '16 of 16'
    modules=$(find cuda -name '*.pyx' | sed 's/\.pyx$//; s|/|.|g' | paste -sd ,)
    run -0 installed_python -c "import $modules
print(cuda.core.__version__, cuda.bindings.__version__, cuda.core._device.__file__)"
    assert_contains "$output" "0.5.1 $1 $(realpath ../site)/cuda/core/_device."
}

@test "a package of your own builds with pip and with uv, for CUDA 12 and 13" {
    binding_versions | for_each build_own_package 'pip wheel --no-deps --wheel-dir dist .'
    binding_versions | for_each build_own_package 'uv build --wheel'
}

@test "in the lazy form it builds with no toolkit, and runs with no cuda-bindings and no driver" {
    enter_newest
    unset CUDA_HOME
    paste_own_package
    rm probe/nvrtc.pyx
    loader=$(paste_block 'After "mine.*' | tail -n 1)
    sed -i "s/\"auto\"/\"12.4\"/; s|pyx\"|&, $loader|; s/cython_include(release/&, form='lazy'/" setup.py
    CUSPEC_CACHE=$BATS_FILE_TMPDIR/cache pip wheel --no-deps --wheel-dir dist .
    environment ../bare dist/*.whl
    CUSPEC_LOADER_PATH=$PWD/none.so run -0 ../bare/bin/python -I -c 'from probe import driver
print(driver.release(), driver.driver_version())'
    [ "$output" = '12040 0' ]
}

@test "unchanged hooks take our pxd files with pip and with uv, for CUDA 12 and 13" {
    binding_versions | for_each build_fixture 'With pip'
    binding_versions | for_each build_fixture 'With uv'
}

@test "cuda-core's sources build, and they import with the official bindings" {
    binding_versions | for_each build_cuda_core
}

@test "with cuspec installed and no CUSPEC_CYTHON, the build takes the official files" {
    for tool in pip uv; do
        enter_newest
        recipe "With $tool" 's/^CUSPEC_CYTHON=auto//'
        assert_check 1 '0 of 2'
    done
}

@test "pip's isolation in a virtual environment needs cuspec among the build's requirements" {
    local isolate='s/pip wheel/& --use-feature=venv-isolation/'
    enter_newest
    recipe 'With pip' "$isolate"
    assert_check 1 '0 of 2'
    enter_newest
    sed -i "s|^requires = \[|&\"cuspec @ file://$OUR_WHEEL\", |" pyproject.toml
    recipe 'With pip' "$isolate"
    assert_check 0 '2 of 2'
}

@test "an unknown release stops the build" {
    enter_newest
    run -1 recipe 'With pip' 's/=auto/=12.7/'
    assert_contains "$output" 'the spec has no release 12.7'
}

@test "without the package, generated files on PYTHONPATH serve a build that is not isolated" {
    enter_newest
    environment ../plain "cuda-bindings==$(binding_versions | tail -n 1)" Cython setuptools
    "$CUSPEC" gen --release auto --only cython --out ../out
    PYTHONPATH=$PWD/../out/cython ../plain/bin/pip wheel --no-build-isolation --no-deps --wheel-dir dist .
    fixture_works "$(binding_versions | tail -n 1)"
}

@test "the check fails where nothing was built, and on C++ that is left from the official files" {
    enter_newest
    assert_check 1 '0 of 0'
    recipe 'With pip' 's/^CUSPEC_CYTHON=auto//'
    cp probe/driver.pyx probe/added.pyx
    recipe 'With pip'
    assert_check 1 '1 of 3'
}
