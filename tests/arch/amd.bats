#!/usr/bin/env bats
# `cuspec arch` on what clang builds for AMD's GPUs.

load binaries

MANY='gfx10-1-generic:xnack- gfx11-generic gfx906 gfx90a:sramecc-:xnack+'

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    make_runtime
    # shellcheck disable=SC2086 # several targets
    hip_object many $MANY
    hip_object three gfx906 gfx1100 --offload-compress
    COMPRESSED_BUNDLE_FORMAT_VERSION=2 hip_object two gfx906 gfx942 --offload-compress
}

setup() { enter_built; }

@test "a bundle's targets are those that clang's bundler lists" {
    agrees_with_bundler many.o "$MANY"
    answers many.o gfx906:sramecc+:xnack-=yes gfx1151=yes gfx1012:xnack-=yes \
        gfx1012:xnack+=no gfx90a:sramecc-:xnack+=yes gfx90a:sramecc+:xnack+=no \
        gfx90a=unknown gfx1030=no sm_90=no gfx9999=unknown
}

@test "so are a compressed one's, in versions 2 and 3, by zstd and by zlib" {
    agrees_with_bundler two.o 'gfx906 gfx942'
    agrees_with_bundler three.o 'gfx1100 gfx906'
    cmp -n 8 two.o.bundle <(printf 'CCOB\2\0\1\0')
    section many.o .hip_fatbin | craft zlib >zlib.bundle
    holds_units zlib.bundle "$MANY"
    # An older clang writes version 2, so there only the crafted bundle is of version 3.
    if (($(clang_major) >= 22)); then
        cmp -n 8 three.o.bundle <(printf 'CCOB\3\0\1\0')
        assert_same "$(bundler_list zlib.bundle)" "$MANY"
    fi
}

@test "programs and libraries keep their units apart, with either linker and when stripped" {
    for linker in bfd lld; do
        "$HIP_CLANG/clang" -fuse-ld=$linker main.o {two,many,three,runtime}.o -o $linker
        "$HIP_CLANG/clang" -fuse-ld=$linker -shared -s {two,many,three,runtime}.o -o $linker.so
    done
    cp many.o a-name-too-long-for-the-header.o
    ar crs static.a two.o main.o a-name-too-long-for-the-header.o three.o
    for file in {bfd,lld}{,.so} static.a; do
        holds_units "$file" 'gfx906 gfx942' "$MANY" 'gfx1100 gfx906'
        answers "$file" gfx906=yes gfx1100=unknown gfx942:xnack-=unknown gfx1030=no
        answers --strict "$file" gfx906=yes gfx1100=no gfx942:xnack-=no gfx1030=no
    done
}

@test "the list and the message tell of units that differ" {
    cc -shared two.o three.o -o lib.so
    run -0 "$CUSPEC" arch lib.so
    assert_same "$output" 'gfx906
gfx942 (in 1 of 2 translation units)
gfx1100 (in 1 of 2 translation units)'
    run -3 "$CUSPEC" arch lib.so --device gfx1100
    assert_same "$output" "This GPU is gfx1100, and whether lib.so has code for it is unknown: of its \
2 translation units, 1 can run on it and 1 can't, which is fine only if it picks its units by the \
GPU. It holds gfx906, gfx942 and gfx1100."
    run -1 "$CUSPEC" arch lib.so --device gfx1030
    assert_contains "$output" 'has no code for it. It holds gfx906, gfx942 and gfx1100. Build it'
    run -1 "$CUSPEC" arch lib.so --device gfx1100 --strict
    assert_same "$output" "This GPU is gfx1100, and lib.so has no code for it in 1 of its 2 \
translation units. One of those holds gfx906 and gfx942. Build it with --offload-arch=gfx1100 \
(in CMake, add gfx1100 to CMAKE_HIP_ARCHITECTURES), which needs LLVM 15 or later."
}

@test "adding the flag that a message names gives code for the device" {
    for device in gfx90a:sramecc+:xnack- gfx908:sramecc+:xnack-; do
        run -1 "$CUSPEC" arch --target gfx90a:xnack+ --device $device
        hip_object mended gfx90a:xnack+ "$(grep -o -e '--offload-arch=[^ ]*' <<<"$output")"
        answers mended.o $device=yes
    done
}

@test "relocatable code is a unit for each object, and one after the link" {
    for unit in a b; do hip_object $unit -fgpu-rdc gfx906 gfx942:xnack+; done
    assert_same "$(bundler_list a.o)" 'gfx906 gfx942:xnack+'
    ar crs static.a a.o b.o
    holds_units static.a 'gfx906 gfx942:xnack+' 'gfx906 gfx942:xnack+'
    "$HIP_CLANG/clang" --hip-link -no-hip-rt -fgpu-rdc --offload-arch={gfx906,gfx942:xnack+} \
        {main,a,b,runtime}.o -o program
    agrees_with_bundler program 'gfx906 gfx942:xnack+'
}

# processor_agrees NAME: clang takes the features that we know, and no others.
processor_agrees() {
    local feature theirs ours
    for feature in sramecc xnack; do
        theirs=0 ours=0
        grep -q "invalid target ID '$1:$feature+'" refusals && theirs=3
        "$CUSPEC" arch --target "$1:$feature+" --device "$(member "$1"):$feature+" >/dev/null || ours=$?
        ((ours == theirs)) || fail "$1:$feature+ gives $ours"
    done
}

# The first processor that a target runs on.
member() { sed -n "s/^ *{ \"$1\", .*, \"\(gfx\w*\)[^\"]*\", \"\" },\$/\1/p" "$ARCH_C"; }

# processors_of MAJOR: those that the spec says this LLVM has.
processors_of() {
    awk -F '"' -v major="$1" '$2 ~ /^gfx/ && /^ *\{ / && $4 !~ /very recent/ {
        since = match($4, /LLVM [0-9]+/) ? substr($4, RSTART + 5, RLENGTH - 5) + 0 : 0
        before = match($4, /before [0-9]+/) ? substr($4, RSTART + 7, RLENGTH - 7) + 0 : 1000
        if (since <= major && major < before) print $2
    }' "$ARCH_C" | sort
}

@test "the spec has the processors that clang has, with their features" {
    "$HIP_CLANG/clang" --target=amdgcn-amd-amdhsa -nogpulib --print-supported-cpus 2>&1 |
        grep -o 'gfx.*' | sort >theirs
    processors_of "$(clang_major)" >names
    # The spec has read no LLVM after 22, so a later one may have more.
    if (($(clang_major) > 22)); then comm -12 theirs names; else cat theirs; fi | diff names -
    mapfile -t all <names
    sample 8 "${all[@]}" >names
    for feature in sramecc xnack; do
        xargs -I @ "$HIP_CLANG/clang" -### --target=amdgcn-amd-amdhsa -nogpulib -mcpu=@:$feature+ \
            -x c -c /dev/null <names 2>&1 || true
    done >refusals
    for_each processor_agrees <names
}
