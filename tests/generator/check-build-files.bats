#!/usr/bin/env bats
# What check learns from a project's build: compile_commands.json, and the floors of CMake and Python.

load check-settings

# compiled_by < COMMANDS: the build in build/ has compiled src/1.c with the first, and so on.
compiled_by() {
    jq -Rn --arg folder "$PWD/build" \
        '[inputs | {directory: $folder, file: "../src/\(input_line_number).c", command: .}]' |
        write build/compile_commands.json
}

# declares FILE < LINES: each has a floor or 'none', and the text of the file that gives it. It
# becomes a project of its own, named for its line, with a copy of what is in template/.
declares() {
    local floor text line=100 expected=()
    uses_newest template/a.c
    while read -r floor text; do
        cp -r template $((++line))
        printf '%b\n' "$text" >"$line/$1"
        expected+=("$line/a.c ${floor/none/12.0}")
    done
    printf '%s\n' "${expected[@]}" | as_items | floors_are 1?? && rm -r 1??
}

@test "the build's own toolkit doesn't pin the release" {
    uses_newest_if ON src/1.c
    sed -i '1i #include <cuda.h>\n#include <tool.h>\n#include <config.h>' src/1.c
    write kit/cuda.h <<<$'#ifndef __cuda_cuda_h__\n#define CUDA_VERSION 13000\n#endif'
    write kit/cccl/tool.h <<<'typedef int CUatomicOperation;'
    cp kit/cccl/tool.h kit
    write own/cuda.h <<<'// our wrappers'
    write own/config.h <<<'#define ON 1'
    compiled_by <<<'cc -DCUDA_VERSION=13000 -isystem ../kit -isystem ../kit/cccl -I../own'
    floors_are -p build src <<<'src/1.c 12.0'
}

@test "a compile_commands.json that is absent, cut off or stale" {
    uses_newest src/a.c
    refused_with() { run -2 check -p . src && assert_contains "$output" "$1"; }
    refused_with 'cannot read compile_commands.json: No such file'
    printf '[\n{"file": ' >compile_commands.json
    refused_with 'compile_commands.json:2:9: error:'
    echo '{}' >compile_commands.json
    refused_with 'expected a list of commands'
    echo '[{"file": "src/a.c", "arguments": ["cc", 1]}]' >compile_commands.json
    refused_with 'entry 1 lacks'
    echo '[{"directory": "/absent", "file": "src/a.c", "command": "cc"}]' >compile_commands.json
    refused_with 'it lists no file that exists'
}
