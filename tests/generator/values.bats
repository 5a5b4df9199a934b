#!/usr/bin/env bats
# docs/templates.md against the program: its example, and its lists of values and filters.

load spec

MANUAL=$ROOT/docs/templates.md

setup() { enter_every_key; }

# example LANGUAGE: the manual's first block of code in it.
example() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`\$/q; /^\`\`\`/!p}" "$MANUAL"; }

# documented HEADING...: the names in the first column of the tables under these headings.
documented() {
    local heading
    for heading; do sed -n "/^### $heading\$/,/^##/p" "$MANUAL"; done |
        grep '^| `' | cut -d '|' -f 2 | grep -oP '`\K[a-z_]+' | sort -u
}

# offered TEMPLATE: the names that the error for the template lists.
offered() {
    mkdir -p probe
    echo 'pages: [{path: page, template: page}]' >probe/output.yaml
    echo "$1" >probe/page.mustache
    gen --templates probe --only probe 2>&1 | sed -n 's/.*hint: .* are: //p' | tr -d ' ' |
        tr , '\n' | sort -u
}

@test "the manual's tracer has under 30 lines, and logs a program's calls to the stub" {
    prefer_plain_build
    mkdir tracer
    example yaml >tracer/output.yaml
    example mustache >tracer/tracer.mustache
    (($(cat tracer/* | wc -l) < 30))
    cat >app.c <<'C'
#include <cuda.h>
int main(void) {
    int version = 0;
    CUdeviceptr memory;
    cuDriverGetVersion(&version);
    cuMemAlloc(&memory, 1);
    return version != CUDA_VERSION;
}
C
    cc -I"$ROOT/out/include" app.c -L"$ROOT/build/lib" -lcuda -Wl,-rpath,"$ROOT/build/lib" -o app
    run -0 env PATH="$(dirname "$CUSPEC"):$PATH" bash -ec "$(example sh)"
    assert_same "$output" $'cuDriverGetVersion = 0\ncuMemAlloc_v2 = 801'
}

@test "the manual lists each property of each kind of object, and no other" {
    local query headings
    while read -r query headings; do
        IFS=, read -ra headings <<<"$headings"
        assert_same "$(offered "{{${query}qqqqqqqqqqqqqqqq}}" | grep .)" "$(documented "${headings[@]}")"
    done <<'END'
releases. Release
apis. API
apis.absent. Availability
apis.families. Family
apis.functions.function. Function,Signature
apis.functions. Function,Signature,Guarded item,Availability
apis.stub. Implementation
apis.stub.symbols.symbol. Symbol,Signature
apis.stub.symbols.fallback. Fallback
apis.functions.params. Parameter
apis.functions.returns. Type
apis.headers. Header
apis.headers.sections.declarations. Declaration,Signature,Guarded item,Availability
END
    assert_same "$(offered '{{qqqqqqqqqqqqqqqq}}')" "$(documented Root)"
    assert_same "$(offered '{{#apis}}{{#headers.sections.declarations}}{{#kind | is enum}}
        {{members.qqqqqqqqqqqqqqqq}}{{/kind}}{{/headers.sections.declarations}}{{/apis}}')" \
        "$(documented Member 'Guarded item' Availability)"
}

@test "the manual lists each filter, and no other" {
    assert_same "$(offered '{{apis | qqqqqqqqqqqqqqqq}}')" "$(documented Filters)"
}

@test "a resolved type is the same type to a compiler" {
    mkdir probe
    echo 'pages: [{path: types.c, template: page, each: apis}]' >probe/output.yaml
    cat >probe/page.mustache <<'END'
#include <cuda.h>
{{#functions | with in_newest}}
{{#header_name | is cuda.h}}
{{#params.type}}
_Static_assert(__builtin_types_compatible_p({{text}}, {{resolved.text}}), "");
{{/params.type}}
{{/header_name}}
{{/functions}}
END
    "$CUSPEC" gen --templates probe --only probe --api driver
    grep -qF '(const CUgraphNode *, struct CUgraphNode_st *const *)' out/probe/types.c
    cc -w -fsyntax-only -I"$ROOT/out/include" out/probe/types.c
}
