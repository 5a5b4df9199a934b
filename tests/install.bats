#!/usr/bin/env bats
# Installs the existing build, moves the prefix, and uses it. tests/full/install.bats builds anew.

load fixtures/install/checks

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    (umask 077 && DESTDIR="$PWD/the stage" PREFIX='/opt/first place' "$ROOT/scripts/install")
    export PREFIX="$PWD/moved here"
    mv 'the stage/opt/first place' "$PREFIX"
    export PKG_CONFIG_PATH=$PREFIX/lib/pkgconfig
}

setup() { cd "$BATS_TEST_TMPDIR" || return; }

@test "everything lies in the prefix, is readable by all, and names no prefix" {
    [[ -z $(find "$BATS_FILE_TMPDIR/the stage" ! -type d) ]]
    [[ -z $(find "$PREFIX" -mindepth 1 ! -type l \( ! -perm -o=r -o -perm /go=w \) -o -xtype l) ]]
    [[ -z $(find "$PREFIX" -type d ! -perm -o=x) ]]
    run -1 grep -rlF 'opt/first place' "$PREFIX"
    run -1 grep -rlIF "$ROOT/" "$PREFIX/lib"
    cmp "$ROOT/LICENSE" "$PREFIX/share/doc/cuspec/LICENSE"
    diff -r "$ROOT/schema" "$PREFIX/share/cuspec/schema"
    diff -r "$ROOT/out" "$PREFIX/share/cuspec/out"
}

@test "nothing on a default path hides a toolkit or a driver" {
    [[ -z $(find "$PREFIX"/{include,lib} -mindepth 1 -maxdepth 1 ! -name '*cuspec*' \
        ! -name cmake ! -name pkgconfig) ]]
}

@test "the moved program does its job, through a link too" {
    mkdir bin templates spec
    ln -s "$PREFIX/bin/cuspec" bin/linked
    does_main_job bin/linked
    reads_headers bin/linked
}

@test "import refuses the installed spec, and changes a copy of it" {
    mkdir vendor
    cp "$(toolkit "$(newest_release)")/nvrtc.h" vendor
    run -2 "$PREFIX/bin/cuspec" import --include vendor --release 99.0
    assert_contains "$output" "copy the folder $PREFIX/share/cuspec/spec, and name the copy"
    diff -r "$ROOT/spec" "$PREFIX/share/cuspec/spec"
    cp -R "$PREFIX/share/cuspec/spec" spec
    "$PREFIX/bin/cuspec" import --spec spec --include vendor --release 99.0
    "$PREFIX/bin/cuspec" show --spec spec --releases | grep -x '99.0 99000'
}

@test "a second install drops its old files and keeps others', and needs no libclang" {
    mkdir -p prefix/{bin,elsewhere,share/cuspec/spec/driver,libexec/cuspec}
    ln -s elsewhere prefix/lib
    touch prefix/{bin/other,share/cuspec/spec/driver/old.yaml,libexec/cuspec/cuspec-scan}
    run -0 env LLVM_PREFIX=none PREFIX="$PWD/prefix" "$ROOT/scripts/install"
    assert_contains "$output" 'there is no scanner'
    [[ -f prefix/bin/other && -f prefix/elsewhere/libcuspec-loader.a ]]
    prefix/bin/cuspec show cuInit
    run -2 prefix/bin/cuspec verify --include "$(toolkit 12.4)"
    assert_contains "$output" 'prefix/libexec/cuspec/cuspec-scan, which is missing'
}

@test "a wrong PREFIX or LLVM_PREFIX installs nothing" {
    run -2 env DESTDIR="$PWD/" PREFIX=relative "$ROOT/scripts/install"
    assert_contains "$output" 'must be an absolute path'
    run -2 env LLVM_PREFIX="$PWD" PREFIX="$PWD/prefix" "$ROOT/scripts/install"
    assert_contains "$output" 'has no include/clang-c/Index.h'
    [[ ! -e relative && ! -e prefix ]]
    mkdir linked elsewhere
    ln -s ../elsewhere linked/bin
    run -2 env PREFIX="$PWD/linked" "$ROOT/scripts/install"
    assert_contains "$output" 'bin is a link'
    touch file
    run -2 env PREFIX="$PWD/file" "$ROOT/scripts/install"
    assert_contains "$output" 'cannot write to'
}

@test "install doesn't replace the sources that it runs from" {
    mkdir -p share/cuspec
    cp -R "$ROOT/scripts" share/cuspec
    run -2 env PREFIX="$PWD" share/cuspec/scripts/install
    assert_contains "$output" 'holds these sources'
    [[ -f share/cuspec/scripts/install ]]
}

@test "the man page has every line of every command's help, and no mistake in its markup" {
    local page command line count=0
    groff -man -ww -Tascii -rLL=200n -P-cbou "$PREFIX/share/man/man1/cuspec.1" >page 2>warnings
    diff /dev/null warnings
    page=$(tr -s ' \n' ' ' <page)
    assert_contains "$page" "$("$CUSPEC" --version)"
    while read -r command; do
        while read -r line; do
            assert_contains "$page" "$line"
            count=$((count + 1))
        done < <("$CUSPEC" help "$command" | sed 's/^usage://; /^[a-z]*:$/d; /^$/d' | tr -s ' ')
    done < <(sed -n 's/^const Command \([a-z]*\)_command = {$/\1/p' "$ROOT"/gen/command/*.c)
    ((count > 50))
}

# build_with NAME PACKAGE...
build_with() {
    local flags
    flags=$(pkg-config --cflags --libs "${@:2}")
    eval "cc -Wall -Werror \"\$FIXTURES/install/\$1.c\" $flags -o \"\$1\""
}

@test "pkg-config gives the headers, the stubs and the loader" {
    build_with stubbed cuspec-{headers,compat} cuspec-{cuda,cudart,nvrtc}-stub
    build_with loaded cuspec-{headers,loader,arch}
    stubs=$(pkg-config --variable=stubdir cuspec | xargs)
    LD_LIBRARY_PATH=$stubs programs_answer . "$(newest_release)" known
    build_with loaded cuspec-{headers-12.4,loader,arch}
    [[ $(LD_LIBRARY_PATH=$stubs ./loaded) == '12040 '* ]]
    [[ "cuspec $(pkg-config --modversion cuspec)" == "$("$CUSPEC" --version)" ]]
    [[ $(pkg-config --variable=releases cuspec) == "$(releases | xargs)" ]]
}

@test "pkg-config gives each library's stub and headers, which cuspec-headers leaves out" {
    build_with libraries cuspec-headers cuspec-{fp16,bf16,cublas}-headers \
        cuspec-{cusolver,nvml,nvptxcompiler}-stub
    run -0 env LD_LIBRARY_PATH="$PREFIX/lib/cuspec/stubs" ./libraries
    [[ $output == "$(encoded "$(newest_release)")" ]]
    [[ $(pkg-config --cflags cuspec-headers | xargs) == -I*/include/cuspec/cuda ]]
    [[ $(pkg-config --cflags cuspec-headers | xargs printf '%s\n' | wc -l) == 1 ]]
    diff <(basename -a "$ROOT"/out/stub/*/ | wc -l) <(find "$PKG_CONFIG_PATH" -name '*-stub.pc' | wc -l)
}

# loads_libraries PROGRAM X.Y: it needs no library to start, and its loaders open the stubs in lib/, or
# else the installed ones.
loads_libraries() {
    local number
    number=$(encoded "$2")
    run -1 grep -E 'libcu|libnv' <(readelf --dynamic "$1")
    LD_LIBRARY_PATH=$PWD/lib:$PREFIX/lib/cuspec/stubs "$1" >printed
    diff - printed <<<"$number $number opened opened"
}

@test "pkg-config gives each library's loader" {
    build_with loaded-libraries cuspec-headers cuspec-{nvml,curand}-headers cuspec-{runtime,nvml,curand}-loader
    loads_libraries ./loaded-libraries "$(newest_release)"
    diff <(basename -a "$ROOT"/out/loader/*/ | sed 's/.*/cuspec-&-loader.pc/' | sort) \
        <(basename -a "$PKG_CONFIG_PATH"/cuspec-*-loader.pc | sort)
}

@test "a stub is built with our headers of the libraries that it uses, whatever the system has" {
    mkdir system
    echo '#error another release' >system/cublas_v2.h
    C_INCLUDE_PATH=$PWD/system CFLAGS=-O0 sh "$PREFIX/share/cuspec/out/stub/cusolver/build.sh" lib 11.8
    [[ -f lib/libcusolver.so.11 ]]
}

@test "a CMake project uses the installed libraries" {
    configure "$FIXTURES/install"
    cmake --build cmake --target all libraries loaded-libraries
    programs_answer cmake "$(newest_release)" known
    loads_libraries cmake/loaded-libraries "$(newest_release)"
    run -0 cmake/libraries
    [[ $output == "$(encoded "$(newest_release)")" ]]
    [[ ! -e cmake/cuspec-stubs ]]
}

@test "for an older release, a CMake project gets that release's stubs and loaders" {
    configure "$FIXTURES/install" -DCUSPEC_RELEASE=12.4
    cmake --build cmake --target all loaded-libraries
    programs_answer cmake 12.4 absent
    ln -s cmake/cuspec-stubs/12.4 lib
    loads_libraries cmake/loaded-libraries 12.4
    readelf --dynamic cmake/stubbed | grep -F '[libcudart.so.12]'
    nm --dynamic cmake/stubbed | grep -F cudaRuntimeGetVersion@libcudart.so.12
}

@test "CMake's stubs of 11.8 have that release's SONAMEs and symbol versions" {
    configure "$FIXTURES/install" -DCUSPEC_RELEASE=11.8
    cmake --build cmake --target stubbed libraries
    run -0 cmake/libraries
    [[ $output == 11080 ]]
    readelf --dynamic cmake/libraries |
        grep -cF -e '[libcusolver.so.11]' -e '[libnvidia-ml.so.1]' -e '[libnvptxcompiler_static.so]' | grep -x 3
    readelf --dynamic cmake/stubbed | grep -cF -e '[libcudart.so.11.0]' -e '[libnvrtc.so.11.2]' | grep -x 2
    nm --dynamic cmake/stubbed | grep -F cudaRuntimeGetVersion@libcudart.so.11.0
    nm --dynamic cmake/stubbed | grep -F nvrtcVersion@libnvrtc.so.11.2
}

# finds LINE...: configures a project that has only these lines.
finds() {
    rm -rf cmake
    printf '%s\n' 'cmake_minimum_required(VERSION 3.16)' 'project(p NONE)' "$@" >CMakeLists.txt
    configure . 2>&1 | tr -s ' \n' ' '
}

@test "CMake reads each spelling of a release, and refuses a wrong release or version" {
    local newest spelling find='find_package(cuspec REQUIRED)'
    newest=$(newest_release)
    for spelling in "$newest.1" "$(encoded "$newest")"; do
        run finds "set(CUSPEC_RELEASE $spelling)" "$find" "message(<\${cuspec_RELEASE}>)"
        assert_contains "$output" "<$newest>"
    done
    run finds 'set(CUSPEC_RELEASE 12.7)' "$find"
    assert_contains "$output" "CUSPEC_RELEASE is '12.7'. There are: 11.8, 12.0,"
    run finds "$find" 'set(CUSPEC_RELEASE 12.4)' "$find"
    assert_contains "$output" "chose $newest, and this one 12.4"
    for spelling in 0.9 99 1.999; do
        run finds "find_package(cuspec $spelling REQUIRED)"
        assert_contains "$output" 'that is compatible with requested version'
    done
}

# has_stub API [X.Y]: prints whether CMake has that target, with that CUSPEC_RELEASE.
has_stub() {
    finds "set(CUSPEC_RELEASE ${2-})" 'find_package(cuspec REQUIRED)' "if(TARGET cuspec::$1-stub)" \
        'message(<yes>)' 'else()' 'message(<no>)' 'endif()' | grep -oP '<\K(yes|no)(?=>)'
}

@test "CMake has no stub of a library that is absent or unknown in the chosen release" {
    [[ $(has_stub nvfatbin 12.3) == no && $(has_stub cufile 12.5) == no && $(has_stub cufile 12.6) == yes ]]
}

@test "a library that the newest release doesn't know has the stub of its own newest" {
    mkdir -p tree/build
    cp -R "$ROOT"/{LICENSE,README.md,docs,packaging,schema,scripts,spec,templates} tree
    cp -R "$ROOT"/build/{cuspec,cuspec-audit,cuspec.1,lib,out} tree/build
    sed -i '/^13\./d' tree/build/out/stub/nvml/sonames.txt
    export PREFIX=$PWD/prefix
    LLVM_PREFIX=none tree/scripts/install
    grep -x 'Description: A stub of libnvidia-ml for CUDA 12.9' prefix/lib/pkgconfig/cuspec-nvml-stub.pc
    [[ $(has_stub nvml) == yes && $(has_stub nvml "$(newest_release)") == no ]]
}

@test "the archive has the sources, and packs itself to the same bytes without git" {
    local archive name
    name=$("$CUSPEC" --version | tr ' ' -)
    archive=$("$ROOT/scripts/dist" 'first try')
    [[ $archive == "$(pwd -P)/first try/$name.tar.gz" ]]
    (umask 077 && tar -xf "$archive" --no-same-permissions)
    diff -r "$ROOT/spec" "$name/spec"
    [[ -x $name/bootstrap && ! -e $name/build && ! -e $name/.git ]]
    mkdir "$name/build"
    touch "$name/build/product" "$name/README.md"
    cmp "$archive" "$("$name/scripts/dist")"
    SOURCE_DATE_EPOCH=86400 "$name/scripts/dist" .
    [[ $(tar --utc -tvf "$name.tar.gz" | awk '{ print $2, $4 }' | sort -u) == '0/0 1970-01-02' ]]
}
