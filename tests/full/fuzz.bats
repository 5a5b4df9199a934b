#!/usr/bin/env bats
# A short run of each libFuzzer target, from a fixed seed. tests/fuzz/run makes longer ones.

load ../helpers

# survives TARGET RUNS LEAST-COVERAGE: the last keeps a target that refuses all input from passing.
survives() {
    run -0 "$ROOT/tests/fuzz/run" "$1" -seed=1 -runs="$2"
    [[ $output =~ "#$2"[[:space:]]+'DONE   cov: '([0-9]+) ]]
    ((BASH_REMATCH[1] > $3))
}

@test "the spec loader, and the commands behind it" { survives spec 5000 4000; }

@test "the template engine" { survives template 20000 200; }

@test "the checker's lexer" { survives lexer 20000 500; }

@test "the checker" { survives checker 3000 2000; }

@test "audit" { survives audit 5000 2500; }
