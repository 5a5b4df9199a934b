#!/usr/bin/env bats
# Each rule on its folder of fixtures. A source NAME is stored as NAME.txt, so that the linters leave
# it alone, and what --fix makes of it as NAME.fixed.txt, if that differs.

load check

RULES=$FIXTURES/check/rules

# copy_fixtures RULE: into found/ and, as they are to be once fixed, into fixed/.
copy_fixtures() {
    local file name
    while read -r file; do
        name=$(basename "$file" .txt)
        install -D -m 644 "$file" "found/$name"
        [[ -e ${file%.txt}.fixed.txt ]] && file=${file%.txt}.fixed.txt
        install -D -m 644 "$file" "fixed/$name"
    done < <(find "$RULES/$1" -name '*.txt' ! -name '*.fixed.txt')
}

holds_for() {
    mkdir "$1"
    cd "$1" || return
    copy_fixtures "$1"
    grep -rq "!! $1 " found
    (cd found && finds_marked)
    check --fix found >/dev/null || (($? == 1))
    diff -ru fixed found
}

@test "each rule has a folder, and help" {
    touch empty.c
    assert_same "$(check --format sarif empty.c |
        jq -r '.runs[0].tool.driver.rules[] | select(.help.markdown | length > 150) | .id' | sort)" \
        "$(basename -a "$RULES"/*/ | sort)"
}

@test "each rule finds what its fixtures are marked with, and fixes what is safe" {
    basename -a "$RULES"/*/ | for_each holds_for
}

@test "in an #else, the hint is not one to paste over the guard above" {
    printf '%s\n' '#include <cuda.h>' 'void f(CUcontext *c) {' '#if CUDA_VERSION >= 13010' \
        'cuCtxCreate(c, 0, 0, 0);' '#else' 'cuCtxCreate(c, 0, 0);' '#endif' '}' >other.c
    run -1 "$CUSPEC" check other.c
    assert_contains "$output" 'hint: move the bound of the earlier branch to 13.0; or else, around this use'
    sed -i s/13010/13000/ other.c
    "$CUSPEC" check other.c
}
