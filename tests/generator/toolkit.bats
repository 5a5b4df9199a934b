#!/usr/bin/env bats
# `cuspec toolkit` on the toy spec: what it writes, what it refuses to replace, and how it fails.

load spec

setup() {
    enter_every_key
    export CFLAGS=-O0
}

kit() { "$CUSPEC" toolkit --spec spec --release 13.0 "$@"; }

# Only the toy API, which is the quickest to build.
small_kit() { kit --api toy "$@" 2>progress; }

# compiler NAME < SHELL: a compiler that answers -dumpmachine, and runs the input before anything else.
compiler() {
    # shellcheck disable=SC2016
    printf '%s\n' '#!/bin/sh' '[ "$1" != -dumpmachine ] || exec cc "$@"' "$(cat)" 'exec cc "$@"' >"$1"
    chmod +x "$1"
}

assert_no_litter() { assert_same "$(find . -name '*.cuspec.new')" ''; }

# await FILE
await() { timeout 60 sh -c "until [ -s $1 ]; do sleep 0.05; done"; }

# link_toy FLAG...: into ./app, which prints what toyInit returns.
link_toy() {
    cc -x c - -o app "$@" <<'END'
#include <stdio.h>
#include <toy.h>
int main(void) { printf("%d\n", (int)toyInit(0)); }
END
}

@test "it writes the toolkit's layout, and nothing in it names its place" {
    run -0 --separate-stderr kit --out 'a folder/-the kit/' --jobs 1
    [[ -z $output ]]
    # shellcheck disable=SC2154
    assert_same "$stderr" '[1/3] built the toy stub
[2/3] built the toy loader
[3/3] built the lamp stub'
    mv 'a folder/-the kit' kit
    rmdir 'a folder'
    run -1 grep -r 'the kit' kit
    assert_same "$(find kit -xtype l -o -lname '/*')" ''
    [[ -d kit/targets/$(uname -m)-linux/lib && ! -L kit/targets/$(uname -m)-linux/lib ]]
    libraries='libcuspec-toy-loader.a liblamp.so libtoy.so libtoy_static.a libtoydevrt.a'
    assert_same "$(cd kit/lib64 && echo *)" "$libraries sonames stubs"
    assert_same "$(cd kit/lib64/stubs && echo *)" "$libraries"
    assert_same "$(cd kit/lib64/sonames && echo *)" 'liblamp.so libtoy.so.13'
    assert_same "$(cd kit && echo * pkgconfig/*)" "include lib lib64 pkgconfig targets toy version.json \
version.txt pkgconfig/toy-13.0.pc pkgconfig/toy.pc"
    assert_same "$(<kit/version.txt)" 'CUDA Version 13.0.0'
    assert_same "$(jq -c 'map_values(.version)' kit/version.json)" '{"cuda":"13.0.0","libtoy":"13.0.0"}'
    assert_same "$(ar t kit/lib64/libtoydevrt.a && echo empty)" empty
    printf '#include <%s.h>\n' lamp toy_device cuspec_toy_loader | cc -fsyntax-only -Ikit/toy/include -x c -
}

@test "a static library is the loader, and with --loaders so is the shared one's name" {
    echo 'int toyInit(unsigned flags) { return 42; }' | cc -shared -fPIC -x c - -o libtoy.so.13
    small_kit --out plain
    small_kit --out loaders --loaders
    link_toy -Iplain/include -Lplain/lib64 -Wl,-rpath,"$PWD/plain/lib64" -ltoy
    run -127 ./app
    for flags in '-Lplain/lib64 -ltoy_static' '-Lloaders/lib64 -ltoy' '-Lloaders/lib64/stubs -ltoy'; do
        # shellcheck disable=SC2086
        link_toy -Iplain/include $flags
        [[ $(./app) != 42 && $(LD_LIBRARY_PATH=. ./app) == 42 ]]
    done
}

@test "flags that are meant for programs don't spoil the libraries" {
    CFLAGS='-O0 -fPIE -fvisibility=hidden' LDFLAGS=-pie small_kit --out kit
    link_toy -Ikit/include -Lkit/lib64 -ltoy
    cc -shared -Wl,--whole-archive kit/lib64/libtoy_static.a -Wl,--no-whole-archive -o user.so
    nm user.so | grep ' t toyInit$'
}

@test "an API with no shared library gets no stub" {
    echo 'toolkit: {shared: false, empty: lamp}' | cat - "$FIXTURES/every-key/lamp/api.yaml" >spec/lamp/api.yaml
    kit --out kit
    assert_same "$(cd kit && echo lib64/*lamp* include/lamp*)" 'lib64/liblamp.a include/lamp.h'
}

@test "nvcc is there only if asked for, tells the release, and compiles nothing" {
    small_kit --out kit --nvcc
    assert_contains "$(kit/bin/nvcc --version)" 'release 13.0, V13.0.0'
    run -1 kit/bin/nvcc -c kernel.cu
    assert_contains "$output" "device code needs NVIDIA's toolkit"
    small_kit --out kit
    [[ ! -e kit/bin ]]
}

@test "it replaces an empty folder or its own, through a link too, and keeps the permissions" {
    mkdir -m 750 real
    ln -s real link
    small_kit --out link/.
    rm real/version.json
    small_kit --out link --release 12.4
    [[ -L link && $(stat -c %a real) == 750 && $(<real/version.txt) == 'CUDA Version 12.4.0' ]]
    assert_same "$(ls real/lib64/sonames)" libtoy.so.1
    assert_no_litter
}

@test "it leaves a folder alone in which anything was added or changed" {
    small_kit --out original
    while read -r path change; do
        rm -rf kit && cp -a original kit
        (cd kit && eval "$change")
        before=$(state_of kit)
        refuses kit --out kit <<END
cuspec: error: kit/$path was added or changed since cuspec wrote the folder
  hint: move it away, or choose another folder with --out
END
        assert_same "$(state_of kit)" "$before"
    done <<'END'
toy/.notes echo mine >toy/.notes
version.txt echo mine >>version.txt
lib64 ln -sfn /opt lib64
version.json rm version.json && mkdir version.json
END
}

@test "it leaves a real toolkit, gen's folder, a file and the working folder alone" {
    mkdir -p real/include here
    touch real/include/toy.h file
    ln -s nowhere dangling
    gen --only include --out generated
    for folder in real generated; do
        refuses kit --out "$folder" <<END
cuspec: error: $folder is not empty, and 'cuspec toolkit' didn't write it
  hint: name a new or an empty folder with --out
END
    done
    refuses kit --out file <<<'cuspec: error: file is no folder'
    refuses kit --out dangling <<<'cuspec: error: dangling is no folder'
    refuses kit --out file/kit <<'END'
cuspec: error: cannot write in file: Not a directory
  hint: the toolkit is built beside its place, and then renamed
END
    cd here
    refuses kit --spec ../spec --out . <<END
cuspec: error: the folder $(pwd -P) would be replaced, and you are in it
  hint: run this from outside it, or name a new folder with --out
END
}

@test "a file that is saved there during the build is kept" {
    mkdir kit
    compiler saving <<<'echo mine >kit/notes'
    CC=./saving run -2 kit --api toy --out kit
    assert_same "$(ls -A kit)" notes
    assert_no_litter
}

@test "a failed build shows the compiler's message, and changes nothing" {
    small_kit --out kit
    before=$(state_of kit)
    for out in kit new/kit; do
        CFLAGS='-include absent.h' run -2 kit --out "$out" --jobs 1
        assert_contains "$output" 'absent.h: No such file'
        assert_contains "$output" 'cuspec: error: cannot build the toy stub'
    done
    assert_same "$(state_of kit)" "$before"
    [[ ! -e new ]]
    assert_no_litter
}

@test "an interrupt stops the compilers, and leaves nothing" {
    compiler slow <<<'echo $$ >>compilers; exec sleep 60'
    for signal in TERM HUP INT; do
        rm -f compilers
        # A background job ignores INT, and one under nohup ignores HUP too.
        env --default-signal CC=./slow "$CUSPEC" toolkit --spec spec --release 13.0 --out new/kit \
            --jobs 1 3>&- &
        await compilers
        kill -s "$signal" $!
        wait $! || status=$?
        [[ $(kill -l "$status") == "$signal" && ! -e new ]]
        run ! kill -0 "$(<compilers)"
    done
}

@test "the next run clears what a killed one left, and runs for one place take turns" {
    mkdir -p .kit.cuspec.new/toolkit
    touch .kit.cuspec.new/toolkit/stale
    compiler waiting <<<'echo yes >started; timeout 60 sh -c "until grep -qs waiting second; do sleep 0.05; done"'
    CC=./waiting small_kit --out kit 3>&- &
    await started
    kit --api toy --out kit --release 12.4 2>second
    wait $!
    grep -q 'waiting for another run' second
    [[ $(<kit/version.txt) == 'CUDA Version 12.4.0' && ! -e kit/stale ]]
    assert_no_litter
}

@test "libraries are built side by side, by a CC that is relative and has arguments" {
    # Each compiler waits until two have started.
    compiler pair <<'END'
echo "$PPID" >>builds
timeout 60 sh -c 'until [ "$(sort -u builds | wc -l)" -ge 2 ]; do sleep 0.05; done' || exit
END
    CC='env ./pair' small_kit --out kit --jobs 2
    [[ -s kit/lib64/libtoy.so ]]
}

@test "the compiler's target names the folder in targets/" {
    # shellcheck disable=SC2016
    printf '%s\n' '#!/bin/sh' 'case $* in -dumpmachine) echo "$TARGET" ;; *) exec cc "$@" ;; esac' >cross
    chmod +x cross
    TARGET=aarch64-linux-gnu CC=./cross small_kit --out kit
    assert_same "$(ls kit/targets)" aarch64-linux
    TARGET=x86_64-w64-mingw32 CC=./cross refuses kit --out other <<'END'
cuspec: error: './cross' compiles for x86_64-w64-mingw32, and a toolkit can be made only for Linux
  hint: name another compiler in CC
END
}

@test "a missing compiler or archiver is named" {
    CC=absent-cc run -2 kit --out kit
    assert_contains "$output" "cannot run the C compiler 'absent-cc'"
    AR=absent-ar run -2 kit --out kit
    assert_contains "$output" "cannot run the archiver 'absent-ar'"
    [[ ! -e kit ]]
}

@test "bad options are refused" {
    refuses "$CUSPEC" toolkit --spec spec --jobs 2x <<'END'
cuspec: error: --release is missing
  hint: name the one to build for; 'cuspec show --releases' lists them
cuspec: error: --jobs needs a number from 1 to 9999, not '2x'
cuspec: error: --out is missing
  hint: name a new folder for the toolkit
END
    refuses kit --out kit --release auto <<'END'
cuspec: error: --release can't be auto: this folder takes the place of a toolkit
  hint: name the one to build for; 'cuspec show --releases' lists them
END
    refuses kit --out kit --loaders <<'END'
cuspec: error: the lamp API has no loader
  hint: leave it out with --api, or give its api.yaml a 'loader'
END
    run -2 kit --out kit --api glow
    assert_contains "$output" 'the toolkit would have no API'
    [[ ! -e kit ]]
}

@test "faults under the key 'toolkit' are refused" {
    while IFS='|' read -r value message; do
        echo "toolkit: $value" | cat - "$FIXTURES/every-key/lamp/api.yaml" >spec/lamp/api.yaml
        run -2 kit --out kit
        assert_contains "$output" "$message"
    done <<'END'
{statics: a}|spec/lamp/api.yaml:1:11: error: unknown key 'statics'
{static: a}|spec/lamp/api.yaml:1:19: error: a static library is the loader, and the lamp API has none
{empty: a/b}|spec/lamp/api.yaml:1:18: error:
{empty: toy_static}|two different files at
{folder: version.txt}|cannot write
END
    [[ ! -e kit ]]
    assert_no_litter
}
