#!/usr/bin/env bats
# ./bootstrap on made-up systems: a PATH that holds only what a test puts there, an os-release file,
# and the stand-in for apt, dnf and sudo in fixtures/bootstrap/. Nothing is really installed.

load helpers

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    mkdir -p bin shelf tree/{scripts,tests} llvm/include/clang-c
    cp "$ROOT/bootstrap" tree
    cp "$ROOT"/scripts/{prerequisites,prerequisites.txt,find-*} tree/scripts
    cp "$ROOT/tests/env.bash" tree/tests
    for tool in bash cat cut dirname env find grep realpath sed sort tail tr mv ln; do
        ln -s "$(type -P $tool)" bin
    done
    touch llvm/include/clang-c/Index.h calls offers
    program cc "! grep -qFf '$PWD/absent-headers' -"
    program id 'echo 0'
    program ninja "echo ninja >>'$PWD/calls'"
    : >absent-headers
    system ID=debian
}

# program NAME SCRIPT: puts it on the system's PATH.
program() {
    rm -f "bin/$1"
    printf '#!/bin/sh\n%s\n' "$2" >"bin/$1"
    chmod +x "bin/$1"
}

# system LINE...: its os-release. It has every manager, so that only the family can decide.
system() {
    printf '%s\n' "$@" >os-release
    ln -sf "$FIXTURES"/bootstrap/manager bin/manager
    for tool in apt-get apt-cache dnf sudo; do ln -sf manager "bin/$tool"; done
}

# offer PACKAGE [PROGRAM]: the managers have this package, which brings that program back.
offer() {
    echo "$1" >>offers
    mkdir -p "shelf/$1"
    if (($# > 1)); then mv "bin/$2" "shelf/$1"; fi
}

inside() {
    env -i PATH="$PWD/bin" HOME="$PWD" SYSTEM="$PWD" CUSPEC_OS_RELEASE="$PWD/os-release" \
        LLVM_PREFIX="$PWD/llvm" "$@"
}

# table ROW...: in place of the real prerequisites.
table() { printf '%s\n' "$@" >tree/scripts/prerequisites.txt; }

# calls_were < LINES
calls_were() { diff - calls && : >calls; }

@test "Debian and its relatives install what is missing with apt, and then build" {
    for release in ID=debian $'ID=ubuntu\nID_LIKE=debian' $'ID=linuxmint\nID_LIKE="ubuntu debian"' \
        $'ID=elementary\nID_LIKE=ubuntu'; do
        system "$release"
        offer ninja-build ninja
        run -0 inside tree/bootstrap
        calls_were <<'END'
apt-get update -qq
apt-cache pkgnames
apt-get install -qq --no-install-recommends ninja-build
ninja
END
    done
}

@test "the Red Hat family installs with dnf, under its own names" {
    for release in ID=fedora $'ID="rhel"\nID_LIKE="fedora"' $'ID="rocky"\nID_LIKE="rhel centos fedora"'; do
        system "$release"
        offer ninja-build ninja
        offer libyaml-devel
        echo yaml.h >absent-headers
        : >shelf/libyaml-devel/absent-headers
        run -0 inside tree/bootstrap
        assert_contains "$(<calls)" $' install libyaml-devel ninja-build\nninja'
        run -1 grep apt calls
        : >calls
    done
}

@test "elsewhere it names what is missing, and only that, and stops" {
    rm bin/ninja
    echo jansson.h >absent-headers
    for release in ID=arch $'ID="opensuse-leap"\nID_LIKE="suse opensuse"' 'NAME="not debian"'; do
        system "$release"
        run -2 inside tree/bootstrap
        diff - <(echo "$output") <<'END'
bootstrap: these are missing:
  the program ninja (Debian: ninja-build)
  the header jansson.h (Debian: libjansson-dev)
bootstrap: this system has neither apt nor dnf as its package manager, so install them yourself
END
    done
    rm os-release
    run -2 inside tree/bootstrap
    assert_contains "$output" 'the program ninja'
    system ID=centos
    rm bin/dnf
    run -2 inside tree/bootstrap
    assert_contains "$output" 'neither apt nor dnf'
    [[ ! -s calls ]]
}

@test "a complete system builds without a manager or root, whatever it is" {
    program id 'echo 1000'
    for release in ID=ubuntu ID=fedora ID=nixos; do
        system $release
        run -0 inside tree/bootstrap
        [[ ! $output ]]
        calls_were <<<ninja
    done
}

@test "a user who is not root installs through sudo, or is told what root must install" {
    program id 'echo 1000'
    offer ninja-build ninja
    run -0 inside tree/bootstrap
    grep -qx 'sudo env DEBIAN_FRONTEND=noninteractive apt-get install .* ninja-build' calls
    : >calls
    rm bin/{ninja,sudo}
    run -2 inside tree/bootstrap
    assert_contains "$output" $'(apt: ninja-build)\nbootstrap: there is no sudo'
    [[ ! -s calls ]]
}

@test "what no repository has is named, after the rest is installed" {
    system ID=rhel
    offer ninja-build ninja
    echo stb_ds.h >absent-headers
    run -2 inside tree/bootstrap
    assert_contains "$output" $'missing:\n  the header stb_ds.h (dnf: stb_ds-devel)\nbootstrap: '
    assert_contains "$output" 'CRB and EPEL'
    [[ $(tail -n 1 calls) == *' install ninja-build' ]]
}

@test "a failed install stops it, and a failed update alone doesn't" {
    offer ninja-build ninja
    run -2 inside FAILING=install tree/bootstrap
    assert_contains "$output" 'apt failed'
    run -0 inside FAILING=update tree/bootstrap
    assert_contains "$output" 'may be out of date'
}

@test "of a need's alternatives it takes the first that is on offer in whole" {
    table 'x | program tool | tool-3 more-3 |' 'x | program tool | tool-2 more-2 |' 'x | program tool | tool-1 |'
    program tool ''
    offer tool-2 tool
    for package in tool-3 more-30 more-2 tool-1; do offer $package; done
    run -0 inside tree/scripts/prerequisites x
    grep -qx 'apt-get install .*recommends more-2 tool-2' calls
}

@test "the tests go on without what only some suites need, and stop without what all do" {
    table 'suites | program rare | rare | rare' 'test | program bats | bats | bats'
    run -2 inside tree/bootstrap test
    assert_contains "$output" 'the program bats'
    [[ $output != *rare* ]]
    program bats ''
    # The next step is to make the cache, which shows that it got there.
    program mkdir 'exit 42'
    program paste ''
    run -42 inside tree/bootstrap test
    assert_contains "$output" 'the program rare'
    assert_contains "$output" 'the tests that need them will fail'
}

# clang NAME MAJOR TOOL...: a clang in a folder of its own, with a wrapper on the PATH.
clang() {
    mkdir "llvm-$2"
    program clang.new "case \$1 in -dumpversion) echo $2.1.0 ;; *) echo '$PWD/llvm-$2/clang-offload-bundler' ;; esac"
    for tool in clang "${@:3}"; do cp bin/clang.new "llvm-$2/$tool"; done
    mv bin/clang.new "bin/$1"
}

@test "the clang for HIP is the newest that has its tools, under any name" {
    clang clang 18 clang-offload-bundler ld.lld llvm-objcopy
    clang clang-20 20 clang-offload-bundler ld.lld
    run -1 inside tree/scripts/find-hip-clang
    assert_contains "$output" 'found no clang 19 or later'
    clang clang-19 19 clang-offload-bundler ld.lld llvm-objcopy
    clang clang 21 clang-offload-bundler ld.lld llvm-objcopy
    clang clang-22 22 clang-offload-bundler llvm-objcopy
    [[ $(inside tree/scripts/find-hip-clang) == */llvm-21 ]]
    [[ $(inside tree/scripts/find-hip-clang 19) == */llvm-19 ]]
    run -1 inside tree/scripts/find-hip-clang 22
    program llvm-objcopy ''
    [[ $(inside tree/scripts/find-hip-clang 20) == */llvm-20 ]]
}

@test "on this system the real probes find what is there, and miss what is not" {
    echo ID=other >os-release
    export CUSPEC_OS_RELEASE=$PWD/os-release
    tree/scripts/prerequisites build test
    LLVM_PREFIX=none run -1 tree/scripts/prerequisites build
    assert_contains "$output" $'missing:\n  libclang with its headers, in LLVM_PREFIX=none (Debian: libclang-dev)\nboot'
    table 'x | header stdlib.h | a |' 'x | header absent.h | b |' 'x | library libm.so | c |' \
        'x | library libabsent.so | d |'
    run -1 tree/scripts/prerequisites x
    assert_contains "$output" $'missing:\n  the header absent.h (Debian: b)\n  the library libabsent.so (Debian: d)\nboot'
    mkdir include && touch include/absent.h libabsent.so
    CPPFLAGS=-Iinclude LIBRARY_PATH=$PWD tree/scripts/prerequisites x
}

@test "each row of the table has its four columns, a known group and a probe" {
    while IFS='|' read -r groups need apt _ extra; do
        [[ $apt && ! $extra && $groups =~ ^((build|wheel|test|suites|full|lint)\ ?)+$ ]] || fail "$need"
        grep -q "^has_${need%% *}()" "$ROOT/scripts/prerequisites" || fail "$need has no probe"
    done < <(sed '/^#/d; /^$/d; s/ *| */|/g' "$ROOT/scripts/prerequisites.txt")
}
