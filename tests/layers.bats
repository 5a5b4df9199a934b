#!/usr/bin/env bats
# The shape of the source tree: includes and calls point one way, and the build finds its sources.

load helpers
load fixtures/hip/suite

# Lowest first. A folder of gen/ may include from itself and from the layers before its own.
LAYERS=('base' 'yaml' 'model render' 'spec view' 'import output' 'audit check compare toolkit'
    'reference' 'show' 'command')

setup() { cd "$ROOT" || return; }

# Prints "FILE HEADER" for each #include of one of our own files, with paths from the root.
includes() {
    local file name folder
    grep -roP --include='*.[ch]' '^\s*#\s*include\s*"\K[^"]+' gen templates/{compat,hip} |
        while IFS=: read -r file name; do
            for folder in "${file%/*}" gen templates/compat; do
                if [[ -f $folder/$name ]]; then echo "$file $folder/$name" && break; fi
            done
        done | xargs realpath --relative-to=. | paste -d ' ' - -
}

# calls OBJECT...: prints "USER OWNER" for each symbol that one of them takes from another.
calls() {
    nm --print-file-name --extern-only --portability "$@" |
        awk '{ sub(/:$/, "", $1) }
             $3 == "U" { uses[$1, $2]; next }
             { owners[$2] = $1 }
             END {
                 for (use in uses) {
                     split(use, part, SUBSEP)
                     if (part[2] in owners) print part[1], owners[part[2]]
                 }
             }'
}

# assert_no_circle PAIRS: tsort names the members of any circle.
assert_no_circle() {
    [[ $1 ]] || fail "found nothing to sort" || return
    tsort <<<"$1" >/dev/null
}

# copy_build_files: into the test's own folder, which becomes the current one.
copy_build_files() {
    cp -r --parents build.ninja gen scripts templates/compat "$BATS_TEST_TMPDIR"
    cd "$BATS_TEST_TMPDIR" || return
}

@test "every folder of gen/ is in a layer" {
    diff <(tr ' ' '\n' <<<"${LAYERS[*]}" | sort) <(basename -a gen/*/)
}

@test "a folder includes only from the layers below its own" {
    local -A layer_of
    local layer folder file from header to upward=()
    for layer in "${!LAYERS[@]}"; do
        for folder in ${LAYERS[layer]}; do layer_of[$folder]=$layer; done
    done
    while read -r file from header to; do
        [[ $from == "$to" ]] || ((layer_of[$to] < layer_of[$from])) || upward+=("$file includes $header")
    done < <(includes | sed -nE 's#^(gen/(\w+)/\S+) (gen/(\w+)/\S+)$#\1 \2 \3 \4#p')
    ((${#upward[@]} == 0)) || fail "$(printf '%s\n' "${upward[@]}")"
}

@test "no folders include each other, even within a stage" {
    assert_no_circle "$(includes | sed -E 's#/[^/ ]+( |$)#\1#g')"
}

@test "no files include each other" { assert_no_circle "$(includes)"; }

@test "nor do they where a C file and its header count as one" {
    assert_no_circle "$(includes | sed -E 's#\.[ch]( |$)#\1#g')"
}

@test "no files of cuspec or of the scanner call each other in a circle" {
    mapfile -t objects < <(find gen templates/compat/arch -name '*.c' | sed 's/c$/o/')
    cd build/objects
    assert_no_circle "$(calls "${objects[@]}")"
}

@test "no files of the HIP library call each other in a circle" {
    cd "$BATS_TEST_TMPDIR"
    hip_cc "$(newest_release)" -c "$ROOT"/out/hip/*.c
    assert_no_circle "$(calls ./*.o)"
}

@test "the model's code names no output that has a plug-in" {
    # Without the comments, and with each name cut into its words: HipType and hip_type have "hip".
    words=$(cat gen/model/*.[ch] | cc -fpreprocessed -dD -E -P -w -x c - |
        sed -E 's/([a-z])([A-Z])/\1 \2/g' | grep -oE '[A-Za-z]+' | sort -u)
    grep -qx Decl <<<"$words"
    run -1 grep -ixFf <(basename -a gen/output/*/ && echo pxd) <<<"$words"
}

@test "a C file that is added or removed needs no edit of the build" {
    copy_build_files
    ninja gen/programs.ninja
    cp gen/programs.ninja before
    mkdir gen/output/added
    echo 'int added;' >gen/output/added/plugin.c
    ninja build/objects/gen/output/added/plugin.o
    ninja -t commands cuspec | grep -q 'crs .* build/objects/gen/output/added/plugin\.o'
    rm gen/output/added/plugin.c
    ninja gen/programs.ninja
    diff before gen/programs.ninja
}

# Any run of Ninja mends the working tree's list, so a clone is judged by what git has.
@test "the list of sources that is committed is current" {
    if [[ -e .git ]]; then
        git checkout-index --prefix="$BATS_TEST_TMPDIR/" --stdin < <(git ls-files gen scripts templates/compat)
        cd "$BATS_TEST_TMPDIR"
    else
        copy_build_files
    fi
    mv gen/programs.ninja committed
    scripts/list-sources
    diff committed gen/programs.ninja
}
