#!/usr/bin/env bats
# On a real NVIDIA GPU, `cuspec audit` says what the driver then does. This needs a toolkit of CUDA 12
# or later in CUDA_HOME. AUDIT_PROGRAMS may name a folder that fixtures/audit/build-programs has
# filled from other toolkits.

load fixtures/audit/suite

setup() {
    need_gpu
    cd "$BATS_TEST_TMPDIR" || return
    build_stub driver "$(newest_release)"
    with_release 11.8 cc "$FIXTURES/audit/load-ptx.c" driver/*/libcuda.so -o load-ptx
    read -r DRIVER GPU _ < <(echo . | ./load-ptx)
}

teardown() { [[ ! -f results ]] || sed 's/^/# /' results >&3; }

# prediction FILE: what the report says of this GPU and driver, in the runtime's words.
prediction() {
    "$CUSPEC" audit --runs-on "$DRIVER" "$1" >report || (($? == 1 || $? == 3)) || return
    if grep -qE "^  error: .* only PTX .* ${GPU}[ ,]" report; then
        echo cudaErrorUnsupportedPtxVersion
    elif grep -qE "^    .*\b$GPU\b.*: " report; then
        echo ran
    else
        echo cudaErrorNoKernelImageForDevice
    fi
}

@test "the symbols that it says the driver lacks are those that the dynamic linker misses" {
    nm --dynamic driver/*/libcuda.so | awk '$2 == "T" { print $3 }' >symbols
    { sed 's/.*/void &(void);/' symbols && echo 'void use(void) {' && sed 's/$/();/' symbols && echo '}'; } |
        cc -shared -fPIC -xc - -xnone driver/*/libcuda.so -o user.so
    ldd -r ./user.so 2>&1 | grep -oP 'undefined symbol: \K\w+' | sort >theirs
    "$CUSPEC" audit --format json user.so | python3 -c 'import json, sys
for symbol in json.load(sys.stdin)["packages"][0]["libraries"][0]["symbols"]:
    if sys.argv[1] not in symbol["releases"]: print(symbol["name"])' "$DRIVER" | sort >ours
    echo "$(wc -l <symbols) symbols; the driver lacks $(wc -l <theirs), and audit says $(wc -l <ours)" >results
    # The headers declare this one for every machine, and the driver for x86-64 lacks it.
    diff ours <(grep -vx cuEventCreateFromEGLSync theirs)
}

@test "the answer for programs and PTX is the outcome of running them" {
    "$FIXTURES/audit/build-programs" "${CUDA_HOME:-/usr/local/cuda}" programs
    if [[ ${AUDIT_PROGRAMS-} ]]; then cp "$AUDIT_PROGRAMS"/* programs; fi
    for file in programs/*.run; do echo "$(prediction "$file") $("$file") ${file#*/}"; done >results
    for file in programs/*.ptx; do
        outcome=$(./load-ptx <"$file" | cut -d ' ' -f 3 |
            sed 's/CUDA_SUCCESS/ran/; s/CUDA_ERROR_UNSUPPORTED_PTX_VERSION/cudaErrorUnsupportedPtxVersion/')
        echo "$(prediction "$file") $outcome ${file#*/}"
    done >>results
    run -1 grep -vE '^(\w+) \1 ' results
    grep -q '^ran' results
}
