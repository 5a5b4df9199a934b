#!/usr/bin/env bats
# On a real NVIDIA GPU, cuspec_arch_check() says what a launch then does. This needs a toolkit, of
# CUDA 12.9 or later, in CUDA_HOME.

load ../helpers

setup() { cd "$BATS_TEST_TMPDIR" || return; }

teardown() { [[ ! -f results ]] || sort results | sed 's/^/# /' >&3; }

nvcc() { "${CUDA_HOME:-/usr/local/cuda}/bin/nvcc" "$@"; }

# A line has the flags of the first unit, of the second if they differ, and of the link. sm_90 and
# the like stand for just that code.
builds() {
    sed -E 's/(^| )(sm|compute|lto)_(\w+)/\1-gencode=arch=compute_\3,code=\2_\3/g' <<'EOF'
| |
sm_75 | |
sm_80 | |
sm_86 sm_89 | |
sm_90 | |
sm_90 | | sm_90
sm_90a | |
sm_100 | |
sm_100a | |
sm_100f | |
sm_120f compute_120f | |
compute_75 | |
compute_90 | |
compute_90a | |
compute_100 | |
sm_80 compute_80 | |
sm_80 sm_90 sm_100 -Xfatbin=-compress-all | |
sm_80 sm_100 -Xfatbin=-compress-all | |
sm_90 | sm_80 |
sm_80 | sm_90 |
sm_90a | compute_75 |
-rdc=true sm_90 | | sm_90
-rdc=true sm_80 | | sm_80
-rdc=true sm_80 compute_80 | | sm_80
-rdc=true compute_80 | | compute_80
-rdc=true compute_80 | | sm_90
-rdc=true compute_100 | | sm_100
-rdc=true sm_80 sm_90 | | sm_80
-rdc=true sm_90 | |
-rdc=true sm_90a | |
-rdc=true sm_80 | | sm_90
-rdc=true sm_90 | -rdc=true sm_80 | sm_90
-rdc=true sm_80 sm_90 | -rdc=true sm_80 | sm_80
-rdc=true sm_80 sm_90 | -rdc=true sm_80 compute_80 | sm_80
-rdc=true sm_90 | sm_80 | sm_90
-rdc=true lto_80 | | -dlto sm_90
EOF
}

# Adds a line to ./results: the answer, what each launch did, and the build.
try() {
    local one two link folder
    IFS='|' read -r one two link <<<"$1"
    [[ $two == *[^\ ]* ]] || two=$one
    folder=$(mktemp -d -p .)
    # shellcheck disable=SC2086 # each holds several flags
    {
        nvcc $one -DUNIT=one -c "$FIXTURES/arch/kernel.cu" -o "$folder/one.o"
        nvcc $two -DUNIT=two -c "$FIXTURES/arch/kernel.cu" -o "$folder/two.o"
        nvcc $link launch.o arch.o "$folder"/{one,two}.o -o "$folder/launch" 2>"$folder/log" ||
            fail "$(<"$folder/log")"
    }
    echo "$("$folder/launch") : ${1//-gencode=arch=/}" >>results
}

@test "the answer is the outcome of a launch" {
    need_gpu
    nvcc -I"$ROOT/out/compat" -c "$FIXTURES/arch/launch.c" "$ROOT/out/compat/cuspec/arch.c"
    builds | for_each try
    run -1 grep -vE '^(yes ran ran|no .*cudaError\w+.*) : ' results
    (($(grep -c '^yes' results) >= 4 && $(grep -c '^no' results) >= 4))
}
