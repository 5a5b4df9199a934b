#!/usr/bin/env bats
# `cuspec audit` on the stubs of every library and release, and on NVIDIA's own wheels.

load ../fixtures/audit/suite

setup() { cd "$BATS_TEST_TMPDIR" || return; }

# download RELEASE PACKAGE: the wheel that pins.txt or gpu-code.txt pins, into ./wheel.
download() {
    local pin
    pin=$(awk -v release="$1" -v name="^nvidia-$2(-cu[0-9]+)?\$" \
        '$1 "" == release && $3 ~ name { print $3 "==" $4, "--hash=sha256:" $5; exit }' \
        "$ROOT"/tests/reference/{gpu-code,pins}.txt)
    rm -rf wheel
    "$PYTHON" -m pip download --quiet --disable-pip-version-check --no-deps --dest wheel \
        --requirement <(echo "$pin")
}

@test "it agrees with the dynamic linker on the stub of every library and release" {
    for list in "$ROOT"/out/stub/*/sonames.txt; do
        api=$(basename "${list%/*}")
        mapfile -t its_releases < <(awk '/^[0-9]/ { print $1 }' "$list")
        run -0 agrees_with_linker "$api" "${its_releases[@]}"
        echo "# $api: ${lines[-1]}" >&3
        rm -r "$api"
    done
}

@test "of the symbols that it knows, it says that a release lacks just those that NVIDIA's library lacks" {
    for library in cublas cublasLt cufft cufile curand cusolver cusparse nvJitLink nvfatbin nvvm; do
        for release in $(releases_with --full "${library,,}"); do
            sed '1d; s/@.*//' "$(library_exports "$release" "lib$library")" | sort >"$library-$release"
        done
        sort -u "$library"-* | sed -n 's/^\w*$/.quad &/p' | cc -c -xassembler - -o user.o
        ask ".libraries[] | select(.name == \"lib$library.so\").symbols" user.o >symbols
        jq -r '.[].name' symbols | sort >known
        for list in "$library"-*; do
            jq -r --arg release "${list#*-}" '.[] | select(.releases | index($release)).name' symbols |
                sort | diff - <(comm -12 known "$list")
        done
        cat known >>compared
    done
    (($(wc -l <compared) > 500))
}

@test "each release's NVRTC writes the newest PTX that audit says it compiles" {
    for release in $(releases); do
        download "$release" cuda-nvrtc
        "$PYTHON" "$FIXTURES/audit/write-ptx.py" wheel/*.whl >own.ptx
        "$CUSPEC" audit own.ptx --runs-on "$release"
        awk '$1 == ".version" { $2 += 0.1; $2 = sprintf("%.1f", $2) } 1' own.ptx >next.ptx
        run -1 "$CUSPEC" audit next.ptx --runs-on "$release"
    done
}

@test "each release's runtime has the static mark, and just the undeclared symbols that the spec lists" {
    for release in $(releases); do
        download "$release" cuda-runtime
        "$PYTHON" -m zipfile --extract wheel/*.whl "$release"
        cp "$(find "$release" -name 'libcudart.so*')" "$release.so"
        nm --dynamic "$release.so" | grep -oP ' T \K__\w+' | sort >"$release.txt"
        grep -qF "$(grep -oP 'static_mark: \K.*' "$ROOT/spec/runtime/api.yaml")" "$release.so"
    done
    sort -u ./*.txt >all
    sed 's/.*/void &(void); void use&(void) { &(); }/' all | cc -c -xc - -o user.o
    for release in $(releases); do
        ask ".libraries[0].symbols[] | select(.releases | index(\"$release\") | not).name" user.o |
            sort | diff - <(comm -23 all "$release.txt")
    done
    [[ $(ask .remarks user.o) == '[]' ]]
}

@test "cuBLAS's wheel of 423 MB is read in under 200 MB, to the same result as its files" {
    download 13.0 cublas
    peak=$(peak_kilobytes "$CUSPEC" audit wheel/*.whl)
    ((peak < 200000))
    grep -F 'oldest driver, by what was seen: 13.0' report
    "$PYTHON" -m zipfile --extract wheel/*.whl files
    diff <(ask '.gpus, .targets, .libraries' wheel/*.whl | jq -S 'walk(if type == "array" then sort else . end)') \
        <(ask '.gpus, .targets, .libraries' files | jq -S 'walk(if type == "array" then sort else . end)')
}
