#!/usr/bin/env bats
# Fingerprints, and the baselines that hide known findings by them.

load check

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    write src/a.c <<'EOF'
#include <cuda.h>
void f(void) {
    CUgreenCtx a;
    use(a);
}
void g(void) {
    CUgreenCtx a;
}
#ifdef CUDA_SUCCESS
#endif
EOF
    write src/b.c <<'EOF'
#include <cuda.h>
#if CUDA_VERSION >= 12020
CUgreenCtx b;
#endif
EOF
}

fingerprints() { check --format json "$@" | jq -r '.findings[].places[].fingerprint' | sort; }

# reported ARG...: "FILE:LINE" of each place.
reported() { check --format json "$@" | jq -r '.findings[].places[] | "\(.file):\(.line)"'; }

record() { check --write-baseline known.json "$@" >/dev/null 2>&1; }

@test "fingerprints differ, and survive moved lines, indentation, line ends, the folder and the range" {
    git init -q .
    before=$(fingerprints src)
    [[ $(uniq <<<"$before" | wc -l) == 4 ]]
    sed -i -e '1i // a comment\n' -e 's/^ \+/\t/; s/ a;/   a ;/; s/$/\r/' src/a.c
    iconv -t UTF-16 src/b.c -o b && mv b src/b.c
    assert_same "$(fingerprints src)" "$before"
    assert_same "$(cd src && fingerprints .)" "$before"
    assert_same "$(cd / && fingerprints "$BATS_TEST_TMPDIR/src/../src")" "$before"
    assert_same "$(fingerprints --min 12.3 src)" "$before"
}

@test "a use that fails at both ends of the range has one fingerprint at either" {
    write both.c <<<$'#include <cuda_runtime.h>\nvoid *a = cudaGraphAddDependencies_v2;'
    run -1 check both.c
    assert_contains "$output" '[missing-guard]'
    run -1 check --min 12.8 both.c
    assert_contains "$output" '[no-upper-bound]'
    assert_same "$(fingerprints --min 12.8 both.c)" "$(fingerprints both.c)"
}

@test "a baseline of format 1 is written as ever, with a sorted line for each place" {
    run -0 --separate-stderr check --write-baseline ci/known.json src/b.c src/a.c
    # shellcheck disable=SC2154 # run sets stderr
    assert_same "$stderr" 'cuspec: note: wrote 4 places to ci/known.json'
    assert_same "$(<ci/known.json)" "$(
        cat <<'EOF'
{
  "format": 1,
  "places": [
    {"file": "src/a.c", "name": "CUDA_SUCCESS", "rule": "ifdef-on-non-macro", "fingerprint": "f3186e1ff0153d14:1", "neighbours": "16a109dd"},
    {"file": "src/a.c", "name": "CUgreenCtx", "rule": "missing-guard", "fingerprint": "e24b909fa48f6318:1", "neighbours": "40538e1c"},
    {"file": "src/a.c", "name": "CUgreenCtx", "rule": "missing-guard", "fingerprint": "e24b909fa48f6318:2", "neighbours": "51b016a1"},
    {"file": "src/b.c", "name": "CUgreenCtx", "rule": "guard-too-low", "fingerprint": "5af5b562f7aead8a:1", "neighbours": "da0909dd"}
  ]
}
EOF
    )"
    before=$(state_of ci)
    sed -i '1a // a comment\n' src/a.c
    run -0 check --write-baseline ci/known.json src
    assert_same "$(state_of ci)" "$before"
}

@test "a baseline hides what it knows, but the releases still fail" {
    record src
    run -0 check --baseline known.json src
    assert_same "$output" '0 errors and 0 warnings in 2 files, checked for 12.0 to 13.2 (the sources enforce no floor; --min sets one)
the baseline hides 4 places
the build fails with 12.0 to 12.3
the oldest release that the sources can build with is 12.4'
    run -0 check --baseline known.json --format sarif src
    jq -e '.runs[0] | .results == [] and .properties.baselined == 4' <<<"$output"
    echo 'CUmemFabricHandle h;' >>src/a.c
    cp src/b.c src/c.c
    run -1 check --baseline known.json src
    assert_same "$(reported --baseline known.json src)" $'src/a.c:11\nsrc/c.c:3'
}

@test "of equal lines, the one that is new is reported" {
    record src
    sed -i '1a void e(void) {\n    CUgreenCtx a;\n}' src/a.c
    assert_same "$(reported --baseline known.json src)" src/a.c:3
}

@test "entries that match nothing are counted, but only for the files that were checked" {
    record src
    sed -i 3d src/a.c
    run -0 check --baseline known.json src
    assert_contains "$output" $'hides 3 places\n1 place of the baseline no longer matches'
    run -0 check --baseline known.json --format json src/b.c
    jq -e '.summary | .baselined == 1 and .stale_in_baseline == 0' <<<"$output"
    run -0 check --baseline known.json --format json --exclude a.c src
    jq -e '.summary.stale_in_baseline == 0' <<<"$output"
}

@test "a baseline that is written for some files keeps the others, as long as they exist" {
    record src
    echo >src/b.c
    run -0 check --write-baseline known.json src/b.c
    assert_contains "$output" 'wrote 3 places to known.json, of which it had 3 already'
    run -0 check --baseline known.json src
    rm src/a.c
    record src
    jq -e '.places == []' known.json
    run -0 check --baseline known.json src
}

@test "a baseline serves from any folder and in a copy, also where nothing marks the root" {
    record src
    mkdir copy && cp -r src known.json copy
    run -0 check --baseline copy/known.json copy/src
    cd src
    run -0 check --baseline ../known.json .
    run -0 check --write-baseline ../known.json .
    cmp ../known.json ../copy/known.json
}

@test "a baseline may be saved again in any form, and hold any file name" {
    cp src/b.c $'src/"l\xe9\n{.c'
    record src
    jq --tab --sort-keys '.places |= reverse' known.json | sed 's/$/\r/; 1s/^/\xef\xbb\xbf/' >crlf.json
    jq -c . known.json | iconv -t UTF-16 >wide.json
    for baseline in known crlf wide; do
        run -0 check --baseline "$baseline.json" src
        assert_contains "$output" 'hides 5 places'
    done
}

@test "a missing or damaged baseline is a located error, and writing it anew is the cure" {
    # is_damaged SED-SCRIPT MESSAGE
    is_damaged() {
        sed "$1" known.json >bad.json
        refuses check --baseline bad.json src <<<"$2"$'\n  hint: --write-baseline bad.json writes a baseline of all that is found'
    }
    record src
    run -2 check --baseline bad.json src
    assert_contains "$output" 'cannot read bad.json: No such file'
    is_damaged d "bad.json:1:1: error: the baseline is no JSON: '[' or '{' expected near end of file"
    is_damaged '5s/,$//' "bad.json:6:5: error: the baseline is no JSON: ']' expected near '{'"
    is_damaged '5i <<<<<<< ours' 'bad.json:5:1: error: the baseline has a merge conflict'
    is_damaged '2s/1/2/' 'bad.json:1:1: error: the baseline has format 2, and this version of cuspec reads format 1'
    is_damaged 's/places/findings/' "bad.json:1:1: error: this is no baseline, which has a number for 'format' and a list of 'places'"
    is_damaged '4s/{/7, {/' 'bad.json:1:1: error: place 1 is no object'
    is_damaged '4s/a\.c/{.c/; 6s/"file"/"path"/' "bad.json:6:5: error: this place has no text for 'file'"
    is_damaged '5s/"[0-9a-f]*:1"/"x"/' "bad.json:5:5: error: 'x' is no fingerprint"
    is_damaged '5s/."}/"}/' "bad.json:5:5: error: 'neighbours' must have 8 digits"
    run -0 check --write-baseline bad.json src
    assert_contains "$output" 'warning: bad.json is no baseline that can be read'
    cmp bad.json known.json
}

@test "a baseline is not written over a source, with --diff, or in part" {
    record src
    echo 'CUmemFabricHandle h;' >>src/a.c
    before=$(state_of src && cat known.json)
    run -2 check --write-baseline src/a.c src/b.c
    assert_contains "$output" 'which is the name of a source'
    run -2 check --write-baseline known.json --diff src
    run -2 check --write-baseline src src
    run -2 strace -qq -o /dev/null -P "$PWD/.known.json.cuspec.new" -e inject=write:error=ENOSPC \
        "$CUSPEC" check --write-baseline known.json src
    assert_contains "$output" 'cannot write known.json: No space left'
    assert_same "$(state_of src && cat known.json)" "$before"
}
