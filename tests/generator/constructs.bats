#!/usr/bin/env bats
# The C that libraries' headers have beyond the driver's, from import to the generated files.

load spec

setup() {
    enter_every_key
    rm -r spec/{lamp,glow,files}
    gen --release 13.0 --only include --out kit
    mkdir spec/lamp in
    cat >spec/lamp/api.yaml <<'END'
format: 1
library: liblamp.so
own_folder: true
common_family: core
functions: {returns: lampStatus}
headers:
  lamp.h: {guard: LAMP_H, includes: [stdbool.h, stdio.h, sys/types.h]}
END
    printf 'family: core\nnames: [lamp*]\nfallback: {return: LAMP_OFF}\n' >spec/lamp/core.yaml
}

# header < C: writes in/lamp.h, in which the input starts on line 2.
header() { { echo 'typedef enum { LAMP_OK, LAMP_OFF } lampStatus;' && cat; } >in/lamp.h; }

import() { "$CUSPEC" import --spec spec --api lamp --include in --include kit/include "$@"; }

# note YAML: adds it to the family's notes, before the first import.
note() { printf 'notes:\n  %s\n' "$1" >>spec/lamp/core.yaml; }

# runs [FLAG...] < C: a program on the generated header and stub exits with 0.
runs() {
    local flags=(-Wall -Wextra -Werror -Iout/include -Iout/include/lamp)
    cc "${flags[@]}" -shared -fPIC out/stub/lamp/*.c -o liblamp.so &&
        c++ "${flags[@]}" -include lamp.h -x c "$@" - -x none ./liblamp.so -o program &&
        ./program
}

@test "the C library's types, and empty parentheses" {
    header <<'C'
#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>
typedef struct { bool on; off_t at; ssize_t (*read)(bool, FILE *); } lampState;
lampStatus lampLog(FILE *file, bool all);
lampStatus lampQuiet();
C
    import
    gen --api lamp
    runs <<<'int main(void) { return sizeof(lampState) != 24 || lampLog(stdout, true) != LAMP_OFF; }'
    runs -x c++ <<<'int main() { return lampQuiet() != LAMP_OFF; }'
}

@test "an inline function that passes its parameters on needs no note, and is no symbol" {
    header <<'C'
lampStatus __lampOn_13_0(int level, char *name);
static inline lampStatus lampOn(int level, char *name)
{
  return __lampOn_13_0 (level, name);
}
C
    import
    gen --api lamp
    runs <<<'int main(void) { return lampOn(1, 0) != LAMP_OFF; }'
    assert_same "$(stub_symbols liblamp.so)" __lampOn_13_0
    run -0 "$CUSPEC" show --spec spec lampOn
    assert_contains "$output" 'inline, and calls __lampOn_13_0'
}

@test "a library may keep the symbols of its major's earlier releases" {
    edit spec/lamp/api.yaml 's/{returns: lampStatus/&, kept_within_major: true/'
    echo 'switches: {internal: {if: defined(CUSPEC_ALL_SYMBOLS)}}' >>spec/lamp/api.yaml
    rm -r kit/include/*
    for release in 12_0 13_0 12_4 12_2; do
        header <<<"lampStatus lampOn_$release(void);"
        import --release "${release/_/.}"
    done
    gen --api lamp --release 12.4
    runs <<<'int main(void) { return lampOn_12_4() != LAMP_OFF; }'
    assert_same "$(stub_symbols liblamp.so)" 'lampOn_12_0 lampOn_12_2 lampOn_12_4'
    run -1 runs <<<'int main(void) { return lampOn_12_2() != LAMP_OFF; }'
    run -1 "$CUSPEC" diff --spec spec --api lamp 12.2 12.4
    assert_contains "$output" 'the library keeps the symbol'
    run -1 "$CUSPEC" diff --spec spec --api lamp 12.4 13.0
    assert_contains "$output" 'breaks source and binaries'
    run -1 grep retired spec/lamp/core.yaml
}

@test "any other inline function takes its body from a note, and comes after what that uses" {
    header <<'C'
lampStatus lampSet(int a, int b);
static inline lampStatus lampSwap(int a, int b) { return lampSet(b, a); }
static inline const char *lampA(lampStatus status) { return "the vendor's text"; }
C
    cp spec/lamp/core.yaml bare.yaml
    run -0 import
    assert_contains "$output" "warning: the inline function 'lampSwap' has no body"
    run -2 gen --api lamp
    cp bare.yaml spec/lamp/core.yaml
    note "lampSwap: {inline: 'return lampSet(b, a);'}
  lampA: {inline: 'return lampSwap(0, 0) ? cuspec_results[status].name : 0;'}"
    import
    gen --api lamp
    runs <<<'int main(void) { return __builtin_strcmp(lampA(LAMP_OFF), "LAMP_OFF"); }'
    run -1 grep -r vendor spec/lamp
}

@test "a function that is inline in one mode and a symbol in another" {
    printf 'switches: {plain: {if: defined(PLAIN) || defined(CUSPEC_ALL_SYMBOLS), flags: [-DPLAIN]}}\nmodes: [[plain]]\n' \
        >>spec/lamp/api.yaml
    header <<'C'
lampStatus lampOn_13(void);
#ifdef PLAIN
lampStatus lampOn(void);
#else
static inline lampStatus lampOn(void) { return lampOn_13(); }
#endif
C
    import
    gen --api lamp
    runs <<<'int main(void) { return lampOn() != LAMP_OFF; }'
    assert_same "$(nm -u program | grep -o 'lamp.*')" lampOn_13
    runs -DPLAIN <<<'int main(void) { return lampOn() != LAMP_OFF; }'
    assert_same "$(nm -u program | grep -o 'lamp.*')" lampOn
}

@test "a result that is a struct gets the code in its first field" {
    header <<<'typedef struct { lampStatus code; int more; } lampResult; lampResult lampOn(void);'
    import
    gen --api lamp
    runs <<<'int main(void) { lampResult got = lampOn(); return got.code != LAMP_OFF || got.more; }'
}

@test "what only C++ sees is imported, and an overload must be written by hand" {
    printf 'switches: {cxx: {if: defined(__cplusplus) || defined(CUSPEC_ALL_SYMBOLS)}}\nmodes: [[cxx]]\n' \
        >>spec/lamp/api.yaml
    header <<'C'
#ifdef __cplusplus
extern "C" lampStatus lampOn(int level);
inline lampStatus lampOn(float level) { return lampOn(int(level)); }
#endif
C
    refuses import <<'END'
in/lamp.h:4:19: error: a spec can't express an overload of 'lampOn'
  hint: write it by hand in the 'epilogue' of lamp.h in api.yaml
END
    edit spec/lamp/api.yaml 's/{guard: LAMP_H,/& epilogue: "#ifdef __cplusplus\\ninline lampStatus lampOn(float) { return LAMP_OK; }\\n#endif",/'
    import
    gen --api lamp
    runs -x c++ <<<'int main() { return lampOn(1) != LAMP_OFF || lampOn(1.f); }'
    run -1 runs <<<'int main(void) { return lampOn(1); }'
}

@test "a header that compiles only from the main one, which renames its functions" {
    edit spec/lamp/api.yaml 's/^  lamp.h: .*/  lamp.h: {main: true, includes: [api.h]}\n  api.h: {guard: API_H, renames: lamp.h}/'
    header <<<$'#ifndef LAMP_MAIN\n#error\n#endif\nlampStatus lampOn_v2(void);'
    { echo '#pragma once' && cat in/lamp.h; } >in/api.h
    printf '#define LAMP_MAIN\n#include "api.h"\n#define lampOn lampOn_v2\n' >in/lamp.h
    import
    grep -qx '    means: lampOn_v2' spec/lamp/core.yaml
    run -1 grep 'lampOn: .*lampOn_v2' spec/lamp/core.yaml
    gen --api lamp
    grep -qx '#define lampOn lampOn_v2' out/include/lamp/lamp.h
    runs <<<'int main(void) { return lampOn() != LAMP_OFF; }'
}

@test "a type from elsewhere is reported in the header, with the cure" {
    echo 'typedef int Bulb;' >in/bulb.h
    echo 'outside: [bulb.h]' >>spec/lamp/api.yaml
    header <<<$'#include <toy.h>\n#include <bulb.h>\nlampStatus lampOn(ToyQueue queue, Bulb bulb);'
    refuses import <<'END'
in/lamp.h:4:12: error: the type 'ToyQueue' is no part of the lamp API
  hint: the toy API has it: add that to 'uses' in spec/lamp/api.yaml
in/lamp.h:4:12: error: the type 'Bulb' is no part of the lamp API
  hint: in spec/lamp/api.yaml, add its header to 'headers', or give it a stand-in under 'external'
END
}
