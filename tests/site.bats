#!/usr/bin/env bats
# out/site in a real browser. The checks are in tests/site/checks.py.

load generator/spec

SITE=$ROOT/out/site

setup() { cd "$BATS_TEST_TMPDIR" || return; }

in_browser() { "$PYTHON" -B "$ROOT/tests/site/checks.py" "$@"; }

@test "names are found and opened with the keyboard alone" { in_browser keyboard "$SITE"; }

@test "a name's link opens its releases, forms, fallback, HIP mapping and guards" {
    in_browser name "$SITE"
}

@test "links lead through an API and a family, and to a comparison" { in_browser browse "$SITE"; }

@test "the page has every name as show has it" {
    in_browser same_as_show "$SITE" "$CUSPEC" "$(sample 1 50 1 | tail -n 1)"
}

@test "a comparison has the breaks that diff finds" {
    local all pairs=()
    mapfile -t all < <("$CUSPEC" show --releases | cut -d ' ' -f 1)
    mapfile -t pairs < <(for i in "${!all[@]}"; do for old in "${all[@]:0:i}"; do echo "$old:${all[i]}"; done; done)
    mapfile -t pairs < <(sample 3 12.9:13.0 12.2:13.1 "${all[0]}:${all[-1]}" "${pairs[@]}")
    in_browser same_as_diff "$SITE" "$CUSPEC" "${pairs[@]}"
}

@test "it fits a phone and a laptop, and is legible in light and dark" { in_browser looks "$SITE"; }

@test "it works from a static host" { in_browser hosted "$SITE" "$ROOT" out/site; }

@test "the spec's text stays text" {
    # shellcheck disable=SC2016  # it is meant as text
    local text='</script><img src=x onerror="window.ran=1"> `${window.ran=1}` &amp; \ $& é'
    enter_toy
    edit spec/toy/api.yaml '/^doc:/d'
    sed -i "1i doc: '${text//\\/\\\\}'" spec/toy/api.yaml
    family new <<END
doc: '$text'
notes: {TOY_TEXT: {doc: '$text'}}
macros: {TOY_TEXT: '"<b>@</b>"'}
END
    gen --only site
    in_browser text_stays_text out/site "$text" '' /api/toy /api/toy/new TOY_TEXT
    in_browser text_stays_text out/site '#define TOY_TEXT "<b>@</b>"' TOY_TEXT
}

@test "it marks the releases that are unknown or only announced" {
    enter_toy
    sed -i '1i announced: [13.2]' spec/toy/api.yaml
    mkdir spec/lamp
    printf '%s\n' 'format: 1' 'common_family: core' 'headers: {lamp.h: {guard: LAMP_H}}' \
        'functions: {returns: lampStatus}' --- 'releases: [13.0, 13.1]' >spec/lamp/api.yaml
    printf '%s\n' 'family: core' 'fallback: {return: LAMP_OFF}' --- 'types: {lampStatus: {enum: {LAMP_OFF: 1}}}' \
        'functions: {lampOn: {params: []}}' >spec/lamp/core.yaml
    gen --only site
    in_browser unsure_releases out/site
    run -0 "$CUSPEC" show --spec spec toyInit
    assert_contains "$output" 'for 13.2 are only announced'
}

@test "one release or a fragment has no page, and gen says so" {
    for selection in --release=12.4 --family=streams; do
        run -0 "$CUSPEC" gen --api driver --only site "${selection%=*}" "${selection#*=}"
        assert_contains "$output" 'site has no file for this selection'
    done
}
