#!/usr/bin/env bats
# Text stays text, and nothing is written or removed outside the output folder. tests/full/input.bats
# tries every key.

load spec

setup() { enter_every_key; }

PROSE=$'ends */ oops """ oops ??/ | `\noops\roops\xe2\x80\xa8oops \a\e\xc2\x9b \xe2\x80\xae größe 大小 حجم \\'

with_hostile_prose() {
    local quoted
    quoted=$(jq -an --arg prose "$PROSE" '$prose')
    sed -i -E "s#doc: [A-Z][A-Za-z ]*\.?#doc: ${quoted//\\/\\\\}#" spec/toy/*.yaml
}

@test "descriptions stay in their comments in C and Cython" {
    gen --out plain
    with_hostile_prose
    gen
    compiles </dev/null
    assert_same "$(cc -E -P -dD out/include/toy.h)" "$(cc -E -P -dD plain/include/toy.h)"
    assert_same "$(grep -v '^ *#' out/cython/toy/cytoy.pxd)" \
        "$(grep -v '^ *#' plain/cython/toy/cytoy.pxd)"
    grep -q 'größe 大小 حجم' out/include/toy.h
    grep -q 'größe 大小 حجم' out/cython/toy/cytoy.pxd
    run -1 grep -rP '[\a\e\r]|\xc2\x9b|\xe2\x80[\xa8\xae]' out
    cmp {plain,out}/hip/coverage.md
    cmp {plain,out}/compat/cuspec/has.h
}

@test "a description in a C string keeps every byte" {
    local literal
    with_hostile_prose
    gen
    literal=$(grep -ohm1 '"ends.*"' out/stub/toy/core.c)
    cc -std=c11 -Werror -x c - <<<"int puts(const char *); int main(void) { puts($literal); }"
    assert_same "$(./a.out)" "$PROSE"
}

@test "descriptions stay in their comments in fill's files" {
    mkdir vendor
    printf '#define TOY_VERSION 12040\n' >vendor/toy.h
    "$CUSPEC" fill --spec spec --include vendor --out plain
    with_hostile_prose
    "$CUSPEC" fill --spec spec --include vendor --out filled
    grep -q 'größe 大小 حجم' filled/toy.h
    assert_same "$(cc -Werror -E -P -Ifilled -Ivendor filled/fill.c | grep -v '{ TOY_SUC')" \
        "$(cc -E -P -Iplain -Ivendor plain/fill.c | grep -v '{ TOY_SUC')"
    cc -fsyntax-only -Ifilled -Ivendor filled/fill.c
}

@test "a mapping can't add a cell to the coverage table" {
    edit spec/toy/queues.yaml "s/hipStreamSynchronize/'hipWait[1|2]'/"
    run -2 gen
    assert_contains "$output" "cannot read 'hipWait[1|2]' as a name or a call"
}

@test "show prints a description on one line, without control characters" {
    with_hostile_prose
    run -0 "$CUSPEC" show --spec spec toyInit
    assert_same "$(grep oops <<<"$output")" \
        "  ends */ oops \"\"\" oops ??/ | \` oops oops oops größe 大小 حجم \\"
}

@test "diff keeps C in its code span and its JSON string" {
    local string=$'"``\\"|<b>"' fence=$'```'
    edit spec/toy/core.yaml "s/\"new\"/${string//\\/\\\\}/; s/, when: not narrow//"
    run -1 "$CUSPEC" diff --spec spec 12.4 13.0 --format markdown
    assert_contains "$output" "$string $fence"
    run -1 "$CUSPEC" diff --spec spec 12.4 13.0 --format json
    assert_contains "$(jq -r '.changes[].after' <<<"$output")" "$string"
}

@test "a name that is used in a path or a table must be plain" {
    local place
    mv spec original
    while read -r place; do
        rm -rf spec
        cp -r original spec
        edit "spec/toy/${place%% *}" "${place#* }"
        run -2 gen
        [[ $output =~ 'is not a plain name'|'is no module name' && ! -e out ]] || fail "$place"
    done <<'EOF'
queues.yaml s,family: queues,family: ../queues,
queues.yaml s,family: queues,family: a|b,
api.yaml s,toyHost.h,../toyHost.h,
api.yaml s,toyHost.h,/toyHost.h,
api.yaml s,toyHost.h,a/.git/config,
api.yaml s,toyHost.h,a/,
api.yaml s,host_defines,a/../../../README,
api.yaml s,toy.cytoy,..cytoy,
api.yaml s,toy.cytoy,a/b,
api.yaml s,narrow,a*/b,g
EOF
}

@test "a link doesn't lead new files out of the output folder" {
    mkdir -p out/include elsewhere
    ln -s ../../elsewhere out/include/link
    edit spec/toy/api.yaml 's,toyHost.h,link/new/toyHost.h,'
    is_rejected <<'EOF'
cuspec: error: a link leads out/include/link/new out of the output folder
  hint: make it a folder, or choose another with --out
EOF
    assert_same "$(ls -A elsewhere)" ''
    ln -s elsewhere linked-out
    gen --out linked-out
}

@test "a link doesn't have a foreign file replaced, though the manifest lists it" {
    local file
    echo mine >precious
    for file in include/toy.h .cuspec-manifest; do
        rm -rf out
        gen
        ln -sf "$PWD/precious" "out/$file"
        run -2 gen
        assert_contains "$output" "out/$file is in the way"
        assert_same "$(<precious)" mine
    done
}

@test "a manifest can't have a foreign file removed" {
    gen
    mkdir -p elsewhere/empty
    cp out/include/toy.h elsewhere
    ln -s ../elsewhere out/link
    echo mine | tee out/mine.h >out/stub/toy/queues.c
    printf '%s\n' mine.h link/toy.h link/empty/x >>out/.cuspec-manifest
    edit spec/toy/queues.yaml 's/^family: queues/family: lines/'
    gen
    [[ -e out/mine.h && -e out/stub/toy/queues.c && -e elsewhere/toy.h && -d elsewhere/empty ]]
    gen --check
}

@test "copied and empty files are gen's own too" {
    gen
    echo '/* older */' >>out/compat/cuspec/arch.h
    rm out/.cuspec-manifest
    gen
    edit spec/toy/api.yaml 's/toy.cytoy/game.cytoy/'
    gen
    gen --out fresh
    diff -r fresh out
}
