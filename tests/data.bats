#!/usr/bin/env bats
# out/data/cuspec.json and the JSON of `cuspec show`, against their schema and NVIDIA's headers.

load helpers
load fixtures/headers/checks

DATA=$ROOT/out/data/cuspec.json

setup_file() {
    "$CUSPEC" show '*' --format json >"$BATS_FILE_TMPDIR/names.json"
    "$CUSPEC" show '*.*' --format json >"$BATS_FILE_TMPDIR/fields.json"
    jq -cs '{names: map(.names[] | del(.forms))}' "$BATS_FILE_TMPDIR"/{names,fields}.json >"$BATS_FILE_TMPDIR/all.json"
}

setup() { cd "$BATS_TEST_TMPDIR" || return; }

# fits_schema FILE [DEFINITION]: also fails on a key that the schema doesn't list.
fits_schema() { "$PYTHON" "$FIXTURES/data/validate.py" "$ROOT/out/data/cuspec.schema.json" "$@"; }

# driver_from JSON X.Y: headers that are made from the data alone equal NVIDIA's.
driver_from() {
    local folder
    folder=$(mktemp -d -p "$BATS_TEST_TMPDIR")
    "$PYTHON" "$ROOT/tests/data/to_headers.py" "$1" "$2" "$folder" driver
    compare_in default "$(toolkit "$2")" "$folder"
}

@test "the data fits its schema" {
    # shellcheck disable=SC2046  # the names are words
    jq '.apis |= map(select(.name | IN($ARGS.positional[])))' "$DATA" \
        --args $(sample 3 nvrtc cufile fp4 $(jq -r '.apis[].name' "$DATA")) >some.json
    fits_schema some.json
    jq '.apis[0].functions[0].entry_points[0].retired = "13.0"' some.json >wrong.json
    run -1 fits_schema wrong.json
}

@test "a spec with every key gives data and answers that fit the schema" {
    "$CUSPEC" gen --spec "$FIXTURES/every-key" --only data
    fits_schema out/data/cuspec.json
    for query in '*' '*.*'; do
        "$CUSPEC" show --spec "$FIXTURES/every-key" "$query" --format json >answer.json
        fits_schema answer.json answer
    done
}

@test "the driver's headers can be made from the data alone, and equal NVIDIA's" {
    sampled_releases | for_each driver_from "$DATA"
}

@test "a wrong bound in the data is seen" {
    sed '/"symbol":"cuGreenCtxCreate"/s/"since":"12.4"/"since":"12.5"/' "$DATA" >wrong.json
    run -1 driver_from wrong.json 12.4
    assert_contains "$output" cuGreenCtxCreate
}

@test "so can those of NVML and cuSPARSE" {
    "$PYTHON" "$ROOT/tests/data/to_headers.py" "$DATA" 13.0 made nvml cusparse
    printf '#include <%s.h>\n' nvml cusparse >both.h
    oracle both.h "$(library_headers 13.0)" made --flag=-isystem"$(toolkit 13.0)"
}

@test "the data of one release has no ranges, and gives the same headers" {
    "$CUSPEC" gen --release 12.4 --api driver --only data
    [[ $(jq -c '[.releases, (.apis | map(.name))]' out/data/cuspec.json) == '[["12.4"],["driver"]]' ]]
    run -1 grep -E '"(since|before)"' out/data/cuspec.json
    driver_from out/data/cuspec.json 12.4
}

@test "show lists every name that has.h knows, once in each API" {
    grep -oP '^#define CUSPEC_NAME_\K\w+' "$ROOT/out/compat/cuspec/has.h" | sort >known
    jq -r '.names[].name' "$BATS_FILE_TMPDIR/all.json" | sort -u | comm -23 known - >missing
    [[ -s known && ! -s missing ]]
    [[ $(jq '[.names | group_by([.api, .name])[] | select(length > 1)] | length' "$BATS_FILE_TMPDIR/names.json") == 0 ]]
}

# guards_fit X.Y API INCLUDE...: with NVIDIA's headers, each name is there under its guard, and
# missing where show says so.
guards_fit() {
    local source=$BATS_TEST_TMPDIR/$1-$2.cpp
    printf '#include <%s>\n' cuda.h "${@:3}" >"$source"
    "$PYTHON" "$ROOT/tests/data/uses.py" c++ "$1" "$2" <"$BATS_FILE_TMPDIR/all.json" >>"$source"
    (($(wc -l <"$source") > 1000))
    c++ -w -fsyntax-only -I"$(toolkit "$1")" -I"$(library_headers "$1")" "$source"
}

@test "the guards for C are right for NVIDIA's headers" {
    for release in $(sampled_releases); do guards_fit "$release" driver "$HEADERS"; done
    mapfile -t newest_first < <(releases_with nvml | tac)
    for release in $(sample 2 "${newest_first[@]}"); do guards_fit "$release" nvml nvml.h; done
    guards_fit 13.0 cusparse cusparse.h
}

@test "under the guards for Cython, the pxd files have each name" {
    for api in $(sample 2 driver nvml runtime nvrtc cufile nvjitlink nvvm nvfatbin); do
        "$PYTHON" "$ROOT/tests/data/uses.py" cython 12.4 "$api" <"$BATS_FILE_TMPDIR/all.json" >uses.pyx
        grep -q cimport uses.pyx
        for release in $(sample 1 12.4 12.9 13.0 "$(newest_release)"); do
            cython_at "${CYTHON_VERSIONS##* }" -3 -I"$ROOT/out/cython" uses.pyx \
                -E "CUDA_CORE_BUILD_MAJOR=${release%.*},CUDA_CORE_BUILD_MINOR=${release#*.}" 2>&1 |
                { grep -B4 -v -i 'warning\|^$' || true; } >errors
            [[ -f uses.c && ! -s errors ]] || fail "$api in $release: $(head -n 20 errors)"
            rm uses.c
        done
    done
}

@test "the manual's examples print what it shows" {
    ln -s "$ROOT/out" .
    for page in "$ROOT"/docs/{data,reference}.md; do
        # shellcheck disable=SC2016  # the backticks are Markdown's
        block() { sed -n '/^```'"$1"'$/,/^```$/{/^```/!p}' "$page"; }
        run -0 env PATH="$(dirname "$CUSPEC"):$PATH" bash -ec "$(block sh)"
        diff <(block text) - <<<"$output"
    done
}

@test "out/ stays under 15 MB" {
    (($(du -sb "$ROOT/out" | cut -f 1) < 15000000))
}
