#!/usr/bin/env bats
# Emulations in C files reach every output that needs them, and each wrong file gets its error.

load spec
load fallbacks
load ../fixtures/import/releases

setup() { enter_toy; }

# with_code [NAME] < C: spec/toy/NAME, by default the C file of the family that with_notes writes.
with_code() { cat >"spec/toy/${1:-new.c}"; }

# `new` is emulated by a function that calls `old` through another, in a header. Callers stand
# before what they call, so the order in an output is cuspec's own.
with_chain() {
    with_notes <<<'  new: {fallback: {clear: sum, emulate: add_level}}'
    with_code <<'EOF'
// About the file.

#include <string.h>
#include "toy.h"
#include "shared.h"

// Adds the level, as in 1 × 2 }.
static ToyResult add_level(int *total, int a, const ToyOptions *options) {
    const char *text = "pass_on }"; /* not newest() { */
    return options && strlen(text) == 9 ? pass_on(total, twice(a) + options->level) : TOY_STUB;
}

static int twice(int a) { return 2 * a; }

static int never_called(void) { return newest(NULL, 0); }
EOF
    with_code shared.h <<'EOF'
#pragma once
static inline ToyResult pass_on(int *total, int a) { return old(total, a); }
EOF
}

# helpers_in FILE: the names of the toy's helpers that it defines, in order.
helpers_in() { grep -oP '^static [^(]*\bcuspec_\K\w*toy_\w+(?=\()' "$1" | xargs; }

# needs_of SYMBOL: what the loader takes its fallback to need.
needs_of() { grep -oP "^ *{\"$1\", \d+, \K.*(?= })" out/loader/entries.c; }

@test "an output gets the functions that it needs, callees first, and a twin calls twins" {
    with_loader
    with_chain
    run -0 gen
    [[ -z $output ]]
    assert_same "$(helpers_in out/stub/toy/new.c)" \
        'toy_pass_on toy_twice toy_add_level per_thread_toy_pass_on per_thread_toy_add_level'
    grep -qxF '// Adds the level, as in 1 × 2 }.' out/stub/toy/new.c
    run -1 grep -r 'About the file\|never_called' out
    run -1 grep cuspec_toy out/stub/toy/core.c
    build_stub
    assert_same "$(stub_symbols | xargs -n 1 | grep -v '^toy' | xargs)" \
        'count forget new new_ptsz newest odd old old_ptsz'
    build_stub -DCUSPEC_RELEASE=12000
    build_old_library
    cat >checks <<'EOF'
int sum = 1;
assert(new(&sum, 5, NULL) == TOY_STUB && sum == 0);
assert(new(&sum, 5, &(ToyOptions){.level = 1}) == TOY_SUCCESS && sum == SIGN * 11);
EOF
    runs -DSIGN=1 out/loader/*.c <checks
    runs -DSIGN=-1 -DTOY_PER_THREAD out/loader/*.c <checks
}

@test "a twin's copy of a function doesn't take another function's name" {
    with_notes <<<"  new: {fallback: {emulate: 'return go(sum) + go_per_thread();'}}"
    with_code <<'EOF'
static int go(int *sum) { return old(sum, 1) - TOY_NOT_SUPPORTED; }
static int go_per_thread(void) { return 0; }
EOF
    gen
    runs -DTOY_PER_THREAD out/stub/toy/*.c <<<'assert(new(NULL, 0, NULL) == TOY_SUCCESS);'
}

@test "a count, a condition, an argument, a body and a capped body may call the functions" {
    with_loader
    with_notes <<'EOF'
  newest:
    fallback:
      clear: sum[length(a)]
      call: old(sum, twice(a))
      if: is_even(a)
      emulate: sum[0] += thrice(a); return TOY_SUCCESS;
  old: {capped: {emulate: 'return at_cap(native, cap, sum);'}}
EOF
    with_code <<'EOF'
static int length(int a) { return a > 0 ? 2 : 1; }
static int twice(int a) { return 2 * a; }
static int thrice(int a) { return 3 * a; }
static int is_even(int a) { return a % 2 == 0; }
static ToyResult at_cap(ToyResult (*native)(int *, int), int cap, int *sum) { return native(sum, cap); }
EOF
    gen
    build_old_library
    runs -include out/loader/cuspec_loader.h out/loader/*.c <<'EOF'
int sums[] = {7, 7, 7};
assert(!newest(sums, 4) && sums[0] == 8 && sums[1] == 0 && sums[2] == 7);
assert(!newest(sums, 5) && sums[0] == 15);
cuspec_loader_cap(12000);
assert(!old(sums, 1) && sums[0] == 12000);
EOF
}

@test "a function's name may be written as a block, and its file may be any family's" {
    with_notes <<<$'  count:\n    fallback:\n      emulate: |\n        answer'
    with_code core.c <<<'int answer(void) { return cuspec_describe(TOY_STUB)->code; }'
    gen
    runs out/stub/toy/*.c <<<'assert(count() == 34);'
}

@test "each release gets the definition that the #if lines leave it" {
    with_notes <<<'  count: {fallback: {emulate: answer}}'
    with_code <<'EOF'
#if CUSPEC_RELEASE >= 12040 /* a comment that goes
                               on to the next line */
#  if TOY_VERSION > 12040 && \
      TOY_VERSION != 13000
static int answer(void) { return TOY_EXACT; }
#  else
static int answer(void) { return 3; }
#  endif
#elif CUSPEC_RELEASE == 12000 // one release
static int answer(void) { return 4; }
#else
static int answer(void) { return 5; }
#endif
EOF
    gen
    for pair in 11080:5 12000:4 12040:3 13000:3 13010:2; do
        runs -DCUSPEC_RELEASE="${pair%:*}" out/stub/toy/*.c <<<"assert(count() == ${pair#*:});"
    done
    gen --release 12.0
    assert_same "$(helpers_in out/stub/toy/new.c)" toy_answer
    runs out/stub/toy/*.c <<<'assert(count() == 4);'
}

@test "the stub's files compile as one, though two of them have the same function" {
    with_chain
    edit spec/toy/core.yaml "s/return: TOY_STUB/emulate: 'return twice(flags);'/"
    gen
    cat out/stub/toy/*.c >whole.c
    runs -Iout/stub/toy whole.c <<<'assert(toyInit(17) == TOY_STUB);'
}

@test "a C file may have the name of its family, or of the family's file" {
    with_chain
    gen --out expected
    mv spec/toy/new.yaml spec/toy/later.yml
    gen --check --out expected
    mv spec/toy/new.c spec/toy/later.c
    gen --check --out expected
}

@test "a fragment has what its functions use of other families" {
    with_notes <<<'  count: {fallback: {emulate: answer}}'
    with_code <<<'static int answer(void) { ToyDevice device = 0; return start(device); }'
    with_code core.c <<<'static int start(int flags) { return toyInit(flags); }'
    gen --family new
    runs out/stub/toy/*.c <<<'assert(count() == TOY_STUB);'
    lacks toyQueueWait
}

@test "the loader and HIP's table know what a fallback calls through its functions" {
    with_loader
    echo 'hip: {versions: [5.2, 6.0]}' >>spec/toy/api.yaml
    with_chain
    with_notes <<'EOF'
  old: {hip: {to: hipOld, since: 6.0}}
  count: {hip: {to: hipCount, before: 6.0}}
  new: {fallback: {emulate: add_level}}
  newest: {fallback: {call: 'old(sum, a)', if: is_ready()}}
  odd: {hip: {emulate: 'return twice(n);'}}
EOF
    echo 'static int is_ready(void) { return count(); }' >>spec/toy/new.c
    gen
    assert_same "$(needs_of new) $(needs_of new_ptsz) $(needs_of newest)" '"old" "old_ptsz" "old+count"'
    assert_same "$(grep -E '^\| .(new|newest|odd). ' out/hip/coverage.md | tr -d '`')" \
        $'| new | fallback | emulated | |\n| newest | fallback | fallback | |\n| odd | emulated | emulated | |'
    assert_same "$(helpers_in out/hip/entries.c | xargs -n 1 | sort | xargs)" \
        'per_thread_toy_add_level per_thread_toy_pass_on toy_add_level toy_is_ready toy_pass_on toy_twice'
    build_old_library
    runs -include out/loader/cuspec_loader.h out/loader/*.c <<'EOF'
assert(cuspec_loader_status("new") == CUSPEC_FALLBACK);
assert(cuspec_loader_status("newest") == CUSPEC_ABSENT);
EOF
}

@test "fill takes the functions along, and disables a fallback whose function doesn't compile" {
    rm -r spec
    import_toy_releases spec
    sed -i '/^fallback:/a notes: {toyBoxMake_v2: {fallback: {emulate: make_box}}}' spec/toy/boxes.yaml
    with_code boxes.c <<'EOF'
static int narrowed(int width) { int half = width / 2; return half; }
static int width_of(const Size *box) { return narrowed(box->width); }
static ToyResult make_box(const Size *size) { return toyBoxMake(width_of(size)); }
EOF
    mkdir layer
    cat >layer/toy.h <<'EOF'
#pragma once
#define TOY_VERSION 1000
typedef enum ToyResult_enum { TOY_SUCCESS, TOY_UNSUPPORTED } ToyResult;
ToyResult toyBoxMake(int width);
EOF
    cat >main.c <<'EOF'
#include <toy.h>
ToyResult toyBoxMake(int width) { return width == 21 ? TOY_SUCCESS : TOY_BUSY; }
int main(void) { return toyBoxMake_v2(&(Size){.width = 42}); }
EOF
    "$CUSPEC" fill --spec spec --include layer --release 1.1 --out filled
    cc -Wall -Wextra -Werror -Ifilled -Ilayer main.c filled/fill.c -ldl
    ./a.out

    echo '#define half 0.5' >>layer/toy.h
    run -0 "$CUSPEC" fill --spec spec --include layer --release 1.1 --out filled
    assert_contains "$output" "the fallback of toyBoxMake_v2 can only fail: it doesn't compile"
    cc -Wall -Wextra -Werror -Ifilled -Ilayer main.c filled/fill.c -ldl
    run -1 ./a.out
}

@test "a file gives the same output however it was saved" {
    with_chain
    gen --out expected
    cp -r spec/toy clean
    for form in "sed s/$/\r/" "tr \n \r" "sed 1s/^/\xef\xbb\xbf/" "iconv -f utf-8 -t utf-16" "head -c -1"; do
        for file in new.c shared.h; do $form <"clean/$file" >"spec/toy/$file"; done
        run -1 cmp -s clean/new.c spec/toy/new.c
        gen
        diff -r expected out
    done
}

@test "a C file that is not read gets a warning" {
    local path advice
    with_chain
    touch spec/toy/{new.c~,new.c.bak,new.c.orig}
    while IFS=: read -r path advice; do
        mkdir -p "$(dirname "spec/toy/$path")"
        touch "spec/toy/$path"
        run -0 gen
        assert_same "$output" "cuspec: warning: spec/toy/$path is not read"$'\n'"  hint: $advice"
        rm "spec/toy/$path"
    done <<'EOF'
lanes.c:name it FAMILY.c beside FAMILY.yaml, or include it from such a file
api.c:name it FAMILY.c beside FAMILY.yaml, or include it from such a file
core.h:name it FAMILY.c beside FAMILY.yaml, or include it from such a file
core.cpp:name it FAMILY.c beside FAMILY.yaml, or include it from such a file
core.c.txt:name it FAMILY.c beside FAMILY.yaml, or include it from such a file
src/core.c:move it to spec/toy: subfolders are not searched
EOF
}

# rejects_code C < LINES: with that as core.c, in which printf's escapes count.
rejects_code() {
    printf '%b\n' "$1" | with_code core.c
    is_rejected
}

@test "what is no function, at the top of a file" {
    for text in 'static int counter;' 'int later(void);' 'typedef int Mine;' 'struct Mine { int a; };' '}'; do
        rejects_code "\n  $text" <<'EOF'
spec/toy/core.c:2:3: error: this is no definition of a function
  hint: put types and variables inside the functions that use them, and write no prototypes
EOF
    done
    rejects_code 'int f(void) {\n    if (1) {\n}' <<'EOF'
spec/toy/core.c:1:13: error: this brace is not closed
  hint: close it; each branch of an #if must also close the braces that it opens
EOF
    rejects_code '\n/* open' <<'EOF'
spec/toy/core.c:2:1: error: this comment is not closed
  hint: add its */
EOF
}

@test "wrong directives" {
    for text in '#define TWO 2' '#ifdef _WIN32' '#pragma pack(1)' '#'; do
        rejects_code "$text" <<'EOF'
spec/toy/core.c:1:1: error: this directive can't stand outside a function
  hint: use #include, #pragma once, or #if with a test of CUSPEC_RELEASE
EOF
    done
    for text in 'defined(_WIN32)' 'CUSPEC_RELEASE >=' 'CUSPEC_RELEASE >= 12.4' ''; do
        rejects_code "#if $text\n#endif" <<'EOF'
spec/toy/core.c:1:1: error: this is no test of the release
  hint: compare CUSPEC_RELEASE with a number, or move the test into a function
EOF
    done
    rejects_code '\n#endif' <<'EOF'
spec/toy/core.c:2:1: error: this belongs to no #if
  hint: remove it
EOF
    rejects_code '#if 1\n#else\n#elif 1\n#endif' <<'EOF'
spec/toy/core.c:3:1: error: this follows an #else
  hint: close that with #endif first
EOF
    rejects_code '#if 1\n#if 1\n#endif' <<'EOF'
spec/toy/core.c:1:1: error: this #if is not closed
  hint: add its #endif
EOF
}

@test "includes that no output would have" {
    touch spec/toy/shared.h spec/outside.h
    for name in '<math.h>' '"missing.h"' '<shared.h>' '"../outside.h"'; do
        rejects_code "#include $name" <<EOF
spec/toy/core.c:1:10: error: an emulation can't include '${name:1:-1}'
  hint: name a file of this folder in quotes, a header of the API, or one of: stddef.h stdint.h stdlib.h string.h
EOF
    done
    rejects_code '#if 0\n#include "shared.h"\n#endif' <<'EOF'
spec/toy/core.c:2:1: error: this #include stands inside an #if
  hint: move it out, and put the #if in the file that it names
EOF
}

@test "names that are taken" {
    rejects_code 'int toyInit(void) { return 0; }' <<'EOF'
spec/toy/core.c:1:5: error: 'toyInit' is a name of the API
  hint: give the function a name of its own, and write that under 'emulate' in a note
EOF
    rejects_code 'int f(void) { return 0; }\n#if CUSPEC_RELEASE > 13000\nint f(void) { return 1; }\n#endif' <<'EOF'
spec/toy/core.c:3:5: error: there are two functions 'f'
spec/toy/core.c:1:5: note: the other is here
  hint: rename one: all of an API's C files share their names
EOF
    with_notes <<<'  newest: {fallback: {emulate: f}}'
    rejects_code 'int sum(void) { return 0; }\nToyResult f(int *p, int a) { return 0; }' <<'EOF'
spec/toy/new.yaml:4:32: error: 'sum' is both a function and a parameter of 'newest'
spec/toy/core.c:1:5: note: the function is here
  hint: rename the function
EOF
}

@test "a note that names no function, or one with another signature" {
    with_notes <<<'  newest: {fallback: {emulate: add_up}}'
    is_rejected <<'EOF'
spec/toy/new.yaml:4:32: error: no C file of the API has a function 'add_up'
  hint: define it in a .c file beside this one, or write the statements here
EOF
    rejects_code 'ToyResult add_upp(int *p, int a) { return 0; }' <<'EOF'
spec/toy/new.yaml:4:32: error: no C file of the API has a function 'add_up'
  hint: did you mean 'add_upp'?
EOF
    rejects_code 'ToyResult add_up(int (*f)(int, int), register int a, ...) { return 0; }' <<'EOF'
spec/toy/new.yaml:4:32: error: 'add_up' takes 3 arguments, and is given 2
  hint: it takes: int (*f)(int, int), register int a, ...
EOF
    rejects_code 'ToyResult add_up(int *p, char a) { return 0; }' <<'EOF'
spec/toy/new.yaml:4:32: error: 'add_up' takes 'char a', and is given 'int a'
  hint: pass another argument, or write a cast where that is meant
EOF
    rejects_code 'const char *add_up(const int *p, int a) { return 0; }' <<'EOF'
spec/toy/new.yaml:4:32: error: 'add_up' returns 'const char *', and 'newest' returns 'ToyResult'
  hint: convert the result in an 'emulate'
EOF
    rejects_code 'int f(void) { return newest(0, 0); }\nToyResult add_up(int *p, int a) { return f(); }' <<'EOF'
spec/toy/new.yaml:4:22: error: the fallback of 'newest' ends up calling it
  hint: call only older entry points; a note on a function serves all of its symbols
EOF
}

@test "what a function uses must exist wherever an output has the function" {
    local hint="  hint: what is newer needs an 'emulate' that uses it under '#if CUSPEC_RELEASE >= ...'"
    local head='ToyResult f(int *p, int a, const ToyOptions *o) {'
    local newer='int g(void) { return TOY_EXACT; }'
    with_notes <<<'  new: {fallback: {emulate: f}}'
    rejects_code "$head\nreturn o->extra; }" <<EOF
spec/toy/core.c:2:11: error: 'const ToyOptions *o' has no field 'extra' in 12.4 to 13.0
$hint
EOF
    rejects_code "#if CUSPEC_RELEASE >= 13000\n$head return 0; }\n#endif" <<EOF
spec/toy/new.yaml:4:29: error: the fallback of 'new' uses 'f', which doesn't exist in 12.4
$hint
EOF
    # A function that is called only under an #if is still defined outside it.
    rejects_code "$newer\n$head\n#if CUSPEC_RELEASE >= 13010\ng();\n#endif\nreturn 0; }" <<EOF
spec/toy/core.c:1:22: error: the fallback of 'new' uses 'TOY_EXACT', which doesn't exist in 12.4 to 13.0
$hint
EOF
    # Each definition of the caller brings the callee into its own releases.
    rejects_code "$newer\n#if CUSPEC_RELEASE >= 13010\n$head return g(); }\n#else\n$head return g(); }\n#endif" <<EOF
spec/toy/core.c:1:22: error: the fallback of 'new' uses 'TOY_EXACT', which doesn't exist in 12.4 to 13.0
$hint
EOF
}
