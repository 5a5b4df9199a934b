#!/usr/bin/env bats
# check's options and .cuspec.yaml: what is read, what wins, and what is refused.

load check-settings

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
  hint: the keys here are: min, max, define, undefine, include, compile-commands, enable, disable, exclude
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
