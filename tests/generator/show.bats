#!/usr/bin/env bats
# show tells in which releases a name exists, and in which forms.

load spec

setup() { enter_toy; }

show() { "$CUSPEC" show --spec spec "$@"; }

# shows NAME < TEXT
shows() {
    local shown
    shown=$(show "$1")
    assert_same "$shown" "$(cat)"
}

@test "a function, with its note and its own fallback" {
    shows toyInit <<'EOF'
toyInit: every known release (11.8 to 13.1)
  function in toy.h (toy/core)
  Call this first.

    ToyResult toyInit(unsigned int flags)
    ABI version: 2000
    fallback: return TOY_STUB
EOF
}

@test "a function whose name has meant two symbols" {
    shows toyQueueCreate <<'EOF'
toyQueueCreate: 12.0 and later; changes in 13.0
  function in toy.h (toy/queues)
  guard: #if TOY_VERSION >= 12000

  12.0 to 12.4:
    ToyResult toyQueueCreate(ToyQueue *queue)
    ABI version: 12000
    fallback: return TOY_NOT_SUPPORTED

  13.0 and later:
    ToyResult toyQueueCreate_v2(ToyQueue *queue, ToyQueueInfo *info)
    ABI version: 13000
    fallback: return TOY_NOT_SUPPORTED
EOF
}

@test "a function that was deprecated and then removed" {
    shows toyTimerRead <<'EOF'
toyTimerRead: up to 12.4; deprecated since 12.4; removed in 13.0
  function in toy.h (toy/timers)
  guard: #if TOY_VERSION < 13000

    ToyResult toyTimerRead(ToyDevice device, uint64_t *ticks)
    fallback: return TOY_NOT_SUPPORTED
EOF
}

@test "a per-thread twin shows its entry point" {
    shows toyQueueWait_ptsz <<'EOF'
toyQueueWait_ptsz: 12.0 and later, when per-thread
  symbol of toyQueueWait in toy.h (toy/queues)
  guard: #if TOY_VERSION >= 12000 && defined(TOY_PER_THREAD)

    ToyResult toyQueueWait_ptsz(ToyQueue queue)
    per-thread twin of toyQueueWait
    fallback: return TOY_NOT_SUPPORTED
EOF
}

@test "a typedef, and a struct by its tag" {
    shows ToyQueueInfo <<'EOF'
ToyQueueInfo: 12.0 and later; changes in 12.4, 13.1
  typedef in toy.h (toy/queues)
  guard: #if TOY_VERSION >= 12000

    typedef ToyQueueInfo_v1 ToyQueueInfo
      char name[TOY_NAME_SIZE]
      struct limits
        int depth
        int width                                         12.4 and later
      union (anonymous)
        ToyDevice device
        void *host
      unsigned int flags                                  13.1 and later
EOF
    shows ToyQueueInfo_st <<'EOF'
ToyQueueInfo_st: 12.0 and later; changes in 12.4, 13.1
  tag of ToyQueueInfo_v1 in toy.h (toy/queues)
  guard: #if TOY_VERSION >= 12000

    typedef struct ToyQueueInfo_st ToyQueueInfo_v1
      char name[TOY_NAME_SIZE]
      struct limits
        int depth
        int width                                         12.4 and later
      union (anonymous)
        ToyDevice device
        void *host
      unsigned int flags                                  13.1 and later
EOF
}

@test "an enum, and an enumerator" {
    shows ToyResult <<'EOF'
ToyResult: every known release (11.8 to 13.1); changes in 12.4
  enum in toy.h (toy/core)

    typedef enum ToyResult
      TOY_SUCCESS = 0
      TOY_STUB = 34
      TOY_NOT_SUPPORTED = 801
      TOY_BUSY = 900                                      12.4 and later; deprecated since 13.1
EOF
    shows TOY_BUSY <<'EOF'
TOY_BUSY: 12.4 and later; deprecated since 13.1
  enumerator of ToyResult in toy.h (toy/core)
  guard: #if TOY_VERSION >= 12040

    TOY_BUSY = 900
EOF
}

@test "a macro that changed" {
    shows TOY_NAME_SIZE <<'EOF'
TOY_NAME_SIZE: every known release (11.8 to 13.1); changes in 13.0
  macro in toy.h (toy/core)

  up to 12.4:
    #define TOY_NAME_SIZE 16

  13.0 and later:
    #define TOY_NAME_SIZE 32
EOF
}

@test "a pointer type that a function implies" {
    shows PFN_toyInit_v2000 <<'EOF'
PFN_toyInit_v2000: every known release (11.8 to 13.1)
  callback in toyTypedefs.h (toy/core)

    typedef ToyResult (*PFN_toyInit_v2000)(unsigned int flags)
EOF
}

@test "a field, through typedefs and nested or anonymous records" {
    shows ToyQueueInfo.flags <<'EOF'
ToyQueueInfo.flags: 13.1 and later
  field in toy.h (toy/queues)
  guard: #if TOY_VERSION >= 13010

    unsigned int flags
EOF
    shows ToyQueueInfo.limits.width <<'EOF'
ToyQueueInfo.limits.width: 12.4 and later
  field in toy.h (toy/queues)
  guard: #if TOY_VERSION >= 12040

    int width
EOF
    shows ToyQueueInfo.host <<'EOF'
ToyQueueInfo.host: 12.0 and later
  field in toy.h (toy/queues)
  guard: #if TOY_VERSION >= 12000

    void *host
EOF
}

@test "a symbol shows its own entry point, and a function names those that it never meant" {
    shows toyQueueCreate_v2 <<'EOF'
toyQueueCreate_v2: 13.0 and later
  symbol of toyQueueCreate in toy.h (toy/queues)
  guard: #if TOY_VERSION >= 13000

    ToyResult toyQueueCreate_v2(ToyQueue *queue, ToyQueueInfo *info)
    ABI version: 13000
    fallback: return TOY_NOT_SUPPORTED
EOF
    run -0 "$CUSPEC" show cuCtxCreate
    assert_contains "$output" 'Other symbols: cuCtxCreate_v3'
    run -0 "$CUSPEC" show cuCtxCreate_v3
    assert_contains "$output" 'kept for old programs, and no longer declared: 13.0 and later'
}

@test "a function whose name has come to mean another's symbol" {
    run -0 "$CUSPEC" show cuGraphInstantiate
    assert_contains "$output" $'12.0 and later:\n    CUresult cuGraphInstantiateWithFlags('
}

@test "modes that differ between releases are told for each" {
    run -0 "$CUSPEC" show __hadd2
    assert_contains "$output" 'by mode: up to 12.1, when device; 12.2 and later, when cxx'
}

@test "a record changes with one that it contains, and not by coming back as it was" {
    family new <<'EOF'
types:
  Inner: {struct: [int a, {field: int b, since: 12.4}]}
  Outer: {struct: [Inner inner]}
  Far: {struct: [Inner *inner]}
  Back:
    - {before: 12.0, struct: [int a]}
    - {since: 13.0, struct: [int a]}
EOF
    for name in Outer Outer.inner Far Back; do show "$name" --format json; done >answers
    assert_same "$(jq -c '.names[].changes' answers | xargs)" '[12.4] [12.4] [] []'
    run -0 show 'Outer.inner.*'
    assert_contains "$output" 'Outer.inner.b  field       12.4 and later'
}

@test "a pattern lists names, and with a dot fields" {
    shows 'toyQueue*' <<'EOF'
toy: A toy API
  toyQueueCreate     function    12.0 and later; changes in 13.0
  toyQueueCreate_v2  function    13.0 and later
  toyQueueWait       function    12.0 and later
  toyQueueWait_ptsz  function    12.0 and later, when per-thread
EOF
    shows 'ToyQueueInfo.*s' <<'EOF'
toy: A toy API
  ToyQueueInfo.flags   field       13.1 and later
  ToyQueueInfo.limits  struct      12.0 and later; changes in 12.4
EOF
    refuses show 'toyQ?' <<<"cuspec: error: no name in the spec matches 'toyQ?'"
}

@test "a family lists its names, and an API its families" {
    shows timers <<'EOF'
toy/timers: Tell the time.
  toyTimerRead  function    up to 12.4; deprecated since 12.4; removed in 13.0
EOF
    show timers | shows toy/timers
    shows toy <<'EOF'
toy: every known release
  A toy API

  core                         7 names  Results and devices.
  queues                       7 names  Run work in order.
  timers                       1 name   Tell the time.
EOF
}

@test "a GPU target, and a pattern of them" {
    run -0 "$CUSPEC" show sm_70
    assert_same "$output" 'sm_70: built by CUDA before 13.0
  processor target
  runs on: sm_70, sm_75
  may run on, without a promise: sm_72'
    run -0 "$CUSPEC" show gfx90a --format json
    assert_same "$(jq -c '[.names, .targets[0].features]' <<<"$output")" '[[],["sramecc","xnack"]]'
    run -0 "$CUSPEC" show 'sm_90*'
    assert_contains "$output" 'sm_90a: built by CUDA 12.0 or later'
}

@test "JSON has the answer, the guards and each form" {
    show toyQueueCreate --format json >answer.json
    assert_same "$(jq -c '.names[] | [.name, .releases, .changes, .guard.c]' answer.json)" \
        '["toyQueueCreate",[{"since":"12.0"}],["13.0"],"TOY_VERSION >= 12000"]'
    assert_same "$(jq -c '.names[].forms[] | [.symbol, .meant, .guard.c, .fallback]' answer.json)" \
        '["toyQueueCreate",[{"since":"12.0","before":"13.0"}],"TOY_VERSION >= 12000 && TOY_VERSION < 13000","return TOY_NOT_SUPPORTED"]
["toyQueueCreate_v2",[{"since":"13.0"}],"TOY_VERSION >= 13000","return TOY_NOT_SUPPORTED"]'
    assert_same "$(show queues --format json | jq '.names | length')" 7
    run -2 --separate-stderr show zzz --format json
    [[ -z $output ]]
}

@test "a handle's tag, a tag with its keyword, and the main header" {
    for name in ToyQueue_st 'struct ToyQueueInfo_st'; do
        run -0 show "$name"
        assert_contains "${lines[0]}" "${name#struct }: 12.0 and later"
    done
    run -0 show toy.h
    assert_same "${lines[0]}" 'toy.h: every known release (11.8 to 13.1)'
}

@test "a field that changed, in a struct that has a gap" {
    family new <<'EOF'
types:
  A:
    - {before: 12.0, struct: [short size]}
    - {since: 13.0, struct: [{field: long size, when: internal}, int other]}
EOF
    shows A.size <<'EOF'
A.size: up to 11.8; removed in 12.0
  field in toy.h (toy/new)
  guard: #if TOY_VERSION < 12000

    short size

  13.0 and later, when internal:
    long size
EOF
}

@test "the version macro" {
    shows TOY_VERSION <<'EOF'
TOY_VERSION: every known release (11.8 to 13.1)
  macro in toy.h (toy/core)
  The release, as 1000 * major + 10 * minor.
EOF
}

@test "an unknown name gets the nearest known one" {
    local slip
    for slip in toyinit:toyInit TOY_NAME_SISE:TOY_NAME_SIZE ToyQueueInfo.flag:ToyQueueInfo.flags \
        ToyQeueInfo.flags:ToyQueueInfo.flags TOY_VERISON:TOY_VERSION; do
        refuses show "${slip%:*}" <<EOF
cuspec: error: no release in the spec has '${slip%:*}'
  hint: did you mean '${slip#*:}'?
EOF
    done
}

@test "a name that is like none gets advice" {
    local name
    for name in zzz '' . ToyQueueInfo. ToyDevice.flags Other.someLongFieldName; do
        refuses show "$name" <<EOF
cuspec: error: no release in the spec has '$name'
  hint: give a name, Type.field, a pattern with *, a family or a GPU target
EOF
    done
}

@test "by default the spec is the one that came with the program" {
    run -0 "$CUSPEC" show CUdevSmResource.flags
    assert_contains "$output" '13.1 and later'
    run -0 "$CUSPEC" show cuCtxCreate
    assert_contains "$output" $'13.0 and later:\n    CUresult cuCtxCreate_v4('
}

@test "the runtime API and NVRTC are shown too" {
    run -0 "$CUSPEC" show cudaDeviceProp.clockRate
    assert_same "${lines[0]}" 'cudaDeviceProp.clockRate: up to 12.9; removed in 13.0'
    run -0 "$CUSPEC" show cudaMemAdvise
    assert_contains "$output" $'up to 12.9:\n    cudaError_t cudaMemAdvise('
    assert_contains "$output" 'struct cudaMemLocation location)'
    run -0 "$CUSPEC" show nvrtcGetPCHHeapSize
    assert_contains "$output" 'fallback: clear ret; return NVRTC_ERROR_'
}
