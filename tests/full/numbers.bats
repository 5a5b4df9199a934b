#!/usr/bin/env bats
# The stand-ins for half and bfloat16, against each release's own.

load ../helpers
load ../fixtures/runtime/checks
load ../fixtures/numbers/checks

setup_file() { find_system_folders; }

@test "every release has NVIDIA's functions, members and operators" {
    releases | for_each same_float16_functions ''
}

same_results_under_ubsan() {
    same_float16_results "$1" -fsanitize=undefined,float-cast-overflow -fno-sanitize-recover=all
}

@test "every release gives NVIDIA's results, bit for bit, and with no undefined behaviour" {
    releases | for_each same_results_under_ubsan
}
