#!/usr/bin/env bats
# gen and import, killed or out of room at one system call after another.

load spec
load ../fixtures/import/releases

RENAME=rename,renameat,renameat2

setup() { enter_toy; }

# with_fault CALLS FAULT N WORD...: runs cuspec, and its Nth such call meets the fault. Fails if it
# makes fewer. Sets $status. The sanitizers' log_path is dropped, since they call mkdir for it.
with_fault() {
    status=0
    ASAN_OPTIONS=detect_leaks=0 UBSAN_OPTIONS='' strace -o trace -e trace="?${1//,/,?}" \
        -e inject="?${1//,/,?}:$2:when=$3" "$CUSPEC" "${@:4}" >/dev/null 2>errors || status=$?
    grep -qE 'INJECTED|killed by SIGKILL' trace
}

# at_each CALLS FAULT FOLDER CHECK WORD...: each time FOLDER starts as old/, and CHECK follows.
at_each() {
    local n
    for ((n = 1; ; n++)); do
        rm -rf "$3"
        cp -r old "$3"
        with_fault "$1" "$2" "$n" "${@:5}" || break
        echo "$2 at call $n of $1"
        ((status == 137 || status == 2))
        "$4"
    done
    ((n > 1))
}

# is_whole FOLDER: each file, drafts apart, is as it was or as it will be.
is_whole() {
    assert_same "$(comm -23 <(sums "$1") <({ sums old && sums new; } | sort))" ''
}

sums() (
    cd "$1" && find . -type f ! -name '.*' -exec cksum {} + | sort
)

# The change adds and removes files and folders.
prepare_gen() {
    gen --out old --only stub
    echo mine | tee old/stub/mine.c >old/stub/.mine.c.new
    cp -r spec changed
    mv changed/toy changed/game
    cp -r old new
    "$CUSPEC" gen --spec changed --only stub --out new
}

gen_recovers() {
    is_whole out
    rm -rf back
    cp -r out back
    "$CUSPEC" gen --spec changed --only stub
    diff -r new out
    gen --only stub --out back
    diff -r old back
}

gen_fails_cleanly() {
    grep -q 'No space left on device' errors
    assert_same "$(find out -name '*.cuspec.new')" ''
    gen_recovers
}

@test "gen is killed: no file is half-written, and the next run, of either spec, leaves no litter" {
    prefer_plain_build
    local calls
    prepare_gen
    for calls in write "$RENAME" mkdir,mkdirat rmdir,unlinkat; do
        at_each "$calls" signal=KILL out gen_recovers gen --spec changed --only stub
    done
}

@test "gen meets a full disk" {
    prefer_plain_build
    local calls
    prepare_gen
    for calls in write "$RENAME" mkdir,mkdirat; do
        at_each "$calls" error=ENOSPC out gen_fails_cleanly gen --spec changed --only stub
    done
}

import() { "$CUSPEC" import --spec "$1" --include "$2"; }

# The import of 1.2 also moves a function, with its history, from one file to another.
prepare_import() {
    cp -r "$FIXTURES/import/spec" old
    toy_headers 1.0
    toy_headers 1.2
    import old 1.0
    edit old/toy/extras.yaml 's/^names: ./&toyBoxMake, /'
    cp -r old new
    import new 1.2
    grep -q toyBoxMake: new/toy/extras.yaml
    cp -r new edited
    add_remarks edited
}

add_remarks() { sed -i '1i # Written after the fault.' "$1"/toy/*.yaml; }

import_recovers() {
    is_whole spec
    if ! diff -r -x '.*' old spec >/dev/null; then
        refuses gen <<'EOF'
cuspec: error: an import into spec was interrupted
  hint: run it again: any import first finishes that one
EOF
    fi
    add_remarks spec
    import spec 1.2
    diff -r edited spec
}

@test "import is killed between its renames: the next finishes it, and keeps what people wrote since" {
    prepare_import
    at_each "$RENAME" signal=KILL spec import_recovers import --spec spec --include 1.2
}

@test "import is killed, or meets a full disk, while it writes" {
    local fault
    prepare_import
    for fault in signal=KILL error=ENOSPC; do
        rm -rf spec
        cp -r old spec
        status=0
        strace -o trace -P "$PWD/spec/toy/.extras.yaml.cuspec.new" -e inject="write:$fault" \
            "$CUSPEC" import --spec spec --include 1.2 || status=$?
        ((status == 137)) || { ((status == 2)) && diff -r old spec; }
        diff -r -x '.*' old spec
        import_recovers
    done
}

@test "the import that finishes another may be killed too" {
    prepare_import
    rm -r spec
    cp -r old spec
    with_fault "$RENAME" error=ENOSPC 3 import --spec spec --include 1.2
    with_fault "$RENAME" signal=KILL 2 import --spec spec --include 1.2
    import_recovers
}

@test "a file that is saved while import scans is not overwritten" {
    prepare_import
    cp "$CUSPEC" cuspec
    cat >cuspec-scan <<EOF
#!/bin/sh
echo '# Just saved.' >>old/toy/core.yaml
exec '$CUSPEC-scan' "\$@"
EOF
    chmod +x cuspec-scan
    run -2 ./cuspec import --spec old --include 1.2
    assert_contains "$output" 'old/toy/core.yaml changed while the import ran'
    grep -q 'Just saved' old/toy/core.yaml
}

@test "a journal can't have a file outside the spec rewritten" {
    cp spec/toy/core.yaml outside.yaml
    echo '{"../outside.yaml": ""}' >spec/.cuspec-import
    run -2 import spec .
    assert_contains "$output" "'../outside.yaml' is outside the spec"
    cmp spec/toy/core.yaml outside.yaml
}
