# `cuspec check` on a generated tree, against compiling it once for each release. The compiler is let
# off lightly: it only parses, and reads our headers, which are the shorter. Then on a real tree.

# tree FOLDER FILES: sources of 320 lines with names of their own, and a header for every ten.
tree() {
    mkdir "$1"
    awk -v folder="$1" -v files="$2" 'BEGIN {
        for (file = 0; file < files; file++) {
            part = int(file / 10)
            if (file % 10 == 0) {
                header = folder "/part" part ".h"
                print "#pragma once\n#include <cuda.h>\n#include <cuda_runtime_api.h>" >header
                print "#define FROM(a, b) (CUDA_VERSION >= (a) * 1000 + (b) * 10)" >header
                print "#define TRY(call) do { if (call) return -1; } while (0)" >header
                print "struct job" part " { struct cudaDeviceProp prop; CUcontext context; };" >header
                close(header)
            }
            source = folder "/source" file ".c"
            print "#include \"part" part ".h\"" >source
            for (i = 0; i < 20; i++) {
                print "/* Makes a context, and tells how fast the device is. */" >source
                print "int start" file "_" i "(struct job" part " *job, CUdevice device) {" >source
                print "    int speed = 0;\n#if FROM(13, 0)" >source
                print "    TRY(cuCtxCreate(&job->context, NULL, 0, device));\n#else" >source
                print "    TRY(cuCtxCreate(&job->context, 0, device));" >source
                print "    speed = job->prop.clockRate;\n#endif\n#if CUDA_VERSION >= 12010" >source
                print "    TRY(cuCtxSetFlags(CU_CTX_SCHED_YIELD));\n#endif" >source
                print "    for (int unit = 0; unit < job->prop.multiProcessorCount; unit++)" >source
                print "        speed += unit % " i + 2 ";\n    return speed;\n}" >source
            }
            close(source)
        }
    }'
}

compile_for_each_release() {
    local release
    for release in $releases; do
        cc -fsyntax-only -I"$ROOT/out/include" \
            -DCUSPEC_RELEASE=$((${release%.*} * 1000 + ${release#*.} * 10)) "$1"/*.c
    done
}

check() { cpu_milliseconds "$CUSPEC" check --min 11.8 "$1"; }
compile() { cpu_milliseconds compile_for_each_release "$1"; }

tree small 20
releases=$("$CUSPEC" check --min 11.8 --format json small | jq -r '.summary.checked[]')
ROUNDS=3 compare 'check, against compiling for each release' ms check compile small

# CUTLASS against a search of it for the API's names, and against ten copies of it.
"$PYTHON" "$ROOT/tests/reference/fetch.py" --full "$ROOT/tests/reference/cutlass.txt" \
    "$CUSPEC_CACHE/cutlass"
cp -r "$CUSPEC_CACHE/cutlass/4.2/source" cutlass
mkdir copies
for copy in {0..9}; do cp -r cutlass "copies/$copy"; done

check_all() { "$1" "$CUSPEC" check "${2:-cutlass}"; }
check_copies() { check_all "$1" copies; }
search() { LC_ALL=C.UTF-8 "$1" grep -rcE '\b(cu|cuda)[A-Z]' cutlass; }

ROUNDS=7 compare 'check of CUTLASS, against grep' ms check_all search cpu_milliseconds
ROUNDS=3 compare 'check of ten copies, time' ms check_copies check_all cpu_milliseconds
ROUNDS=1 compare 'check of ten copies, peak memory' MiB check_copies check_all mebibytes
