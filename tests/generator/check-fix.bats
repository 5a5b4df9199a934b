#!/usr/bin/env bats
# How --fix writes its edits, and how --diff, JSON and SARIF give them. Which edit a rule proposes is
# tested with that rule.

load check

# guarded CONSTANT: a file with one guard for two places, which is right with 12040.
guarded() {
    printf '%s\n' '#include <cuda.h>' "/* é 😀 */ #if CUDA_VERSION >= $1 // é" 'CUgreenCtx a;' \
        'CUgreenCtx b;' '#endif'
}

# write_forms FOLDER < TEXT: the text as editors save it, and under odd names.
write_forms() (
    write "$1/plain.c"
    cd "$1" || exit
    sed 's/$/\r/' plain.c >crlf.c
    tr '\n' '\r' <plain.c >cr.c
    sed '1s/^/\xef\xbb\xbf/' crlf.c >bom.c
    sed '2~2s/$/\r/' plain.c >mixed.c
    iconv -f UTF-8 -t UTF-16 crlf.c >utf16.c
    iconv -f UTF-8 -t UTF-16BE plain.c >utf16be.c
    iconv -c -f UTF-8 -t LATIN1 plain.c >$'latin\xe9.c' || true
    head -c -1 plain.c >'no end.c'
    cp plain.c $'"odd\t\\.c'
)

@test "--fix says what it fixed and what remains, and a second run changes nothing" {
    { guarded 12020 && echo 'CUmemFabricHandle c;'; } | write src/a.c
    run -1 check src
    assert_contains "$output" '  fix: Raise the guard to 12.4 (--fix)'
    assert_contains "$output" '--fix mends 2 places'
    run -1 check --fix src
    assert_same "$(<src/a.c)" "$(guarded 12040 && echo 'CUmemFabricHandle c;')"
    assert_contains "$output" "src/a.c:6:1: error: 'CUmemFabricHandle'"
    assert_contains "$output" $'src/a.c: fixed: Raise the guard to 12.4\nmade 1 fix in 1 file\n1 error and'
    before=$(state_of src)
    run -1 check --fix src
    [[ $output != *fix* ]]
    assert_same "$(state_of src)" "$before"
    guarded 12020 >src/a.c
    run -0 check --fix --format json src
    jq -e '.findings == [] and (.summary.fixed | map([.file, .count])) == [["src/a.c", 1]]' <<<"$output"
}

@test "--fix keeps each file's encoding and line ends, and git and patch make the same of --diff" {
    guarded 12020 | write_forms src
    guarded 12040 | write_forms expected
    before=$(state_of src)
    status=0
    check --diff src >fixes.diff || status=$?
    ((status == 1))
    assert_same "$(state_of src)" "$before"
    for tool in git patch; do mkdir "$tool" && cp -r src "$tool"; done
    (cd git && git apply ../fixes.diff)
    (cd patch && patch -p1 --fuzz=0 <../fixes.diff)
    run -0 check --fix src
    for folder in src git/src patch/src; do diff -r "$folder" expected; done
    run -0 --separate-stderr check --diff src
    [[ -z $output ]]
}

@test "a fix that takes whole lines keeps the line ends of the others" {
    guarded 11000 | sed 's/^.*#if/#if/; s/CUgreenCtx/int/' | write_forms src
    printf '%s\n' '#include <cuda.h>' 'int a;' 'int b;' | write_forms expected
    rm {src,expected}/{mixed.c,'no end.c'}
    cp -r src patched
    (cd patched && check --min 12.0 --enable dead-guard --diff . | patch -p1 --fuzz=0)
    run -0 check --min 12.0 --enable dead-guard --fix src
    diff -r src expected
    diff -r patched expected
}

@test "the diff is the one that diff -u gives" {
    write_with() { for gap in 0 1 2 3 9; do guarded "$1" && seq -f 'int i%g;' "$gap"; done | write "$2"; }
    write_with 12020 a/x.c
    write_with 12040 b/x.c
    cd a
    run -1 --separate-stderr check --diff .
    assert_same "$output" "$(diff -u --label a/x.c --label b/x.c x.c ../b/x.c)"
    # shellcheck disable=SC2154 # run sets stderr
    assert_same "$stderr" 'cuspec: note: --fix would make 5 fixes in 1 file, and leave 0 errors and 0 warnings'
}

@test "the diff names files from the current folder, or says from which" {
    git init -q .
    guarded 12020 | write src/a.c
    mkdir build
    cd build
    run -1 check --diff ../src
    assert_contains "$output" '--- a/src/a.c'
    assert_contains "$output" "apply the diff in $(realpath ..)"
    cd ../src
    check --diff "$PWD" | git apply
    assert_same "$(<a.c)" "$(guarded 12040)"
}

@test "permissions and links stay, and a file with two names is fixed once" {
    guarded 12020 | write src/real.c
    guarded 12020 | write elsewhere/far.c
    chmod 751 src/real.c
    ln -s real.c src/link.c
    ln -s ../elsewhere/far.c src/far.c
    check --diff src | git apply --check
    run -0 check --fix src
    assert_contains "$output" 'made 2 fixes in 2 files'
    [[ -L src/link.c && -L src/far.c && $(stat -c %a src/real.c) == 751 ]]
    assert_same "$(cat src/real.c elsewhere/far.c)" "$(guarded 12040 && guarded 12040)"
}

@test "fixes that follow from others are made in the same run, and warnings are given once" {
    write a.c <<'EOF'
#include <cuda.h>
#if CUDA_VERSION >= 12200
CUgreenCtx a;
#endif
EOF
    echo '#if 1' >open.c
    run -1 --separate-stderr check --fix .
    assert_contains "$output" $'made 2 fixes in 1 file\n0 errors and 0 warnings'
    assert_contains "$(<a.c)" '>= 12040'
    [[ $(grep -c 'is not closed' <<<"$stderr") == 1 ]]
}

@test "what the baseline hides, and a file that is left out, are not fixed" {
    guarded 12020 | write src/old.c
    check --write-baseline known.json src
    guarded 12020 | write src/new.c
    guarded 12020 | write src/vendor/theirs.h
    echo '#include "vendor/theirs.h"' >src/user.c
    run -0 check --fix --baseline known.json --exclude vendor src
    assert_same "$(cat src/{new.c,old.c,vendor/theirs.h})" "$(guarded 12040 && guarded 12020 && guarded 12020)"
}

@test "no file is fixed if one can't be written" {
    for name in a b; do guarded 12020 | write "src/$name.c"; done
    before=$(state_of src)
    refuses strace -qq -o /dev/null -P "$PWD/src/.b.c.cuspec.new" -e inject=write:error=ENOSPC \
        "$CUSPEC" check --fix src <<<'cuspec: error: cannot write src/b.c: No space left on device'
    assert_same "$(state_of src)" "$before"
}

# The check stands still at its first warning, for as long as nobody reads the full pipe.
@test "no file is fixed if one has changed since it was read" {
    for name in a b; do guarded 12020 | write "src/$name.c"; done
    for i in {1..400}; do printf '#if 1 // %0200d\n' 0 >"src/z$(printf '%0200d' "$i").c"; done
    { check --fix src 2>&1 || echo "status $?"; } | {
        read -r
        echo '// mine' >>src/b.c
        tail -n 2 >messages
    }
    assert_same "$(<messages)" $'cuspec: error: src/b.c has changed since it was read, so no file is fixed\nstatus 2'
    assert_same "$(cat src/{a,b}.c)" "$(guarded 12020 && guarded 12020 && echo '// mine')"
}

@test "the edits in JSON and in SARIF are those that --fix makes" {
    # edited FILE < EDIT, which is LINE COLUMN END_LINE END_COLUMN TEXT
    edited() {
        jq -Rrs --argjson edit "$(cat)" '$edit as [$line, $column, $last, $stop, $text] | split("\n")
            | .[$line - 1:$last] = [.[$line - 1][:$column - 1] + $text + .[$last - 1][$stop - 1:]]
            | join("\n")' "$1"
    }
    guarded 12020 >a.c
    run -1 check --format json a.c
    jq -e '.summary.fixable == 2 and (.findings[0].places | .[0].fix == .[1].fix and .[0].guard.line == 2)' <<<"$output"
    assert_same "$(jq '.findings[0].places[0].fix.edits[] | [.line, .column, .end_line, .end_column, .text]' \
        <<<"$output" | edited a.c)" "$(guarded 12040)"
    run -1 check --format sarif a.c
    is_sarif <<<"$output"
    assert_same "$(jq '.runs[0].results[0].fixes[].artifactChanges[].replacements[] | [.deletedRegion[], .insertedContent.text]' \
        <<<"$output" | edited a.c)" "$(guarded 12040)"
}

# stays OPTION...: there are findings here, and --fix changes nothing.
stays() {
    local before
    before=$(cat ./*)
    run -1 check --fix "$@" .
    assert_same "$(cat ./*)" "$before"
}

# too_low BEFORE INSIDE AFTER: a.cpp, with a guard that is too low for the green context in it.
too_low() {
    printf '#include <cuda.h>\n%b\n#if CUDA_VERSION >= 12000\nCUgreenCtx green;\n%b\n#endif\n%b\n' "$@" >a.cpp
}

@test "a guard is not raised over anything that other code needs" {
    too_low '' 'int unused;' ''
    run -0 check --fix .
    too_low 'struct S { int a() { return b(); }' 'int b();' '};' && stays
    too_low '#define ID(c) id(c)' 'static int id(int c);' '' && stays
    too_low '' '#include <stdio.h>' 'FILE *file;' && stays
    too_low 'void f(int a) {' 'if (a) {' '#if CUDA_VERSION >= 12000\n}\n#endif\n}' && stays
    too_low 'void f(void) { goto out;' 'out:;' '}' && stays
    too_low 'struct S { int f(); };' 'int S::f() { return 0; }' '' && stays
    too_low '' 'struct S { int id; };\n#else\nstruct S { int none; };' 'int id(S s) { return s.id; }' && stays
    too_low '' 'int a;\n#elif CUDA_VERSION == 11080\nint a;' 'int b = a;' && stays
    echo 'int seven(); int main() { return seven(); }' >main.cpp
    too_low '' 'int seven() { return 7; }' '' && stays
}

@test "a warning's fix is not made where the build would then fail" {
    printf '#include <cuda.h>\n#ifndef CU_MEM_HANDLE_TYPE_FABRIC\nenum { MINE };\n#endif\nint x = MINE;\n' >a.c
    stays
    printf '#include <cuda.h>\n#if CUDA_VERSION >= 12400\nvoid *id = cuGreenCtxGetId;\n#define ON\n#endif\n#ifdef ON\n#endif\n' >a.c
    stays
    assert_contains "$output" "a.c is not fixed, since a.c would then fail on 'cuGreenCtxGetId'"
}

@test "a dead guard stays where some build lacks the macro, or where it feeds the floor" {
    printf '#if CUDA_VERSION >= 11000\nCUcontext context;\n#endif\n#if __CUDACC_VER_MAJOR__ >= 11\n#endif\n' >a.h
    printf '#include "a.h"\n' >host.c
    printf '#include <cuda.h>\n#include "a.h"\n' >device.cu
    stays --min 12.0 --enable dead-guard
    rm ./*
    printf '#include <cuda.h>\n#if CUDA_VERSION >= 12040\n#define NEW\n#endif\n#ifndef NEW\n#error old\n#endif\n' >a.c
    run -0 check --enable dead-guard .
}
