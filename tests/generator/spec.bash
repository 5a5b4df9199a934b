# What the suites on the toy spec share. Each test works in a folder of its own, on a copy in spec/.

# shellcheck source=tests/helpers.bash
source "$(dirname "${BASH_SOURCE[0]}")/../helpers.bash"

enter_toy() {
    cd "$BATS_TEST_TMPDIR" || return
    cp -r "$FIXTURES/spec" spec
}

# Likewise, with the spec that has every key and every kind of file.
enter_every_key() {
    cd "$BATS_TEST_TMPDIR" || return
    cp -r "$FIXTURES/every-key" spec
}

# For a test that the sanitizers slow by many seconds. The full run still takes it with both builds.
prefer_plain_build() { [[ ${FULL_RUN-} ]] || CUSPEC=$ROOT/build/cuspec; }

gen() { "$CUSPEC" gen --spec spec "$@"; }

# family NAME < YAML: writes spec/toy/NAME.yaml, in which the input starts on line 2.
family() { { echo "family: $1" && cat; } >"spec/toy/$1.yaml"; }

# edit FILE SED-SCRIPT: fails if that changes nothing.
edit() {
    local before
    before=$(<"$1")
    sed -i "$2" "$1"
    [[ $(<"$1") != "$before" ]] || fail "'$2' changes nothing in $1"
}

# state_of FOLDER: text that changes when anything in it is written, added or removed.
state_of() { find "$1" \( -type d -printf '%p/\n' \) -o -printf '%p %i %s %T@\n' | sort; }

# assert_same TEXT EXPECTED
assert_same() { diff -u --label expected --label got <(echo "$2") <(echo "$1") >&2; }

# refuses COMMAND... < LINES
# The command exits with 2 and prints just these errors, notes and hints, apart from the excerpts,
# and nothing on standard output.
refuses() {
    local expected messages status=0
    expected=$(cat)
    messages=$("$@" 2>&1 >"$BATS_TEST_TMPDIR/stdout") || status=$?
    assert_same "$(grep -vE '^ *[0-9]* \| ' <<<"$messages")" "$expected" || return
    ((status == 2)) || fail "exit status $status" || return
    [[ ! -s $BATS_TEST_TMPDIR/stdout ]] || fail "it wrote to standard output"
}

# is_rejected < LINES: gen refuses the spec, and leaves out/ as it was.
is_rejected() {
    local before
    before=$(state_of out)
    refuses gen
    assert_same "$(state_of out)" "$before"
}

# compiles [FLAG...] < C: after out/include/toy.h, with warnings as errors.
compiles() {
    cc -std=c11 -Wall -Wextra -Werror -pedantic -fsyntax-only -Iout/include -include toy.h "$@" -x c -
}

# holds [FLAG...] < CONDITIONS: each line is a constant expression that is true after toy.h.
holds() { sed 's/.*/_Static_assert(&, "");/' | compiles "$@"; }

# lacks NAME [FLAG...]: toy.h compiles, and doesn't mention the name.
lacks() {
    compiles "${@:2}" </dev/null || return
    ! cc -E -P -dD -Iout/include "${@:2}" out/include/toy.h | grep -w "$1" || fail "toy.h has $1"
}

# build_stub [FLAG...]: into libtoy.so.
build_stub() {
    cc -Wall -Wextra -Werror -shared -fPIC -Iout/include "$@" out/stub/toy/*.c -o libtoy.so
}

# stub_symbols [LIBRARY]: on one line.
stub_symbols() { nm -D --defined-only "${1:-libtoy.so}" | awk '$2 == "T" { print $3 }' | xargs; }
