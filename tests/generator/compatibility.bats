#!/usr/bin/env bats
# What version 1.0 had, later ones keep. These lists may grow, and never shrink.

load spec

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    cp -r "$FIXTURES/format-1" spec
}

# New keys go into fixtures/every-key. A version that changes the format migrates the copy in setup().
@test "the spec with every key of format 1 is as it was written" {
    assert_same "$(cat spec/*.yaml spec/*/*.yaml | sha256sum)" \
        'ae5bf3bd7e3d50676ceeb90ea8b2775a344aba2eb9cb24cd376c665191888165  -'
}

@test "it opens with no message, and its headers and stub mean the same" {
    run -0 gen
    [[ -z $output ]]
    holds -DCUSPEC_RELEASE=12040 -DTOY_OLD <<'END'
TOY_VERSION == 12040 && TOY_BUSY == 900 && TOY_TWICE(TOY_FLAG_B) == 4
sizeof(ToyUuid) == 16 && _Alignof(ToyUuid) == 16 && sizeof(ToyQueueInfo) == 32
offsetof(RareNest, choice) == 24 && _Alignof(union RareUnion) == 8
END
    holds <<<'TOY_VERSION == 13000 && sizeof(ToyUuid) == 32 && sizeof(ToyQueueInfo) == 64'
    lacks toyTimerRead
    build_stub
    assert_same "$(stub_symbols)" "toyGetName toyInit toyQueueCreate toyQueueCreate_v2 toyQueueSize \
toyQueueWait toyQueueWait_ptsz toyQueueWake toyShare"
}

@test "its notes, its check.yaml and its targets mean the same" {
    gen
    grep -qF 'hipSize(' out/hip/entries.c
    grep -qF '"toy.dll"' -r out/loader
    grep -qF 'TOY_EXTRA = 1' out/cython/toy/cytoy.pxd
    cp spec/user.c.txt user.c
    run -1 "$CUSPEC" check --spec spec user.c
    assert_contains "$output" "'ToyQueueInfo.flags' doesn't exist in 12.4"
    assert_contains "$output" 'checked for 12.4 to 13.0'
    run -0 "$CUSPEC" arch --spec spec --target gfx9-generic --device gfx900
    run -1 "$CUSPEC" arch --spec spec --target gfx9-generic --device gfx803
}

@test "commands keep their options" {
    local command options option
    while read -r command options; do
        run -0 "$CUSPEC" "$command" --help
        for option in $options --spec; do assert_contains "$output" "  $option "; done
    done <<'END'
gen --out --release --only --family --check --cython-form --cython-strict --cython-variables
gen --api --templates
toolkit --release --out --api --loaders --nvcc --jobs
import --include --release --api
verify --include --release --format --api
fill --include --out --release --api
check --min --max -I -D --format
show --releases --release --format
diff --format --fallbacks --api
arch --device --target --format --strict
audit --runs-on --format
END
}

@test "out/ keeps its paths, macros and functions" {
    cd "$ROOT/out"
    ls include/cuda{,{,EGL,GL,Profiler,VDPAU}Typedefs,EGL,GL,Profiler,VDPAU,_runtime{,_api}}.h \
        include/{builtin,device,driver,library,surface,texture,vector}_types.h \
        include/{channel_descriptor,{driver,vector}_functions,nvrtc}.h compat/cuspec/arch.c \
        data/cuspec{,.schema}.json site/index.html \
        cython/cuda/bindings/{__init__,cydriver,cynvrtc}.pxd {stub/{driver,runtime,nvrtc},loader,hip}/*.c
    cc -std=c11 -Werror -fsyntax-only -Iinclude -Icompat -Iloader -DCUSPEC_RELEASE=12040 -x c - <<'END'
#include <cuda.h>
#include <cuspec/arch.h>
#include <cuspec/has.h>
#include <cuspec_loader.h>
#define IS(function, type) _Static_assert(_Generic(function, type: 1), "")
typedef cuspec_arch_code Code;
typedef cuspec_arch_answer Answer;
_Static_assert(CUSPEC_HAS(cuInit) && CUSPEC_HAS_FIELD(CUuuid, bytes) && !CUSPEC_AT_LEAST(12, 5), "");
int constants[] = {CUSPEC_NATIVE, CUSPEC_FALLBACK, CUSPEC_ABSENT, CUSPEC_ARCH_YES, CUSPEC_ARCH_NO,
                   CUSPEC_ARCH_UNKNOWN, CUSPEC_ARCH_MESSAGE_SIZE};
IS(CUSPEC_LOADER_STATUS(cuInit), cuspec_status);
IS(cuspec_loader_error, const char *(*)(void));
IS(cuspec_loader_status, cuspec_status (*)(const char *));
IS(cuspec_loader_cap, void (*)(int));
IS(cuspec_arch_check, Answer (*)(const char *, char *, size_t));
IS(cuspec_arch_runs, Answer (*)(const char *, const char *));
IS(cuspec_arch_read_self, Code *(*)(void));
IS(cuspec_arch_read_file, Code *(*)(const char *));
IS(cuspec_arch_read_memory, Code *(*)(const void *, size_t));
IS(cuspec_arch_read_list, Code *(*)(const char *));
IS(cuspec_arch_free, void (*)(Code *));
IS(cuspec_arch_problem, const char *(*)(const Code *));
IS(cuspec_arch_units, size_t (*)(const Code *));
IS(cuspec_arch_target, const char *(*)(const Code *, size_t, size_t));
IS(cuspec_arch_set_strict, void (*)(Code *, int));
IS(cuspec_arch_check_code, Answer (*)(const Code *, const char *, char *, size_t));
END
}
