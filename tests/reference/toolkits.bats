#!/usr/bin/env bats
# The pins of the real libraries. tests/full/ has the tests of the tools that pin and fetch.

load ../helpers

@test "releases_with names only releases whose header is there" {
    for header in nvml nvJitLink nvvm nvFatbin nvPTXCompiler cufile cublas cublasLt cusparse \
        cusolverDn curand cufft cupti; do
        api=${header%Dn}
        found=$(releases_with "${api,,}")
        for release in $found; do [ -f "$(library_headers "$release")/$header.h" ]; done
    done
    [ "$(releases_with cublas | wc -l)" = 1 ]
    diff <(releases) <(releases_with --full cublas)
}

# Python's tools, Cython and cuda-bindings get 100 MB, and a wheel's headers 1 MB.
@test "the default run downloads at most 1.5 GB" {
    awk '$2 != "test" || seen[$5]++ { next }
         sub(/^size:/, "", $6) { sum += $6; next }
         $6 ~ /^headers:/      { sum += 1e6; next }
                               { print "there is no size in", $0; sum += 1.5e9 }
         END { print sum; exit sum < 1e9 || sum + 100e6 > 1.5e9 }' \
        "$ROOT"/tests/reference/{pins,libraries}.txt
}
