#!/usr/bin/env bats
# "A new API" in docs/contributing.md, with the files as they stand there, beside NVIDIA's headers.

load spec

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    cp -r "$ROOT/spec" spec
    mkdir spec/lamp 12.8 13.0
    awk '/^```/ { file = "" } /^# spec\// { file = $2 } file { print >file }' "$ROOT/docs/contributing.md"
    cat >12.8/lamp.h <<'C'
#include <driver_types.h>
#define LAMP_MAJOR 1
#define LAMP_VERSION (LAMP_MAJOR * 100 + 7)
typedef enum { LAMP_SUCCESS, LAMP_NOT_SUPPORTED } lampStatus;
lampStatus lampOn(cudaStream_t stream);
C
    { sed 's/MAJOR 1/MAJOR 2/' 12.8/lamp.h && echo 'lampStatus lampOff(void);'; } >13.0/lamp.h
    for release in 12.8 13.0; do
        "$CUSPEC" import --spec spec --api lamp --include "$release" --include "$(toolkit "$release")"
    done
    gen --api lamp
    printf '#include <lamp.h>\nint main(void) { return lampOff(); }\n' >user.c
}

setup() { cd "$BATS_FILE_TMPDIR" || return; }

# lamp_symbols RELEASE: those of the stub.
lamp_symbols() {
    cc -Wall -Wextra -Werror -shared -fPIC -Iout/include{,/lamp} -DCUSPEC_RELEASE="$1" \
        out/stub/lamp/*.c -o "$BATS_TEST_TMPDIR/liblamp.so"
    stub_symbols "$BATS_TEST_TMPDIR/liblamp.so"
}

# has_h_says RELEASE CONDITION: beside that release's real headers.
has_h_says() {
    cc -std=c11 -Werror -fsyntax-only -Iout/compat -I"$1" -I"$(toolkit "$1")" -include lamp.h \
        -include cuspec/has.h -x c - <<<"_Static_assert($2, \"\");"
}

@test "import changes only the API that is named" {
    diff -r --exclude lamp "$ROOT/spec" spec
    run -2 "$CUSPEC" import --spec spec --api lamp --include "$(toolkit 13.0)"
    assert_contains "$output" 'the folders lack lamp.h'
}

@test "the API gets its header, a stub and entries in has.h" {
    assert_same "$(lamp_symbols 12080)" lampOn
    assert_same "$(lamp_symbols 13000)" 'lampOff lampOn'
    has_h_says 12.8 'CUSPEC_HAS(lampOn) && !CUSPEC_HAS(lampOff)'
    has_h_says 13.0 'CUSPEC_HAS(lampOff)'
}

@test "show, diff and check know it" {
    run -0 "$CUSPEC" show --spec spec lampOff
    assert_contains "$output" 13.0
    run -1 "$CUSPEC" diff --spec spec 12.8 13.0
    assert_contains "$output" 'added function lampOff'
    run -1 "$CUSPEC" check --spec spec --min 12.8 user.c
    assert_contains "$output" '#if LAMP_VERSION >= 207'
}

@test "verify and fill know it" {
    run -0 "$CUSPEC" verify --spec spec --include 12.8 --include "$(toolkit 13.0)"
    assert_contains "$output" 'the libraries are read only with --api'
    local old=(--api lamp --include 12.8 --include "$(toolkit 13.0)")
    run -1 "$CUSPEC" verify --spec spec "${old[@]}"
    assert_contains "$output" 'missing function lampOff'
    "$CUSPEC" fill --spec spec "${old[@]}" --out filled
    cc -Werror -Ifilled -I12.8 -I"$(toolkit 13.0)" user.c filled/fill.c -ldl -o filled/user
    run -1 filled/user # LAMP_NOT_SUPPORTED
}
