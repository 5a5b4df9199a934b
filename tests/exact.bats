#!/usr/bin/env bats
# Our headers declare exactly what NVIDIA's do, as tests/oracle sees it.

load helpers
load fixtures/headers/checks

@test "out/ is what the spec generates" {
    cd "$ROOT"
    "$CUSPEC" gen --check
}

# pinned_for API: the releases of its own wheel, or else all from its first on.
pinned_for() {
    local first
    first=$(sed -n 's/^absent: {before: \(.*\)}.*/\1/p' "$ROOT/spec/$1/api.yaml")
    releases_with --full "$1" || releases | sed -n "/^$first/,\$p"
}

@test "each API has the releases that are pinned for it" {
    for api in $(basename -a "$ROOT"/spec/*/ | grep -vx arch); do
        listed=$(tr -d '\n' <"$ROOT/spec/$api/api.yaml" | grep -oP '# import rewrites.*?releases: *\[\K[^]]*')
        diff <(pinned_for "$api") <(grep -oE '[0-9]+\.[0-9]+' <<<"$listed")
    done
}

@test "every release equals NVIDIA's by default" {
    releases | for_each same_as_nvidia default
}

@test "each sampled release equals NVIDIA's with per-thread streams" {
    sampled_releases | for_each same_as_nvidia per-thread
}

@test "each sampled release equals NVIDIA's with __CUDA_API_VERSION_INTERNAL" {
    sampled_releases | for_each same_as_nvidia internal
}

@test "each sampled release equals NVIDIA's as C++" {
    sampled_releases | for_each same_as_nvidia c++
}

@test "the headers equal NVIDIA's with __CUDA_API_VERSION_INTERNAL_ODR" {
    newest_or_all | for_each same_as_nvidia c++,internal,odr
}

@test "the headers equal NVIDIA's with internal names and per-thread streams" {
    newest_or_all | for_each same_as_nvidia internal,per-thread
}

@test "the headers equal NVIDIA's with CUDA_ENABLE_DEPRECATED" {
    newest_or_all | for_each same_as_nvidia enable-deprecated
}

@test "the headers equal NVIDIA's on 32-bit Windows, calling conventions included" {
    newest_or_all | for_each same_as_nvidia win32
}

@test "the headers equal NVIDIA's on 64-bit Windows" {
    newest_or_all | for_each same_as_nvidia win64
}

@test "gen --release declares the same as the guarded headers, for each sampled release" {
    sampled_releases | for_each same_as_guarded default
}

@test "gen --release declares the same in the other modes, for one release" {
    same_as_guarded per-thread 12.4
    same_as_guarded internal 12.4
}

@test "the comparison fails when one field's since is wrong" {
    cd "$BATS_TEST_TMPDIR"
    cp -r "$ROOT/spec" spec
    family=driver/green-contexts.yaml
    sed -i '/^  CUdevSmResource:/,/^  [A-Za-z]/ s/\(unsigned int flags, since:\) 13\.1/\1 13.0/' \
        "spec/$family"
    [ "$(diff "$ROOT/spec/$family" "spec/$family" | grep -c '^>')" -eq 1 ]
    "$CUSPEC" gen --spec spec --out out --only include --api driver

    run -1 same_as_nvidia default 13.0 out/include
    assert_contains "$output" 'extra field CUdevSmResource_st.flags'
    same_as_nvidia default 13.1 out/include
}
