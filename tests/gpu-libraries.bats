#!/usr/bin/env bats
# A program that is built from our headers alone runs on NVIDIA's NVML, nvJitLink, cuBLAS and cuFFT,
# and NVML's fallbacks and stub agree with the real library. Nothing here changes a GPU's settings.

load helpers

LIBRARIES=${CUDA_HOME:-/usr/local/cuda}/lib64
SOURCES=$FIXTURES/gpu/libraries
TOOLKIT_LIBRARIES=(-lcudart -lnvJitLink -lcublas -lcufft -lm)

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    unset CPATH C_INCLUDE_PATH
}

# compile X.Y ARG...: without /usr/local/include, where a toolkit's headers may be.
compile() {
    with_release "$1" cc -I"$ROOT"/out/include/{nvml,nvjitlink,cublas,cufft} -nostdinc \
        -isystem{"$(cc -print-file-name=include)","/usr/include/$(cc -print-multiarch)",/usr/include} \
        "${@:2}"
}

# The release of the machine's toolkit, from the runtime's file name, such as libcudart.so.13.0.96.
toolkit_release() { realpath "$LIBRARIES/libcudart.so" | grep -oP '\.so\.\K\d+\.\d+'; }

build_stub() { CFLAGS=-O0 sh "$ROOT/out/stub/$2/build.sh" stubs "$1"; }

# link_to_stubs X.Y: the program, into ./a.out.
link_to_stubs() {
    printf '%s\n' driver runtime nvml nvjitlink cublas cufft | for_each build_stub "$1"
    compile "$1" "$SOURCES/toolkit.c" -Lstubs -lcuda -lnvidia-ml "${TOOLKIT_LIBRARIES[@]}"
}

runs_right() {
    LD_LIBRARY_PATH=$LIBRARIES:${LD_LIBRARY_PATH-} run -0 ./a.out
    nvidia-smi --query-gpu=name,compute_cap,memory.total,pci.bus_id --format=csv,noheader |
        grep -xF "${lines[0]}"
    diff - <(printf '%s\n' "${lines[@]:1}") <<'TEXT'
the linked kernel's squares are right
the product is right
the transform is right
TEXT
}

# reads_no_toolkit_header X.Y
reads_no_toolkit_header() {
    compile "$1" -fsyntax-only -H "$SOURCES/toolkit.c" 2>included
    grep -F "$ROOT/out/include/cublas/cublas_api.h" included
    mapfile -t others < <(sed -n 's/^\.\.* //p' included | grep -vF "$ROOT/")
    run -1 grep -l NVIDIA "${others[@]}"
}

exports() { nm -D --defined-only "$1" | grep -oP ' \Knvml\w+' | sort; }

@test "the programs compile, and on the stubs the first call fails" {
    compile "$(newest_release)" -fsyntax-only "$SOURCES/nvml-fallbacks.c"
    reads_no_toolkit_header "$(newest_release)"
    compile "$(newest_release)" "$SOURCES/toolkit.c" -L"$ROOT/build/lib" -lcuda -lnvidia-ml \
        "${TOOLKIT_LIBRARIES[@]}"
    LD_LIBRARY_PATH=$ROOT/build/lib run -1 ./a.out
    assert_contains "$output" 'cudaDeviceGetPCIBusId(bus, sizeof bus, 0) failed'
}

@test "one program reads the device, links and runs PTX, multiplies and transforms" {
    need_gpu
    release=$(toolkit_release)
    reads_no_toolkit_header "$release"
    compile "$release" "$SOURCES/toolkit.c" -l:libcuda.so.1 -l:libnvidia-ml.so.1 \
        -L"$LIBRARIES" "${TOOLKIT_LIBRARIES[@]}"
    runs_right
}

@test "linked to our stubs, it runs on the real libraries" {
    need_gpu
    link_to_stubs "$(toolkit_release)"
    runs_right
}

@test "linked to our loaders, it runs on the real libraries" {
    need_gpu
    release=$(toolkit_release)
    compile "$release" "$SOURCES/toolkit.c" "$ROOT"/out/loader/{.,runtime,nvml,nvjitlink,cublas,cufft}/*.c -ldl -lm
    run -1 grep -E 'libcu|libnv' <(readelf --dynamic a.out)
    runs_right
}

@test "NVML's fallbacks that only read give the real calls' results" {
    need_gpu
    compile 13.0 -shared -fPIC "$ROOT"/out/stub/nvml/{clocks,cooling,devices,nvlink}.c -o stub.so
    compile 13.0 "$SOURCES/nvml-fallbacks.c" -l:libnvidia-ml.so.1 -ldl
    ./a.out
}

@test "the driver's NVML has every symbol of our stub for its release" {
    need_gpu
    build_stub "$(nvidia-smi | grep -oP 'CUDA Version: \K[0-9.]+')" nvml
    exports stubs/libnvidia-ml.so.1 >ours
    exports "$(cc -print-file-name=libnvidia-ml.so.1)" >real
    grep -x nvmlInit ours
    run -0 comm -23 ours real
    [ -z "$output" ]
}
