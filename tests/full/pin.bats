#!/usr/bin/env bats
# pin.py and toolkits.py of tests/reference/, on a made-up toolkit.

load ../helpers
load ../reference/wheels

# component PACKAGE VERSION FILE...: a wheel with these files below nvidia/. Each holds the version.
component() {
    local file
    for file in "${@:3}"; do install -D <(echo "$2") "$1-$2/nvidia/$file"; done
    pack "$1" "$2" >/dev/null
}

# The update 1.1.2, with wheels laid out as NVIDIA's were before 13.0, and others that are not its.
publish_toolkit() {
    mkdir -p pins blas-7.3/nvidia/blas/lib
    echo '# none yet' | tee pins/pins.txt >pins/libraries.txt
    cc -shared -fPIC -x c - -o blas-7.3/nvidia/blas/lib/libblas.so.7 -Wl,-soname,libblas.so.7 \
        -Wl,--version-script=<(echo 'V7 { global: sum; dot; local: *; };') \
        <<<'void sum(void) {} void dot(void) {} void hidden(void) {}'
    component blas 7.3 blas/include/blas.h
    component blas 7.4 blas/include/blas.h
    component link 1.1.9 link/include/link.h
    component link 1.2.0 link/include/link.h
    component nvml 1.1.5 nvml/include/nvml.h
    component nvcc 1.1.5 cuda_nvcc/{include/{crt/host.h,nvPTXCompiler.h},nvvm/include/nvvm.h}
    component nvidia-cuda-runtime 1.1.5 runtime/{include/cuda.h,lib/libcudart.so.1}
    component rtc 1.1.5 rtc/include/rtc.h
    component profiler 1.1.5 profiler/include/profiler.h
    pack cuda-toolkit 1.1.1 >/dev/null
    pack cuda-toolkit 1.10.0 >/dev/null
    pack cuda-toolkit 1.1.2 "nvidia-cuda-runtime==1.1.5.*; extra == 'cudart'" \
        "profiler==1.1.5.*; extra == 'profiler'" "nvcc==1.1.5.*; extra == 'nvcc'" \
        "rtc==1.1.5.*; extra == 'nvrtc'" "rtc==1.1.5.*; extra == 'cublas'" \
        "blas==7.3.*; sys_platform == 'linux' and extra == 'cublas'" \
        "blas==7.4.*; sys_platform == 'win32' and extra == 'cublas'" \
        "link<2,>=1.1.9; extra == 'nvjitlink'" "nvml==1.1.5.*; extra == 'nvml'" \
        "images==1.1.5.*; extra == 'npp'" >/dev/null
}

pin_release() { "$PYTHON" "$ROOT/tests/reference/pin.py" pins "$1" downloaded; }

fetch_toolkits() { "$PYTHON" "$ROOT/tests/reference/toolkits.py" "$@" pins cache; }

# pinned FILE: the tier, package and version of each pin, on one line.
pinned() { awk '/^[0-9]/ { printf "%s %s %s, ", $2, $3, $4 }' "pins/$1"; }

files_in() { find "$1" -type f -printf '%P\n' | sort | xargs; }

@test "a release is pinned as its last update names it, and fetched by tier" {
    publish_toolkit
    pin_release 1.1
    [ "$(pinned pins.txt)" = \
        'test nvidia-cuda-runtime 1.1.5, test profiler 1.1.5, test rtc 1.1.5, test nvcc 1.1.5, ' ]
    [ "$(pinned libraries.txt)" = \
        'test cuda-toolkit 1.1.2, test nvml 1.1.5, full link 1.1.9, test nvcc 1.1.5, full blas 7.3, ' ]
    grep "^1.1 test nvml .* size:$(stat -c %s wheels/nvml-*)\$" pins/libraries.txt
    grep '^1.1 test rtc .* headers:' pins/pins.txt

    PIP_LOG=$PWD/log fetch_toolkits
    [ "$(grep -c 'Saved .*/nvcc-1.1.5' log)" = 1 ]
    [ "$(files_in cache/libraries/1.1/include)" = 'nvPTXCompiler.h nvml.h nvvm.h' ]
    ls cache/toolkits/1.1/include/{crt/host.h,rtc.h}
    [ -f cache/stubbed-libraries/1.1/lib/libcudart.so.1 ]

    PIP_LOG=$PWD/reused fetch_toolkits --full --release 1.1 --wheels downloaded
    grep 'already downloaded .*/blas-7.3' reused
    [ "$(cd cache/libraries/1.1 && echo * include/[bl]*)" = \
        'exports include stamp include/blas.h include/link.h' ]
    [ "$(xargs <cache/libraries/1.1/exports/libblas.txt)" = 'libblas.so.7 dot@@V7 sum@@V7' ]
    [ "$(find cache -name '*.whl')" = '' ]

    rm wheels/*
    pin_release 1.1
    fetch_toolkits
}

@test "an update that names no runtime is refused, and nothing is pinned" {
    mkdir pins
    touch pins/{pins,libraries}.txt
    pack cuda-toolkit 1.1.0
    run -1 pin_release 1.1
    assert_contains "$output" "cuda-toolkit 1.1 names no wheel for its extra 'cudart'"
    [ "$(cat pins/*)" = '' ]
}
