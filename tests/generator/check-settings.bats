#!/usr/bin/env bats
# check's options and .cuspec.yaml: what is read, what wins, and what is refused.

load check-settings

@test "the settings file is the nearest at or above each source" {
    uses_newest a.c src/b.c src/own/c.c other/d.c
    echo 'min: 12.2' >.cuspec.yaml
    echo 'min: 12.3' >src/own/.cuspec.yml
    floors_are . <<<'a.c 12.2, other/d.c 12.2, src/b.c 12.2, src/own/c.c 12.3'
    floors_are src/own/c.c other <<<'other/d.c 12.2, src/own/c.c 12.3'
    cd src
    assert_same "$(why_from b.c)" 'from min at ../.cuspec.yaml:1'
    assert_same "$(why_from --min 12.1 own)" 'from --min'
}

@test "a floor is read as it is written" {
    prefer_plain_build
    uses_newest a.c
    for form in 12 '"12"' 12.0 "'12.0'" 12000 12.0.1; do
        echo "min: $form" >.cuspec.yaml
        floors_are . <<<'a.c 12.0'
        assert_same "$(why_from .)" 'from min at .cuspec.yaml:1'
    done
    for form in 12.10 '"12.10"' 12400; do
        echo "min: $form" >.cuspec.yaml
        run -2 check .
        assert_contains "$output" ".cuspec.yaml:1:6: error: the spec has no release ${form//\"/}"
    done
    echo 'min: 10.2' >.cuspec.yaml
    floors_are . <<<'a.c 11.8'
    floors_are --min 11.0 . <<<'a.c 11.8'
}

@test "a settings file may be empty, or saved on Windows" {
    uses_newest a.c 'third party/old/b.c'
    echo '# nothing yet' >.cuspec.yaml
    checks . <<<'a.c, third party/old/b.c'
    printf 'min: 12.3\r\nexclude:\r\n  - .\\third party\\old\\\r\n' | iconv -t UTF-16 >.cuspec.yaml
    floors_are . <<<'a.c 12.3'
}

@test "of the entries in paths, the more specific wins, and then the later" {
    uses_newest a.c new/b.c new/b.cu new/deep/c.c new/deep/one.c lib/new/d.c lib/e.cu
    write .cuspec.yaml <<'END'
min: 12.1
paths:
  new/deep/one.c: {min: 12.8}
  ./new/deep/: {min: 12.5}
  new/*.cu: {min: 12.6}
  new: {min: 12.4}
  '*.cu': {min: 12.2}
  '*e.cu': {min: 12.3}
END
    floors_are . <<<'a.c 12.1, lib/e.cu 12.3, lib/new/d.c 12.1, new/b.c 12.4, new/b.cu 12.6,
        new/deep/c.c 12.5, new/deep/one.c 12.8'
    floors_are --min 12.0 new/deep <<<'new/deep/c.c 12.0, new/deep/one.c 12.0'
    run -1 --separate-stderr "$CUSPEC" check --max 12.4 --format json .
    jq -e '.summary.files == 4' <<<"$output"
}

@test "paths may be a list" {
    uses_newest a/a.c b/b.c c/c.c d/d.c e.c
    write .cuspec.yaml <<'END'
paths:
  - {path: a, min: 12.2}
  - {paths: [b, c], min: 12.3}
  - {path: d, exclude: true}
  - {path: ., min: 12.1}
END
    floors_are . <<<'a/a.c 12.2, b/b.c 12.3, c/c.c 12.3, e.c 12.1'
    run -1 check .
    [[ $output != *': warning:'* ]]
}

@test "of -D and -U the later wins, and options win over the file" {
    prefer_plain_build
    uses_newest_if 'HAVE_IT == 1' a.c part/b.c
    checks -U HAVE_IT -DHAVE_IT . <<<'a.c, part/b.c'
    checks -D HAVE_IT -UHAVE_IT . <<<''
    echo '{define: {HAVE_IT: true}, paths: {part: {undefine: HAVE_IT}}}' >.cuspec.yaml
    checks . <<<'a.c'
    checks -D HAVE_IT . <<<'a.c, part/b.c'
    echo 'define: [OTHER, HAVE_IT=1]' >.cuspec.yaml
    checks . <<<'a.c, part/b.c'
    checks -U HAVE_IT . <<<''
}

@test "include folders start at the settings file, and follow those of -I" {
    uses_newest_if 'ON' src/a.c
    sed -i '1i #include <config.h>' src/a.c
    write on/config.h <<<'#define ON 1'
    write off/config.h <<<'#define ON 0'
    echo 'include: on' >.cuspec.yaml
    cd src
    checks . <<<'a.c'
    checks -I../off . <<<''
}

@test "rules are turned off and on" {
    prefer_plain_build
    uses_newest a.c old/b.c
    echo '{disable: missing-guard, paths: {old: {enable: [missing-guard]}}}' >.cuspec.yaml
    checks . <<<'old/b.c'
    checks --enable missing-guard . <<<'a.c, old/b.c'
    checks --disable guard-too-low,missing-guard . <<<''
    refuses check --disable mising-guard . <<'END'
cuspec: error: unknown rule 'mising-guard'
  hint: did you mean 'missing-guard'?
END
}

@test "the keys for a whole run" {
    prefer_plain_build
    write src/a.c <<<$'#include <cuda.h>\n#if CUDA_VERSION >= 12400\n#endif'
    echo '{format: json, fail-on: error}' >.cuspec.yaml
    run -0 check src
    jq -e '.findings[0].rule == "bad-version-constant"' <<<"$output"
    run -1 check --format text --fail-on warning src
    assert_contains "$output" 'src/a.c:2:'

    echo 'baseline: known.json' >.cuspec.yaml
    run -0 check --write-baseline known.json .
    cd src
    run -0 check .

    echo 'fail-on: error' >.cuspec.yaml
    rm ../.cuspec.yaml
    run -1 check ..
    assert_contains "$output" "1:1: warning: 'fail-on' is not used, since this run checks more than its folder"
}

@test "mistakes in the file are located" {
    uses_newest a.c
    write .cuspec.yaml <<'END'
exlude: [build]
min: twelve
max: 12
define: [-DHAVE_IT]
fail-on: errors
each: maybe
paths:
  absent: {format: json}
  '!a.c': {min: 12.4, max: 12.2}
END
    refuses check . <<'END'
.cuspec.yaml:1:1: error: unknown key 'exlude'
  hint: did you mean 'exclude'?
.cuspec.yaml:2:6: error: 'twelve' is not a version
  hint: write it as 12.4, 12.4.1 or 12040
.cuspec.yaml:3:6: error: '12' may mean 12.0 or the last of its minors
  hint: write the minor too
.cuspec.yaml:4:10: error: '-DHAVE_IT' is not a macro's name
  hint: write NAME or NAME=VALUE, one for each macro
.cuspec.yaml:5:10: error: unknown level 'errors'
  hint: did you mean 'error'?
.cuspec.yaml:6:7: error: 'maybe' is not a flag
  hint: write true or false
.cuspec.yaml:8:12: error: unknown key 'format'
  hint: the keys here are: min, max, runs-on, loader, bundled, define, undefine, include, compile-commands, enable, disable, exclude
.cuspec.yaml:8:3: warning: there is no file or folder absent
.cuspec.yaml:9:28: error: that leaves no release to check
.cuspec.yaml:9:3: error: '!a.c' is not a part of the tree
  hint: give the exception an entry of its own, without the '!'
END
    echo 'min: 13.3' >.cuspec.yaml
    refuses check . <<'END'
cuspec: error: that leaves no release to check
  hint: the oldest is 13.3, from min at .cuspec.yaml:1
END
}

@test "the manual's example is accepted" {
    mkdir -p include src/hopper
    uses_newest src/hopper/a.c third_party/b.c
    # shellcheck disable=SC2016 # Markdown's fences
    sed -n '/^# .cuspec.yaml$/,/^```$/p' "$ROOT/docs/check-settings.md" | sed '$d' >.cuspec.yaml
    floors_are . <<<'src/hopper/a.c 12.4'
}
