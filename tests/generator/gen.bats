#!/usr/bin/env bats
# gen's options, and how it keeps an output folder.

load spec

setup() {
    enter_toy
    unset CUDA_HOME CUDA_PATH
}

# fake_toolkit FOLDER VERSION
fake_toolkit() {
    mkdir -p "$1"
    printf '/* toy */\n#define TOY_VERSION %s\n' "$2" >"$1/toy.h"
}

@test "gen writes out/ in silence, or the folder that --out names" {
    run -0 gen
    [[ -z $output ]]
    gen --out "deep/with space/"
    diff -r out "deep/with space"
    holds <<<'TOY_VERSION == 13010'
    build_stub
    assert_same "$(stub_symbols)" \
        'toyInit toyQueueCreate toyQueueCreate_v2 toyQueueWait toyQueueWait_ptsz'
}

@test "output depends on neither the spec's place nor its files' names" {
    gen
    mv spec/toy/core.yaml spec/toy/z.yaml
    mv spec elsewhere
    "$CUSPEC" gen --spec "$PWD/elsewhere" --out again
    diff -r out again
}

@test "--release writes one release, with no release guards" {
    gen --release 12.4
    run -1 grep -r CUSPEC_RELEASE out/include/toy{,Typedefs}.h out/stub/toy/*.[ch]
    holds <<<'TOY_VERSION == 12040 && TOY_NAME_SIZE == 16 && TOY_BUSY == 900'
    lacks toyQueueCreate_v2
    build_stub
    assert_same "$(stub_symbols)" \
        'toyInit toyQueueCreate toyQueueWait toyQueueWait_ptsz toyTimerRead'
    run ! compiles -DCUSPEC_RELEASE=13000 </dev/null
    assert_contains "$output" 'hold only CUDA 12.4'
}

@test "--release takes 12.4, 12.4.1 and 12040 alike" {
    gen --release 12.4
    gen --release 12.4.1 --check
    gen --release=12040 --check
}

@test "--release refuses one that isn't listed, and names its neighbours" {
    refuses gen --release 12.2 <<'EOF'
cuspec: error: the spec has no release 12.2
  hint: its neighbours are 12.0 and 12.4
EOF
    refuses gen --release 12 <<'EOF'
cuspec: error: '12' is not a version
  hint: write it as 12.4, 12.4.1 or 12040
EOF
    [[ ! -e out ]]
}

@test "--release auto reads CUDA_HOME, or else CUDA_PATH" {
    fake_toolkit home/include 12040
    fake_toolkit path/targets/x86_64-linux/include 13000
    CUDA_HOME=home CUDA_PATH=path gen --release auto
    gen --release 12.4 --check
    CUDA_HOME='' CUDA_PATH=path gen --release auto
    gen --release 13.0 --check
}

@test "--release auto says what is wrong with the toolkit" {
    refuses gen --release auto <<'EOF'
cuspec: error: --release auto needs CUDA_HOME or CUDA_PATH
  hint: set one to the toolkit's folder, such as /usr/local/cuda
EOF
    CUDA_HOME=home refuses gen --release auto <<'EOF'
cuspec: error: there is no toy.h in home/include
  hint: name the 'include' folder of a toolkit
EOF
    fake_toolkit home/include 12020
    CUDA_HOME=home refuses gen --release auto <<'EOF'
cuspec: error: the spec has no release 12.2
  hint: its neighbours are 12.0 and 12.4
EOF
    [[ ! -e out ]]
}

@test "--only writes those outputs, and leaves the others alone" {
    gen --only include
    assert_same "$(ls out)" include
    gen --only stub/toy
    local before
    before=$(state_of out/stub)
    rm spec/toy/timers.yaml
    gen --only include
    lacks toyTimerRead -DCUSPEC_RELEASE=12000
    assert_same "$(state_of out/stub)" "$before"
    gen --only include,stub
    [[ ! -e out/stub/toy/timers.c ]]
}

@test "unknown outputs and families are all reported" {
    refuses gen --only includes --family queue,zzz <<'EOF'
cuspec: error: unknown output 'includes'
  hint: did you mean 'include'?
cuspec: error: unknown family 'queue'
  hint: did you mean 'queues'?
cuspec: error: unknown family 'zzz'
  hint: there are: core, queues, timers
EOF
}

@test "--family gives those families and the types that they need" {
    gen --family queues
    holds <<<'sizeof(ToyQueueInfo) && TOY_NAME_SIZE == 32'
    lacks toyInit
    build_stub
    assert_same "$(stub_symbols)" 'toyQueueCreate toyQueueCreate_v2 toyQueueWait toyQueueWait_ptsz'
    gen --family timers --family core --release 12.0
    lacks ToyQueue
    build_stub
    assert_same "$(stub_symbols)" 'toyInit toyTimerRead'
}

@test "a fragment has what its macros, inline bodies and stubs name" {
    family codes <<<'types: {Code: {enum: {ELSEWHERE: 5}}, Flag: {enum: {FLAG: 1}}}'
    family new <<'EOF'
fallback: {return: ELSEWHERE}
notes: {f: {inline: return f(FLAG | flags);}}
macros: {NO_DEVICE: ((ToyDevice)-TOY_NAME_SIZE)}
functions:
  f: {params: [int flags], returns: int, per_thread: {suffix: _ptsz, inline: true}}
EOF
    gen --family new
    holds -DTOY_PER_THREAD <<<'NO_DEVICE == -32'
    build_stub
}

@test "--check lists what differs, is missing or is left over, and writes nothing" {
    gen
    run -0 gen --check
    [[ -z $output ]]
    echo >>out/include/toyTypedefs.h
    rm out/stub/toy/core.c spec/toy/timers.yaml
    local before
    before=$(state_of out)
    run -1 gen --check
    assert_same "$output" "\
out/compat/cuspec/has.h: differs
out/data/cuspec.json: differs
out/include/toy.h: differs
out/include/toyTypedefs.h: differs
out/site/data.js: differs
out/stub/toy/core.c: missing
out/stub/toy/timers.c: no longer generated
out is stale: run 'cuspec gen' without --check"
    assert_same "$(state_of out)" "$before"
    run -1 gen --check --out absent
    [[ ! -e absent ]]
}

@test "only the files that change are rewritten" {
    gen
    find out -type f -exec touch -d 2001-01-01 {} +
    gen
    assert_same "$(find out -type f -newermt 2002-01-01)" ''
    edit spec/toy/core.yaml 's/TOY_SUCCESS/TOY_FINE/'
    gen
    assert_same "$(find out -type f -newermt 2002-01-01 | sort | xargs)" \
        'out/.cuspec-manifest out/compat/cuspec/has.h out/data/cuspec.json out/include/toy.h out/site/data.js'
}

@test "a file is replaced whole, and keeps its permissions and links to it" {
    gen
    mv out/include/toy.h real.h
    ln -s ../../real.h out/include/toy.h
    chmod 640 real.h
    ln real.h open-elsewhere.h
    edit spec/toy/core.yaml 's/TOY_SUCCESS/TOY_FINE/'
    gen
    [[ -L out/include/toy.h && $(stat -c %a real.h) == 640 ]]
    grep -q TOY_FINE real.h
    grep -q TOY_SUCCESS open-elsewhere.h
}

@test "stale files and the folders that they leave empty go, and foreign files stay" {
    gen
    echo mine >out/include/mine.h
    mv spec/toy spec/game
    gen
    assert_same "$(ls out/stub)" game
    assert_same "$(<out/include/mine.h)" mine
    gen --check
}

@test "a foreign file in the way is not replaced" {
    fake_toolkit out/include 12040
    is_rejected <<'END'
cuspec: error: out/include/toy.h is in the way, and cuspec didn't write it
  hint: move it, or choose another folder with --out
END
}

@test "the manifest can't have a file outside the folder removed" {
    gen
    touch precious
    printf '%s\n' ../precious "$PWD/precious" >>out/.cuspec-manifest
    gen
    [[ -e precious ]]
}

@test "a write that fails leaves the old tree" {
    gen
    rm -r out/stub/toy/timers.c out/include/cuspec
    mkdir out/stub/toy/timers.c
    edit spec/toy/core.yaml 's/TOY_SUCCESS/TOY_FINE/'
    local before
    before=$(state_of out)
    refuses gen <<<'cuspec: error: cannot write out/stub/toy/timers.c: Is a directory'
    assert_same "$(state_of out)" "$before"
}

gen_with_little_room() (
    ulimit -f 1
    gen
)

@test "running out of room leaves the old tree" {
    gen
    edit spec/toy/api.yaml 's/13\.1]/13.1, 13.2]/'
    local before
    before=$(state_of out)
    refuses gen_with_little_room \
        <<<'cuspec: error: cannot write out/data/cuspec.json: File too large'
    assert_same "$(state_of out)" "$before"
}

@test "--out names a file" {
    echo mine >file
    refuses gen --out file <<<'cuspec: error: cannot write file/.cuspec-manifest: Not a directory'
    assert_same "$(<file)" mine
}
