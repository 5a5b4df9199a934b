#!/usr/bin/env bats
# The oracle sees each kind of fault in a copy of a small API, and nothing in a mere rewording.

load ../helpers

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    cp -r "$ROOT/tests/oracle/sample" want
    cp -r want got
    echo '#include <api.h>' >source.h
}

# edit SED-SCRIPT: changes the copy, and fails if that changes nothing.
edit() {
    local before
    before=$(cat got/*)
    sed -i -E "$1" got/*.h
    [[ $(cat got/*) != "$before" ]] || fail "nothing matches $1"
}

compare() { CUSPEC_CACHE=$BATS_FILE_TMPDIR oracle source.h want got "$@"; }

# sees SED-SCRIPT DIFFERENCE [OPTION...]
sees() {
    cp want/* got
    edit "$1"
    run -1 compare "${@:3}"
    assert_contains "$output" "$2"
}

@test "rewording is no difference" {
    edit 's/int count\)/int n)/; s/0x10$/16/; s/RED, GREEN/GREEN = 1, RED = 0/'
    edit 's/Handle handle, const Size/struct Handle_st *handle, Size/'
    edit 's/name\[NAME_SIZE\]/name[4 * 4]/'
    edit 's/^#define VERSION 3/#define CUSPEC_V 3\n#define VERSION CUSPEC_V\ntypedef int cuspec_t;/'
    compare
    compare --language=c++
}

@test "fields: order, type, bound, alignment, width and nesting" {
    sees 's/int x;/int Y;/; s/int y;/int x;/; s/int Y;/int y;/' 'different field Point_st.x'
    sees 's/int y;/unsigned y;/' 'different field Point_st.y'
    sees 's/name\[NAME_SIZE\]/name[15]/' 'different field Shape(typedef).name'
    sees 's/aligned\(64\)/aligned(32)/' 'different struct Block_st'
    sees 's/Point_st \{/__attribute__((packed)) &/' 'different struct Point_st'
    sees 's/bits : 3/bits : 4/' 'different field Shape(typedef).bits'
    sees 's/float radius/int radius/' 'different field Shape(typedef).(anonymous#1).radius'
    sees 's/\} depth;/};/' 'missing field Shape(typedef).depth'
}

@test "tags and typedefs" {
    sees 's/Handle_st/Other_st/' 'different typedef Handle'
    sees 's/typedef enum \{/typedef enum Color {/' 'extra enum Color:'
    sees 's/typedef size_t Size/typedef unsigned Size/' 'different typedef Size'
    sees 's/\(void \*data\)/(char *data)/' 'different typedef Callback'
}

@test "enumerators" {
    sees 's/FAILED = -1/FAILED = -2/' 'different enumerator FAILED'
    sees 's/RED, GREEN/GREEN, RED/' 'different enumerator RED'
    sees 's/RED, GREEN/RED/' 'missing enumerator GREEN'
    sees 's/LOOSE = 7/LOOSE = 8/' 'different enumerator LOOSE'
}

@test "functions and variables" {
    sees 's/const char \*text/char *text/' 'different function print_v2'
    sees 's/stop\(void\)/stop()/' 'different function stop'
    sees '/ stop\(/d' 'missing function stop'
    sees 's/.* stop\(.*/& int more(void);/' 'extra function more'
    sees 's/stop\(void\)/& __asm__("halt")/' 'different function stop'
    sees 's/static inline //' 'different function twice'
    sees 's/extern const int/extern int/' 'different variable limit'
}

@test "--ignore leaves out names and headers that match, and no others" {
    sees 's/0x10$/17/' 'different macro' --ignore='VERS*' --ignore=base.h
    cp want/* got
    edit 's/^#define VERSION 3/#define VERSION 4/'
    compare --ignore='VERS*'
    compare --ignore=api.h
}

@test "deprecation" {
    sees 's/^OLD (Status)/\1/' 'different function stop'
    sees 's/^OLD (Status)/\1/' 'different function stop' --language=c++
    sees 's/} Point;/} Point OLD;/' 'different typedef Point'
    sees 's/GREEN/GREEN OLD/' 'different enumerator GREEN'
    sees 's/radius/radius OLD/' 'different field Shape(typedef).(anonymous#1).radius'
}

@test "macros" {
    sees 's/print print_v2/print print_v3/' 'different macro print'
    sees '/define resize resize/d' 'missing macro resize'
    sees 's/0x10$/0x10u/' 'different macro NAME_SIZE'
    sees 's/0x80000000/2147483648/' 'different macro TOP_BIT'
    sees 's/DEFAULT_COLOR RED/DEFAULT_COLOR 0/' 'different macro DEFAULT_COLOR'
    sees 's/##_ptsz/##_ptds/' 'different macro __PER_THREAD'
    sees 's/__api_h__/API_H/' 'missing macro __api_h__'
    sees '/undef OLD/d' 'extra macro OLD'
}

@test "a declaration in the wrong header" {
    sees '/typedef size_t Size/d; s/#include "base.h"/&\ntypedef size_t Size;/' \
        'different typedef Size'
}

@test "a missing extern \"C\" shows in C++ alone" {
    sees 's/ifdef __cplusplus/if 0/' 'different function stop' --language=c++
    compare
}

@test "in C++, each overload and standard attribute; and no type inside a function" {
    cat >>want/api.h <<'END'
int pick(int number);
[[deprecated("no")]] static inline int pick(const char *text, char) { return *text; }
static inline int body(void) { struct { int inner; } local = {0}; return local.inner; }
END
    sees 's/\*text, char/*text, long/' 'missing function pick as int (char const *, char)' --language=c++
    sees 's/^\[\[.*\]\]//' 'different function pick as int (char const *, char)' --language=c++
    sees '/^int pick/d' 'missing function pick as int (int)' --language=c++
    cp want/* got
    edit 's/inner/other/g; s/^int pick.*/& int pick(int again);/'
    compare --language=c++
}

@test "a missing __stdcall shows on 32-bit Windows alone" {
    sees 's/CALL stop/stop/' 'different function stop' --cc=i686-w64-mingw32-gcc
    sees 's/CALL \*Callback/*Callback/' 'different typedef Callback' --cc=i686-w64-mingw32-gcc
    sees 's/CALL \*draw/*draw/' 'different field Shape(typedef).draw' --cc=i686-w64-mingw32-gcc
    compare
}

@test "what it cannot read is an error, never a match" {
    edit 's/extern const int limit/extern int limit, other/'
    run -2 compare
    assert_contains "$output" 'cannot tell what this declares'

    edit 's/limit, other/limit; Unknown other/'
    run -2 compare
    assert_contains "$output" "unknown type name 'Unknown'"

    echo '#include <stdio.h>' >source.h
    run -2 compare
    assert_contains "$output" 'gets no declaration'
}

@test "in NVIDIA's runtime header it finds the functions that gcc lists" {
    include=$(toolkit "$(newest_release)")
    echo '#include <cuda_runtime_api.h>' >source.h
    gcc_prototypes -I"$include" source.h >listed
    oracle source.h "$include" >facts
    grep -q '^function cudaMalloc:' facts
    diff <(grep -F "/* $include/" listed | grep -oP '\*/ [^(]*?\K\w+(?= \()' | sort -u) \
        <(grep -oP '^function \K\w+' facts | sort)
}
