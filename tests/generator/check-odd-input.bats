#!/usr/bin/env bats
# Odd input gets a message, never a crash or a hang, and the other files are still checked.

load check

export BATS_TEST_TIMEOUT=120

# warns < LINES: checking this folder gives these warnings, apart from the excerpts.
warns() {
    run -1 --separate-stderr check .
    # shellcheck disable=SC2154 # run sets stderr
    assert_same "$(grep -vE '^ *[0-9]* \| ' <<<"$stderr")" "$(cat)"
    assert_contains "$output" 'could not be checked in full'
}

# repeat COUNT TEXT
repeat() { yes -- "$2" | head -n "$1" | tr -d '\n'; }

@test "other encodings and line endings are read" {
    local source=$'#if CUSPEC_AT_LEAST(12, \\\r\n3)\r\nCUgreenCtx a; /* \xc3\xa9 */\r\n#endif\r\n'
    printf '\xef\xbb\xbf%s' "$source" >bom.c
    iconv -f UTF-8 -t UTF-16 <<<"$source" >utf16.c
    iconv -f UTF-8 -t UTF-16BE <<<"$source" >utf16be.c
    iconv -f UTF-8 -t LATIN1 <<<"$source" >$'latin\xe9.c'
    for format in sarif json; do
        run -1 check --format "$format" .
        jq -e . <<<"$output"
    done
    jq -e '.findings | length == 1 and .[0].releases == ["12.3"] and
        (.[0].places | map(.line)) == [3, 3, 3, 3]' <<<"$output"
}

@test "binary files are skipped, and links and pipes do no harm" {
    head -c 20000 "$CUSPEC" >binary.c
    printf '\xff\xfe\x00\xd8\x00' >broken.c
    echo 'CUgreenCtx a;' >good.c
    touch empty.c
    mkfifo pipe.c
    ln -s . loop
    ln -s absent dangling.c
    echo '#include "pipe.c"' >includes.c
    warns <<'EOF'
binary.c: warning: skipped: this is no text file
broken.c:1:2: warning: the file starts as UTF-16LE but isn't
  hint: save it as UTF-8 text
EOF
    assert_contains "$output" 'good.c:1:1: error'
}

@test "unbalanced conditionals" {
    printf '#if 1\n#ifdef A\n#endif\n' >open.c
    printf '#endif\n#else\n' >closed.c
    printf 'ELSE:\n    pass\n' >stray.pyx
    printf '#endif // cuspec: ignore\n' >silenced.c
    warns <<'EOF'
closed.c:1:2: warning: this belongs to no conditional
open.c:1:2: warning: this conditional is not closed
stray.pyx:1:1: warning: this belongs to no conditional
EOF
}

@test "a circle of includes is reported unless a guard ends it" {
    printf '#include "b.h"\n' >a.h
    printf '#include "a.h"\n' >b.h
    printf 'include "self.pxi"\n' >self.pxi
    printf 'cimport second\n' >first.pxd
    printf 'cimport first\n' >second.pxd
    printf '#include "d.h"\n' >c.h
    printf '#include <stdio.h>\n#ifndef D\n#define D\n#include "c.h"\n#endif\n' >d.h
    printf '#pragma once\n#include "e.h"\n' >e.h
    for i in {1..210}; do echo "#include \"deep$((i + 1)).h\"" >"deep$i.h"; done
    warns <<'EOF'
deep201.h:1:2: warning: this #include is too deep, and is not followed
b.h:1:2: warning: this #include goes in a circle, and is not followed
self.pxi:1:1: warning: this #include goes in a circle, and is not followed
EOF
}

@test "headers that each include the next twice, under a probe or not" {
    for i in {1..60}; do
        printf '#include "%s.h"\n' "a$((i + 1))"{,} >"a$i.h"
        printf '#if HAVE_IT\n#include "%s.h"\n#endif\n' "b$((i + 1))"{,} >"b$i.h"
    done
    run -0 check .
}

@test "macros that run away" {
    {
        echo '#define M0 1'
        for i in {1..40}; do echo "#define M$i M$((i - 1)) + M$((i - 1))"; done
        printf '#if M40\nCUgreenCtx a;\n#endif\nint b = M40;\n'
    } >doubling.c
    printf '#define F(x) x x\n#if %s1%s\n#endif\n' "$(repeat 300 'F(')" "$(repeat 300 ')')" >nested.c
    printf '#define A B\n#define B A\n#define F(x) F(F(x))\n#if A || F(1)\n#endif\nA F(A)\n' >mutual.c
    for i in 1 2 3 4; do echo "#define W$i(x) $(repeat 400 "W$((i + 1))(x)")"; done >wide.c
    printf '#define W5(x)\nW1(cuInit) W2(cuInit)\n' >>wide.c
    warns <<'EOF'
doubling.c:42:2: warning: these macros run away, so the branches are not checked
nested.c:2:2: warning: these macros run away, so the branches are not checked
EOF
}

@test "conditions that make no sense, and very deep or long code" {
    printf '#if %s\n#endif\n' '' '(' '1 / 0' '1 % 0' '-9223372036854775808 / -1' '1 << 99' defined \
        'CUSPEC_HAS(' 'CUSPEC_HAS_FIELD(,)' 'CUSPEC_AT_LEAST(1 << 62, -1)' '1 ? 2' "'" \
        'CUDA_VERSION > 9223372036854775807' "$(repeat 5000 '(')" "$(repeat 5000 '!')" >conditions.h
    printf '#define\n#define F(\n#define G(a) a ##\n#include\n#include <\nG( R"x(' >directives.c
    { echo '#define F(x) x' && repeat 20000 'F(a.b[{'; } >deep.cpp
    repeat 20000 'cuCtxSetFlags(0);' >long.c
    printf 'IF\nDEF\nDEF A =\nfrom\ncimport\ninclude\ncdef extern from\nif CUDA_VERSION\n"""' >cut.pyx
    run -1 check .
    assert_contains "$output" 'and at 19994 more places'
}

@test "sources that are cut off and shuffled" {
    local file size name part
    for file in "$FIXTURES"/check/cases/*/*.txt; do
        size=$(wc -c <"$file")
        name=$size-$(basename "$file" .txt)
        for part in 1 2 3 4; do head -c $((size * part / 5)) "$file" >"$part-$name"; done
        tr ' ' '\n' <"$file" | shuf --random-source="$FIXTURES/check/cases/expected.txt" |
            paste -d ' ' - - - >"$name"
    done
    run -1 --separate-stderr check --format json .
    jq -e '.summary.files > 100' <<<"$output"
}
