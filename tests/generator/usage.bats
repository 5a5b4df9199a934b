#!/usr/bin/env bats
# Help, and what a wrong command line gets.

load spec

setup() { enter_toy; }

@test "help lists the commands, each of which has help of its own" {
    local commands command
    run -0 --separate-stderr "$CUSPEC" --help
    assert_same "$("$CUSPEC" -h)" "$output"
    commands=$(sed -n '/^commands:/,/^$/s/^  \([a-z]*\) .*/\1/p' <<<"$output")
    assert_contains "$commands" gen
    for command in $commands; do
        run -0 --separate-stderr "$CUSPEC" "$command" --help
        assert_contains "$output" "usage: cuspec $command "
        assert_contains "$output" '--spec DIR'
        assert_contains "$output" $'\nexamples:\n  cuspec '"$command"
        assert_same "$("$CUSPEC" help "$command")" "$output"
        # An example has only options that the command has.
        sed -n 's/^  cuspec .*/& --help/p' <<<"$output" | cut -c 10- | xargs -L 1 "$CUSPEC"
    done
    [[ ! -e out ]]
}

@test "with no command, the help is an error" {
    "$CUSPEC" --help | refuses "$CUSPEC"
}

@test "an unknown command" {
    refuses "$CUSPEC" shwo <<'EOF'
cuspec: error: unknown command 'shwo'
  hint: did you mean 'show'?
EOF
}

@test "help on an unknown command" {
    refuses "$CUSPEC" help verfy <<'EOF'
cuspec: error: unknown command 'verfy'
  hint: did you mean 'verify'?
EOF
}

@test "--version tells the version, which no generated file has" {
    run -0 "$CUSPEC" --version
    [[ $output =~ ^cuspec\ ([0-9]+\.[0-9]+\.[0-9]+)$ ]]
    version=${BASH_REMATCH[1]}
    gen
    run -1 grep -rwF "$version" out "$ROOT/out"
}

@test "show --releases lists each release in both spellings, oldest first" {
    run -0 "$CUSPEC" show --spec spec --releases
    assert_same "$output" $'11.8 11080\n12.0 12000\n12.4 12040\n13.0 13000\n13.1 13010'
    run -2 "$CUSPEC" show --spec spec --releases toyInit
}

@test "show --release prints the one release that a spelling means" {
    run -0 "$CUSPEC" show --spec spec --release 12040
    assert_same "$output" '12.4 12040'
    run -2 "$CUSPEC" show --spec spec --release 12.5
    assert_contains "$output" 'the spec has no release 12.5'
    run -2 "$CUSPEC" show --spec spec --release 12.4 toyInit
}

# on_terminal WORDS [NAME=VALUE...]: prints what a terminal gets from `cuspec WORDS` in a shell.
on_terminal() {
    env -u NO_COLOR TERM=xterm "${@:2}" script -qc "\"\$CUSPEC\" $1" /dev/null </dev/null
}

@test "messages have colour only on a terminal that wants it" {
    local red=$'\e[1;31merror\e[0m: ' setting
    assert_contains "$(on_terminal shwo)" "$red"
    assert_contains "$(on_terminal 'shwo >file' NO_COLOR=)" "$red"
    for setting in NO_COLOR=1 TERM=dumb TERM=; do
        assert_contains "$(on_terminal shwo "$setting")" 'cuspec: error: unknown'
    done
    on_terminal 'shwo 2>file'
    assert_contains "$(<file)" 'cuspec: error: unknown'
}

@test "findings have colour if standard output is a terminal, and JSON never has" {
    cp "$FIXTURES/check/cases/fabric-handle/bad.c.txt" bad.c
    assert_contains "$(on_terminal 'check bad.c')" $'\e[1;31merror\e[0m: '
    assert_contains "$(on_terminal 'check bad.c')" $'\e[1;36m  hint\e[0m: '
    on_terminal 'check bad.c >file'
    assert_contains "$(<file)" ': error: '
    [[ $(<file) != *$'\e'* ]]
    run -0 jq . <<<"$(on_terminal 'check --format json bad.c')"
    assert_contains "$output" CU_MEM_HANDLE_TYPE_FABRIC
    [[ $output != *u001b* ]]
}

@test "a control character in a file's name doesn't reach the terminal" {
    printf '#include <cuda.h>\nCUgreenCtx a;\nCUgreenCtx b;\n' >$'a\eb.c'
    run -1 "$CUSPEC" check .
    assert_contains "$output" 'a?b.c:2:1: error: '
    assert_contains "$output" 'a?b.c:3:1'
}

# suggests NAME FILE SED-SCRIPT: after that slip in a fresh spec, gen suggests the name.
suggests() {
    rm -r spec
    enter_toy
    edit "spec/toy/$2" "$3"
    assert_contains "$(gen 2>&1)" "did you mean '$1'?"
}

@test "a mistyped family, switch or function in the spec gets a suggestion" {
    local cython='cython: {module: toy, error: TOY_STUB, major: A, minor: B, deviations'
    suggests core api.yaml 's/common_family: core/common_family: cores/'
    suggests internal api.yaml '1a modes: [[intrenal]]'
    suggests per-thread core.yaml 's/abi: 2000/&, when: not per-tread/'
    suggests toyInit api.yaml "1a $cython: {lacks: toyInti}}"
}

@test "a mistyped format gets a suggestion" {
    run -2 "$CUSPEC" check --format sariff .
    assert_contains "$output" "did you mean 'sarif'?"
}

@test "an unknown option" {
    refuses "$CUSPEC" --verison <<'EOF'
cuspec: error: unknown option '--verison'
  hint: did you mean '--version'?
EOF
    refuses gen --relaese=12.4 <<'EOF'
cuspec: error: 'cuspec gen' has no option '--relaese=12.4'
  hint: did you mean '--release'?
EOF
    refuses "$CUSPEC" show --verbose toyInit <<'EOF'
cuspec: error: 'cuspec show' has no option '--verbose'
  hint: see 'cuspec show --help'
EOF
}

@test "an option without its value, which the next option is not taken for" {
    refuses gen --out <<<'cuspec: error: --out needs a value: DIR'
    refuses gen --out= <<<'cuspec: error: --out needs a value: DIR'
    refuses gen --out --check <<<'cuspec: error: --out needs a value: DIR'
    refuses gen --family , <<<'cuspec: error: --family names nothing'
    assert_same "$(echo ./*/)" ./spec/
}

@test "too many or too few operands" {
    refuses gen here <<'EOF'
cuspec: error: unexpected argument 'here'
  hint: see 'cuspec gen --help'
EOF
    refuses "$CUSPEC" diff 12.0 <<'EOF'
cuspec: error: 'cuspec diff' needs FROM TO
  hint: see 'cuspec diff --help'
EOF
    refuses "$CUSPEC" show <<'EOF'
cuspec: error: 'cuspec show' needs one of NAME, --releases and --release
  hint: see 'cuspec show --help'
EOF
}

@test "options may follow operands, the last use counts, and -- ends them" {
    "$CUSPEC" show toyInit --spec absent --spec=spec
    run -2 "$CUSPEC" show --spec spec -- --help
    assert_contains "$output" "no release in the spec has '--help'"
}

@test "a spec folder that doesn't exist" {
    refuses "$CUSPEC" gen --spec absent \
        <<<'cuspec: error: cannot read the folder absent: No such file or directory'
}

help_to_full_disk() { "$CUSPEC" --help >/dev/full; }

@test "output that can't be written is an error" {
    refuses help_to_full_disk <<<'cuspec: error: cannot write to standard output'
}
