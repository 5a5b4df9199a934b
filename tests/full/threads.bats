#!/usr/bin/env bats
# cuspec loads APIs and renders outputs side by side.

load ../helpers

@test "ThreadSanitizer finds nothing in gen, and the output is the same" {
    cd "$BATS_TEST_TMPDIR"
    mkdir build
    ln -s "$ROOT/spec" "$ROOT/templates" .
    mapfile -t sources < <(find "$ROOT"/{gen,templates/compat} -name '*.c' -not -path '*/scanner/*' -not -path '*/auditor/*')
    clang -O1 -g -fsanitize=thread -std=c11 -D_XOPEN_SOURCE=700 -I"$ROOT"/{gen,templates/compat} \
        -isystem /usr/include/stb "${sources[@]}" -lelf -lminizip -lyaml -ljansson -lz -o build/cuspec
    for _ in 1 2 3; do build/cuspec gen --check --out "$ROOT/out"; done
    build/cuspec gen --family green-contexts --release 12.4
}
