#!/usr/bin/env bats
# The template language, through an output of the tests' own that has one page for the toy API.

load spec

TEMPLATE=my/own/page.mustache

setup() {
    enter_toy
    mkdir -p my/own my/common
    echo 'pages: [{path: page, template: page, each: apis}]' >my/own/output.yaml
}

own() { gen --templates my --only own "$@"; }

# renders TEMPLATE EXPECTED [OPTION...]: both texts may have escapes such as \n.
renders() {
    printf %b "$1" >"$TEMPLATE"
    own "${@:3}"
    diff -u <(printf %b "$2") out/own/page
}

# is_refused TEMPLATE < MESSAGES
is_refused() {
    printf %b "$1" >"$TEMPLATE"
    refuses own
    [[ ! -e out ]]
}

# describe_as YAML: gives the API this `doc`.
describe_as() {
    sed -i '/^doc:/d' spec/toy/api.yaml
    printf 'doc: %s\n' "$1" >>spec/toy/api.yaml
}

@test "text is inserted as it is, and C's braces are no tags" {
    describe_as "'a << 2 & \"b\"'"
    renders '{{doc}}' 'a << 2 & "b"'
    renders '{{ name }} {{{name}}} { {} }}' 'toy {toy} { {} }}'
}

@test "a section is filled once, for each item, or not at all" {
    local template='{{#release}}in {{name}}{{/release}}{{^release}}always{{/release}}:'
    template+='{{#headers}} {{api.name}}/{{name}}{{/headers}}{{^renames}} and no renames{{/renames}}'
    renders "$template" 'always: toy/toy.h toy/toyTypedefs.h and no renames'
    renders "$template" 'in 12.4: toy/toy.h toy/toyTypedefs.h and no renames' --release 12.4
}

@test "an item knows whether it is the first or the last, also from inside another section" {
    renders '{{#releases}}{{#@first}}[{{/@first}}{{#name}}{{@index}}={{.}}{{/name}}{{^@last}} {{/@last}}{{#@last}}]{{/@last}}{{/releases}}' \
        '[0=11.8 1=12.0 2=12.4 3=13.0 4=13.1]'
}

@test "a dot follows a property of an object, of each item of a list, or of nothing" {
    renders '{{api.library}} {{headers.includes.name | join " "}} {{release.name | or all}}' \
        'libtoy.so.1 stddef.h stdint.h toy.h all'
}

@test "a tag on a line of its own leaves nothing, unless it is text" {
    renders '{{! one\ntwo }}\n  {{#name}}\n  {{.}}\n\t{{/name}} \r\nend {{! x }}\n' '  toy\nend \n'
}

@test "the filters of lists" {
    renders '{{releases.name | first}} {{releases.name | last}} {{releases | count}}' '11.8 13.1 5'
    renders '{{releases.major | reverse | join -}}' '13-13-12-12-11'
    renders '{{#headers | with is_main}}{{name}}{{/headers}}' toy.h
    renders '{{#headers | without is_main | join +}}{{name}}{{/headers}}' toyTypedefs.h
    renders '{{releases.name | has 12.4 | json}} {{releases.name | has 12.5 | json}}' 'true false'
}

@test "the filters of text" {
    renders '{{library | identifier | upper}} {{doc | lower}}' 'LIBTOY_SO_1 a toy api'
    renders '{{doc | lines 5 | json}}' '["A toy", "API"]'
    renders '{{#name | is toy}}yes{{/name}}{{#name | is to}}no{{/name}}' yes
}

@test "escaped text comes back whole from a C compiler, a JSON reader and an HTML reader" {
    local text=$'"q" \\ \'s ??/ %s <b>&amp; */ é\t\001\n2\\'
    describe_as "$(jq -n --arg text "$text" '$text')"
    printf '#include <stdio.h>\n/* {{doc | comment}} */ // {{doc | comment}}\nint main(void) { fputs({{doc | c}}, stdout); }\n' >"$TEMPLATE"
    own
    cc -std=c11 -Wall -Werror -x c out/own/page
    assert_same "$(./a.out)" "$text"
    echo '{{doc | json}}' >"$TEMPLATE"
    own
    assert_same "$(jq -r . out/own/page)" "$text"
    describe_as "'<a href=\"x\">''&amp;'"
    echo "<p a=\"{{doc | html}}\" b='{{doc | html}}'>{{doc | html}}</p>" >"$TEMPLATE"
    own
    "$PYTHON" -c 'import sys, xml.etree.ElementTree as tree
p = tree.parse("out/own/page").getroot()
assert p.get("a") == p.get("b") == p.text == sys.argv[1]' "<a href=\"x\">'&amp;"
}

@test "a list breaks only where its line is too long" {
    local long
    long=$(printf %80s f)
    long=${long// /f}
    renders 'f({{releases.name | wrap ", "}});' 'f(11.8, 12.0, 12.4, 13.0, 13.1);'
    renders "$long"'({{releases.name | wrap ", "}});' "$long(\n    11.8, 12.0, 12.4, 13.0, 13.1);"
    renders "$long"'({{releases.name | align ", "}});' \
        "$long(11.8, 12.0, 12.4,\n${long//f/ } 13.0, 13.1);"
}

@test "an include takes its line's indentation, or in mid-line loses its last line break" {
    printf 'if ({{name}}) {\n\n  {{>inner}}\n}\n' >my/own/outer.mustache
    printf 'a;\nb;\n' >my/own/inner.mustache
    renders '  {{>outer}}\n({{>inner}})\n' '  if (toy) {\n\n    a;\n    b;\n  }\n(a;\nb;)\n'
}

@test "a value can name the include" {
    mkdir my/own/apis
    echo found >my/own/apis/toy.mustache
    renders '{{>apis/*name}}' 'found\n'
}

@test "an output's own template comes before one in common/ beside it, and that before cuspec's" {
    renders '{{>doc}}' '/* A toy API */\n'
    echo common >my/common/doc.mustache
    renders '{{>doc}}' 'common\n'
    echo own >my/own/doc.mustache
    renders '{{>doc}}' 'own\n'
}

@test "another kind of file is included as it is, and a C source without its own includes" {
    printf '#include "own.h"\n#include <stdio.h>\nint a[1][1] = {{1}};\n' | tee my/own/a.{c,txt}
    renders '{{>a.c}}' '#include <stdio.h>\nint a[1][1] = {{1}};\n'
    renders '{{>a.txt}}' "$(<my/own/a.txt)\n"
    assert_same "$(ls out/own)" page
}

@test "an unknown name is located in the template that has it" {
    printf 'one\n  {{#headres}}{{/headres}}' >my/own/inner.mustache
    is_refused '{{>inner}}' <<'END'
my/own/inner.mustache:2:3: error: unknown name 'headres'
  hint: did you mean 'headers'?
END
    is_refused '{{releases.nmae}}' <<END
$TEMPLATE:1:1: error: unknown name 'nmae'
  hint: did you mean 'name'?
END
}

@test "a list, an object or nothing is no text" {
    is_refused 'a {{headers}}' <<<"$TEMPLATE:1:3: error: 'headers' is no text here"
    is_refused '{{api}}' <<<"$TEMPLATE:1:1: error: 'api' is no text here"
    is_refused '{{release}}' <<<"$TEMPLATE:1:1: error: 'release' is no text here"
}

@test "a filter that is unknown, or gets the wrong argument or value" {
    is_refused '{{name | uper}} {{name | upper x}} {{name | lines}}' <<END
$TEMPLATE:1:1: error: unknown filter 'uper'
  hint: did you mean 'upper'?
$TEMPLATE:1:17: error: the filter 'upper' takes no argument
$TEMPLATE:1:36: error: the filter 'lines' takes a number
END
    is_refused '{{api | upper}}' <<END
$TEMPLATE:1:1: error: the filter 'upper' can't take 'api'
  hint: it takes text, or a list of texts
END
}

@test "all errors of syntax are reported" {
    is_refused '{{a b}} {{}}\n{{/api}}\n{{#api}}\n {{open' <<END
$TEMPLATE:1:1: error: 'a b' is no name
$TEMPLATE:1:9: error: '' is no name
$TEMPLATE:2:1: error: no section 'api' is open here
$TEMPLATE:4:2: error: this tag is not closed
$TEMPLATE:3:1: error: the section 'api' is not closed
END
}

@test "an include that is missing or endless" {
    is_refused '\n{{>absent}}' <<<"$TEMPLATE:2:1: error: there is no template my/own/absent.mustache"
    is_refused '{{>page}}' <<<"$TEMPLATE:1:1: error: templates include each other without end"
}

@test "a long file may end with an include in mid-line" {
    local long
    long=$(printf %5000s x)
    echo end >my/own/last.mustache
    renders "$long{{>last}}" "${long}end"
}

@test "an include can't leave the templates, by its name or by a value" {
    echo secret >outside.h
    is_refused '{{>../../outside.h}}' <<<"$TEMPLATE:1:1: error: '../../outside.h' is no name"
    describe_as ../../outside.h
    is_refused '{{>*doc}}' \
        <<<"$TEMPLATE:1:1: error: the template '../../outside.h' would be outside of its folder"
}

@test "sections that multiply are stopped" {
    local size
    for size in $(sample 1 1000 0); do # an empty body meets the limit on steps, after seconds
        printf '{{#releases}}%.0s' {1..12} >"$TEMPLATE"
        printf '%s' "$(printf "%${size}s" '')" '{{/releases}}'{,,}{,,,} >>"$TEMPLATE"
        run -2 own
        assert_contains "$output" 'the template expands beyond the limits of a file'
    done
}

@test "a template and an output.yaml give the same page however an editor saved them" {
    local page='{{#headers}}\n{{name}} é\n{{/headers}}\n' form file
    renders "$page" 'toy.h é\ntoyTypedefs.h é\n'
    cp -r my/own clean
    for form in 'sed s/$/\r/' 'sed 1s/^/\xef\xbb\xbf/' 'iconv -f utf-8 -t utf-16'; do
        for file in page.mustache output.yaml; do $form <"clean/$file" >"my/own/$file"; done
        own --check
    done
}
