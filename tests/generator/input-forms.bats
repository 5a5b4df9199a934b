#!/usr/bin/env bats
# A spec as editors and YAML libraries save it means the same, and one beyond the limits is refused.

load spec

setup() { enter_every_key; }

# All that the commands make of the spec.
results() {
    gen --out "$1"
    gen --out "$1/extern" --only cython --cython-form extern --release 12.4
    {
        "$CUSPEC" diff --spec spec 12.0 13.0 --format json || (($? == 1))
        "$CUSPEC" show --spec spec toyQueueCreate
        "$CUSPEC" check --spec spec user.c || (($? == 1))
    } >"$1/printed"
}

@test "every kind of file gives the same in every style" {
    local style
    cp spec/user.c.txt user.c
    results plain
    assert_contains "$(<plain/printed)" 'user.c:6'
    mv spec original
    for style in "${STYLES[@]}"; do
        rm -rf spec out
        cp -r original spec
        resave spec "$style"
        results out
        diff -r plain out || fail "in the style: $style"
    done
}

@test "the real spec gives out/ with its keys shuffled, from a path with spaces" {
    prefer_plain_build
    cp -r "$ROOT/spec" 'my spec'
    resave 'my spec' 'shuffled flow anchors'
    mv 'my spec/driver/core.yaml' 'my spec/driver/the core (2).yml'
    "$CUSPEC" gen --spec 'my spec' --out "$ROOT/out" --check
}

@test "an enumerator that names another keeps its enum's order, and needs it" {
    family new <<<'types: {E: {enum: {HIGH: 9, LOW: HIGH - 8}}}'
    gen --only include
    holds <<<'LOW == 1'
    family new <<<'types: {E: {enum: {LOW: HIGH - 8, HIGH: 9}}}'
    run -2 gen
    assert_contains "$output" 'spec/toy/new.yaml:2:20: error: '
}

@test "the main header is the one that says so, or the only one that stands alone" {
    gen
    edit spec/toy/api.yaml '/main: true/d'
    gen --check
    edit spec/toy/api.yaml 's/^  toyHost.h.*/&\n  other.h: {guard: OTHER_H}/'
    is_rejected <<'EOF'
spec/toy/api.yaml:33:3: error: it is not clear which is the main header
  hint: give exactly one 'main: true'
EOF
}

@test "12400 is named as a slip wherever a version stands" {
    local place
    mv spec original
    while read -r place; do
        rm -rf spec
        cp -r original spec
        edit "spec/${place%% *}" "${place#* }"
        if [[ $place == check* ]]; then run -2 "$CUSPEC" check --spec spec .; else run -2 gen; fi
        assert_contains "$output" "spec/${place%% *}:"
        assert_contains "$output" '(1000 * major + 10 * minor)'
    done <<'EOF'
toy/api.yaml s/^releases: .12.0, 12.4/releases: [12.0, 12400/
toy/api.yaml s/since: 12.4/since: 12400/
toy/api.yaml s/5\.2, 6.0/5200/
toy/core.yaml s/since: 12.4/since: 12400/
toy/core.yaml s/since: 6.0/since: 5200/
arch/nvidia.yaml s/12\.4/12400/
check.yaml s/12\.4/12400/
EOF
}

@test "versions on the command line take the three forms, and 12400 is named as a slip" {
    local command words
    cp spec/user.c.txt user.c
    for command in 'diff 12.0' 'check user.c --'{min,max} 'gen --check --release'; do
        read -ra words <<<"$command"
        run "$CUSPEC" "${words[@]}" 12.4 --spec spec
        ((status < 2))
        assert_same "$("$CUSPEC" "${words[@]}" 12.4.1 --spec spec)" "$output"
        assert_same "$("$CUSPEC" "${words[@]}" 12040 --spec spec)" "$output"
    done
    for command in 'diff 12.0' 'check user.c --min' \
        {import,verify,'fill --out x'}' --include . --release'; do
        read -ra words <<<"$command"
        run -2 "$CUSPEC" "${words[@]}" 12400 --spec spec
        assert_contains "$output" '12.4 is written 12.4 or 12040'
    done
}

@test "a tab is named as the cause wherever it indents" {
    local text
    for text in '\tdoc: a' 'doc: a\n\tnames: b' 'names:\n  - a\n\t- b' 'notes:\n  \ta: b' \
        'doc: |\n\ta' 'types:\n  A: int\n\tB: int' 'doc: "a"\r\n\tnames: b\r'; do
        printf '%b\n' "$text" | family new
        run -2 gen
        assert_contains "$output" 'this line has a tab'
    done
}

@test "what a paste from a page brings along is named" {
    local text
    for text in 'doc:\xc2\xa0a\nnames: b' 'types:\n\xc2\xa0\xc2\xa0A: int'; do
        printf '%b\n' "$text" | family new
        run -2 gen
        assert_contains "$output" 'no-break space'
    done
    printf '\x60\x60\x60yaml\nfamily: new\n' >spec/toy/new.yaml
    run -2 gen
    assert_contains "$output" 'code fence'
}

@test "an emptied file is not taken for one with nothing to say" {
    : >spec/check.yaml
    : >spec/arch/amd.yaml
    run -2 gen
    assert_contains "$output" 'spec/arch/amd.yaml:1:1: error: the file is empty'
    run -2 "$CUSPEC" check --spec spec .
    assert_contains "$output" 'spec/check.yaml:1:1: error: the file is empty'
}

@test "a second document in check.yaml is not ignored" {
    printf -- '---\nfloor: 13.0\n' >>spec/check.yaml
    run -2 "$CUSPEC" check --spec spec .
    assert_contains "$output" "spec/check.yaml:$(wc -l <spec/check.yaml):1: error: a second document"
}

# repeated COUNT TEXT
repeated() { yes -- "$2" | head -n "$1" | tr -d '\n'; }

# exceeds MESSAGE < YAML
exceeds() {
    family new
    gen 2>errors || (($? == 2))
    assert_contains "$(<errors)" "$1"
}

@test "limits: nesting, nodes, parameters and a file's size" {
    prefer_plain_build
    exceeds 'nests more than 64 levels deep' <<<"doc: $(repeated 100000 '[')"
    exceeds 'nests more than 64 levels deep' \
        <<<"doc: [&a $(repeated 40 '[')$(repeated 40 ']'), $(repeated 40 '[')*a"
    { echo 'doc: [' && repeated 2000000 a,; } | exceeds 'has more than 2000000 nodes'
    exceeds 'at most 256 parameters' <<<"functions: {f: {params: [$(repeated 257 int,)]}}"
    truncate -s 65M spec/toy/new.yaml
    refuses gen <<<'cuspec: error: cannot read spec/toy/new.yaml: it is larger than 64 MiB'
}

@test "limits: aliases of lists, of mappings and of long text" {
    local i lists='&a0 [x, x]' maps='&a0 {x: 1}' message='aliases expand to more than 100000 nodes'
    for i in {1..30}; do
        lists+=", &a$i [*a$((i - 1)), *a$((i - 1))]"
        maps+=", &a$i {<<: [*a$((i - 1)), *a$((i - 1))]}"
    done
    exceeds "$message" <<<"doc: [$lists]"
    exceeds "$message" <<<"doc: [$maps]"
    exceeds "$message" <<<"names: [&a $(repeated 100000 x), $(repeated 100 '*a,')]"
    exceeds "$message" <<<"names: [&a {? $(repeated 100000 x) : 1}, $(repeated 100 '*a,')]"
}

@test "limits: a flood of errors" {
    family new <<<"macros: {A: [$(repeated 5000 1,)]}"
    gen 2>errors || (($? == 2))
    assert_same "$(grep -c ': error: ' errors)" 1000
    assert_same "$(tail -n 1 errors)" 'cuspec: note: stopped after 1000 errors'
}
