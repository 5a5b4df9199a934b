#!/usr/bin/env bats
# APIs that are absent or unknown in some releases, or have versions of their own. In the spec with
# every key, lamp is absent in 12.0, unknown in 12.2, version 100 in 12.4 and 210 in 13.0.

load spec

setup() { enter_every_key; }

# has RELEASE [FLAG...] < CONDITIONS: each line is true in #if, after has.h alone.
has() {
    sed 's/.*/#if !(&)\n#error\n#endif/' |
        cc -Werror -E -Iout/compat -include cuspec/has.h -DTOY_VERSION="$1" "${@:2}" -x c - >/dev/null
}

check() { "$CUSPEC" check --spec spec "$@"; }

@test "the header serves the releases that have it, and says why it serves no other" {
    gen
    local lamp=(-Iout/include/lamp -include lamp.h)
    holds "${lamp[@]}" -DCUSPEC_RELEASE=12040 <<<'LAMP_VERSION == 100'
    holds "${lamp[@]}" <<<'LAMP_VERSION == 210'
    run -1 compiles "${lamp[@]}" -DCUSPEC_RELEASE=12000 </dev/null
    assert_contains "$output" 'This release of CUDA has no lamp.h'
    run -1 compiles "${lamp[@]}" -DCUSPEC_RELEASE=12020 </dev/null
    assert_contains "$output" "cuspec doesn't know lamp.h in this release"
}

@test "has.h says no where an API is absent, and refuses to answer where it is unknown" {
    gen
    has 12000 <<<'!CUSPEC_HAS(lampOn) && CUSPEC_KNOWS(lamp)'
    has 12020 <<<'!CUSPEC_KNOWS(lamp) && CUSPEC_HAS(toyInit)'
    run -1 has 12020 <<<'CUSPEC_HAS(lampOn) || 1'
    assert_contains "$output" "cuspec doesn't know the lamp API in this release"
    has 12040 <<<'CUSPEC_HAS(lampOn) && !CUSPEC_HAS(lampOff)'
}

@test "an API that starts at 13.0 has nothing at 12.4" {
    edit spec/lamp/api.yaml 's/^releases: .*/releases: [13.0]/'
    edit spec/lamp/core.yaml '/value: 100/d'
    gen
    run -1 has 12040 <<<'CUSPEC_HAS(lampOn)'
    has 13000 -DLAMP_VERSION=210 <<<'CUSPEC_HAS(lampOn)'
    edit spec/lamp/api.yaml 's/^absent: .*/absent: {before: 13.0}/'
    gen
    has 12040 <<<'!CUSPEC_HAS(lampOn)'
}

@test "a name from an update counts only where the library's own version proves it" {
    gen
    has 13000 <<<'!CUSPEC_HAS(lampOff)'
    has 13010 <<<'CUSPEC_HAS(lampOff)'
    has 13000 -DLAMP_VERSION=200 <<<'!CUSPEC_HAS(lampOff) && CUSPEC_HAS(lampOn)'
    has 13000 -DLAMP_VERSION=210 <<<'CUSPEC_HAS(lampOff)'
    edit spec/lamp/api.yaml '/^updated:/d'
    gen
    has 13000 <<<'CUSPEC_HAS(lampOff)'
}

@test "check reads guards on the library's own version, and proposes one" {
    printf '#include <lamp.h>\nint f(void) {\n#if LAMP_VERSION >= 100\n    return lampOff(1);\n#endif\n}\n' >user.c
    run -1 check user.c
    assert_contains "$output" "'lampOff' doesn't exist in 12.4"
    assert_contains "$output" 'LAMP_VERSION >= 210'
    edit user.c s/100/210/
    check user.c
}

@test "check names the releases in which it could not judge an API" {
    printf '#include <lamp.h>\nint f(void) { return lampOn(1); }\n' >user.c
    run -0 check --min 12.2 user.c
    assert_contains "$output" 'uses of the lamp API were not checked for 12.2'
    run -0 check --min 12.2 --format json user.c
    assert_contains "$(jq -c .summary.unknown <<<"$output")" lamp
    run -1 check --min 12.0 user.c
    assert_contains "$output" "'lampOn' doesn't exist in 12.0"
}

@test "show, diff and gen --release claim nothing where it is unknown" {
    run -0 "$CUSPEC" show --spec spec lampOn
    assert_contains "$output" 12.2
    run -1 "$CUSPEC" diff --spec spec 12.2 13.0
    assert_contains "$output" "skipped the lamp API, which the spec doesn't know in 12.2"
    [[ $output != *lampOn* ]]
    run -1 "$CUSPEC" diff --spec spec 12.0 13.0
    assert_contains "$output" 'added function lampOn'
    run -0 gen --release 12.2
    assert_contains "$output" 'skipped the lamp API'
    [[ ! -e out/include/lamp && ! -e out/stub/lamp ]]
}

@test "with NVRTC alone imported as 11.0, nothing says what the driver had in 11.0" {
    prefer_plain_build
    rm -r spec
    cp -r "$ROOT/spec" spec
    mkdir old
    cp "$(toolkit 11.8)/nvrtc.h" old
    "$CUSPEC" import --spec spec --include old --release 11.0
    gen
    local flags=(-Werror -fsyntax-only -Iout/include -Iout/compat -DCUSPEC_RELEASE=11000 -x c /dev/null)
    cc -include nvrtc.h "${flags[@]}"
    run -1 cc -include cuda.h "${flags[@]}"
    assert_contains "$output" "cuspec doesn't know cuda.h in this release"
    has 0 -DCUDA_VERSION=11000 <<<'CUSPEC_HAS(nvrtcVersion)'
    run -1 has 0 -DCUDA_VERSION=11000 <<<'CUSPEC_HAS(cuInit) || 1'
    run -0 "$CUSPEC" show --spec spec cuInit
    assert_contains "$output" 'every known release (11.8 to '
    run -1 "$CUSPEC" diff --spec spec 11.0 12.0
    [[ $output != *driver/* ]]
    printf '#include <cuda.h>\nint f(void) { return cuInit(0); }\n' >user.c
    run check --min 11.0 user.c
    assert_contains "$output" 'uses of the driver API were not checked for 11.0'
    run -2 "$CUSPEC" verify --spec spec --include "$(toolkit 11.8)" --release 11.0
    gen --release 11.0 --out only
    assert_same "$(ls only/stub)" nvrtc
}

@test "a version that falls is refused, and so is a release that is both absent and present" {
    edit spec/lamp/core.yaml 's/value: 210/value: 90/'
    run -2 gen
    assert_contains "$output" LAMP_VERSION
    edit spec/lamp/api.yaml 's/^absent: .*/absent: {before: 13.0}/'
    run -2 gen
    assert_contains "$output" 'the API is said to be absent in 12.4, which it has'
}

@test "an API can't use one that is missing, itself, or a type without saying so" {
    edit spec/lamp/api.yaml 's/^uses: .*/uses: [toi]/'
    run -2 gen
    assert_contains "$output" "unknown API 'toi'"
    edit spec/lamp/api.yaml 's/^uses: .*/uses: [lamp]/'
    run -2 gen
    assert_contains "$output" 'the lamp API would use itself'
    edit spec/lamp/api.yaml '/^uses:/d'
    run -2 gen
    assert_contains "$output" ToyResult
}

@test "a command doesn't load an API that it doesn't need" {
    echo 'no: [yaml' >spec/lamp/core.yaml
    printf '#include <toy.h>\nint f(void) { return toyInit(0); }\n' >user.c
    "$CUSPEC" show --spec spec toyInit
    check user.c
    gen --api toy
    gen --only cython,stub/toy
    run -2 "$CUSPEC" show --spec spec lampOn
    assert_contains "$output" spec/lamp/core.yaml
    run -2 gen
}

@test "--api also writes the APIs that the named ones use" {
    gen --api lamp
    compiles -Iout/include/lamp -include lamp.h </dev/null
    run -2 gen --api lmap
    assert_contains "$output" "did you mean 'lamp'?"
}

@test "where no release is chosen, has.h answers for the newest that is known of each API" {
    edit spec/toy/api.yaml 's/^announced: .*/announced: [12.2, 13.1]/'
    run -0 gen
    assert_contains "$output" 'refuses 13.1 for these APIs, which are unknown there: files, glow, lamp'
    holds -Iout/{compat,include/lamp} -include lamp.h -include cuspec/has.h <<<'CUSPEC_HAS(lampOff)'
    echo 'announced: [13.1]' | sed -i '/^format/r /dev/stdin' spec/lamp/api.yaml
    run -0 gen
    [[ $output != *lamp* ]]
    holds -Iout/include/lamp -include lamp.h -DCUSPEC_RELEASE=13010 <<<'LAMP_VERSION == 210'
}

@test "has.h for some APIs doesn't take its release from another's header on the machine" {
    "$CUSPEC" gen --api nvrtc --only include,compat
    cc -Werror -fsyntax-only -Iout/{include,compat} -idirafter "$(toolkit 13.0)" \
        -DCUSPEC_RELEASE=11080 -include cuspec/has.h -x c - <<<'_Static_assert(!CUSPEC_HAS(nvrtcGetLTOIR), "");'
}

@test "has.h serves in code without the library's header, and where two releases share a version" {
    edit spec/lamp/api.yaml '/^updated:/d'
    gen
    holds -Iout/compat -include cuspec/has.h <<<'CUSPEC_HAS(lampOff)'
    has 13000 -Wundef <<<'CUSPEC_HAS(lampOff)'
    compiles -Iout/compat -include cuspec/has.h <<<'int LAMP_VERSION;'
    edit spec/lamp/core.yaml 's/value: 210/value: 100/'
    gen
    has 13000 -DLAMP_VERSION=100 <<<'CUSPEC_HAS(lampOff)'
    has 12040 -DLAMP_VERSION=100 <<<'!CUSPEC_HAS(lampOff)'
}

@test "a family's name means a library's only if the base has none, or --api names it" {
    gen --family core
    [[ ! -e out/include/lamp && ! -e out/stub/toy/timers.c ]]
    gen --family core --api lamp
    compiles -Iout/include/lamp -include lamp.h </dev/null
}

@test "--api says so where it has no header to write" {
    run -0 gen --api lamp,glow --release 12.0
    assert_contains "$output" 'there is no lamp API in 12.0'
    assert_contains "$output" 'only the names of the glow API'
}
