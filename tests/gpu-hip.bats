#!/usr/bin/env bats
# On a real NVIDIA GPU, the scenarios of the HIP library still give the answers that it is held to.
# This needs nvcc in CUDA_HOME. The answers are those of the driver of CUDA 13.0.

load helpers

@test "NVIDIA's driver gives the recorded answers" {
    need_gpu
    cd "$BATS_TEST_TMPDIR"
    "${CUDA_HOME:-/usr/local/cuda}/bin/nvcc" -cubin -arch=native "$FIXTURES/hip/kernels.cu" -o kernels.cubin
    with_release 13.0 cc "$FIXTURES"/hip/scenarios/*.c -l:libcuda.so.1 -pthread \
        -o scenarios
    ./scenarios kernels.cubin >answers
    diff "$FIXTURES/hip/scenarios/nvidia.txt" answers
}
