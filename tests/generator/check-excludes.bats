#!/usr/bin/env bats
# Which files check reads: excludes, .gitignore against git itself, and the walk.

load check-settings

export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1 XDG_CONFIG_HOME=/dev/null

# agrees_with_git [FOLDER]
agrees_with_git() {
    git ls-files -z --others --exclude-standard -- "${1-.}" | tr '\0' '\n' | grep '\.[ch]$' |
        as_items | checks "${1-.}"
}

@test "each kind of pattern ignores what git ignores" {
    git init --quiet
    uses_newest 0/{.,a,a/a,a/b,a/b/b,b,b/a,ab,'x y',d.c}/{a.c,ab.c,b.h} 0/{keep,'#','!','[a]',é,'*'}.c
    while IFS= read -r patterns; do
        cp -r 0 $((++line))
        tr '|' '\n' <<<"$patterns" >"$line/.gitignore"
    done <<'END'
a|x y
/a|/a.c
a/b|b/a.c
*.c/|b.h/
*.h|!a/b.h|?.c
**/b
**/a/b.h|a/**/a.c
a/**|!a/b.h|!a/b/a.c
a/**/
/**/b/**/b.h
*/a.c|/*/*/*.h
a**.c|***/b.h|/b**
[a-b].c|[!a].h|[[:alpha:]]b
*|!*/|!*.c
/*|!/keep*|!/a|/a/*|!/a/b
a|!a/a.c
!a.c|a.c|b.h|!b.h
#.c|\!.c|\[a].c|\*.c
\#.c|é.c|[a].c
a.c  | b.h|ab.c\ |x\ y
a//b|./b|/|!|ab.c\
END
    agrees_with_git
}

@test "nested files, those above, and git's own list" {
    prefer_plain_build
    git init --quiet
    uses_newest {.,src,src/in,src/in/most,src/build,lib}/{a,b,c,d}.c
    echo d.c >.git/info/exclude
    printf '\xef\xbb\xbfa.c\r\nbuild/\r\n/src/in/b.c\r\n' >.gitignore
    printf '!a.c\n/c.c' >src/in/.gitignore
    printf '!d.c\n' >lib/.gitignore
    for folder in . src src/in src/in/most; do agrees_with_git "$folder"; done
    cd src/in
    agrees_with_git
}

@test "a second work tree shares git's list, and a repository within another has its own patterns" {
    git init --quiet main
    git -C main -c user.name=test -c user.email=test commit --quiet --allow-empty --message start
    git -C main worktree add --quiet ../second
    echo a.c >main/.git/info/exclude
    echo '*.c' >.gitignore
    cd second
    uses_newest a.c b.c
    agrees_with_git
    git init --quiet inner
    uses_newest inner/a.c
    checks . <<<'b.c, inner/a.c'
}

@test "what is named is read, though it is ignored or excluded" {
    prefer_plain_build
    uses_newest a.c build/in/b.c vendor/in/c.c
    printf 'build/\n/build/**\n' >.gitignore
    echo 'exclude: vendor' >.cuspec.yaml
    checks . <<<'a.c'
    checks . build/in vendor/in/c.c <<<'a.c, build/in/b.c, vendor/in/c.c'
    checks vendor <<<'vendor/in/c.c'
    checks --force-exclude a.c build/in/b.c vendor/in/c.c vendor/in <<<'a.c, build/in/b.c'
}

@test "a named folder is read even if git ignores all that is in it" {
    uses_newest a.c made/{b.c,deep/c.c} own/d.c
    echo 'made/*' >.gitignore
    echo '*' >own/.gitignore
    checks . <<<'a.c'
    checks made own <<<'made/b.c, made/deep/c.c, own/d.c'
    echo '!made/b.c' >>.gitignore
    checks made <<<'made/b.c'
}

@test "excludes in the file and as options add up" {
    prefer_plain_build
    uses_newest p/{a.c,a.pb.cc,vendor/b.c,vendor/ours/c.c,src/vendor/d.c,src/gen/e.c}
    echo "exclude: [/vendor, '!vendor/ours']" >p/.cuspec.yaml
    echo 'not: [settings' >p/vendor/.cuspec.yaml
    checks p <<<'p/a.c, p/a.pb.cc, p/src/gen/e.c, p/src/vendor/d.c, p/vendor/ours/c.c'
    for form in gen gen/ src/gen p/src/gen ./p/src/gen/ "$PWD/p/src/gen" '**/gen/**' 'src/*/e.c'; do
        checks --exclude "$form" --exclude '*.pb.cc' --exclude=vendor --exclude ours p <<<'p/a.c'
    done
    cd p/src
    checks --exclude ../vendor/ours --exclude '../a.*' .. <<<'../src/gen/e.c, ../src/vendor/d.c'
}

@test "an excluded or ignored header is still included" {
    uses_newest_if 'ONE && TWO' a.c
    sed -i '1i #include <one.h>\n#include <two.h>' a.c
    write vendor/include/one.h <<<$'#define ONE 1\nCUgreenCtx theirs;'
    write made/two.h <<<'#define TWO 1'
    echo two.h >.gitignore
    checks --exclude vendor . <<<'a.c'
}

@test "what CMake and Python made is not entered" {
    uses_newest {out,env,in-place,in-place/CMakeFiles}/a.c
    touch out/CMakeCache.txt env/pyvenv.cfg in-place/{CMakeCache,CMakeLists}.txt
    checks . <<<'in-place/a.c'
    checks env <<<'env/a.c'
    run -1 check .
    assert_contains "$output" $'\n2 folders were not entered, as ignored by git or made by a build: env, out\n'
    run -1 check --format json . env
    jq -e '.summary.unentered == ["out"]' <<<"$output"
}

@test "to leave everything out is no success" {
    uses_newest src/a.c src/in/b.c
    refuses check --exclude '*.c' src <<'END'
cuspec: error: nothing was checked: every source in src is left out
  hint: see the excludes, .gitignore, and any 'min' that is later than 'max'
END
    touch README
    echo src >.gitignore
    run -2 check .
    assert_contains "$output" 'nothing was checked'
}

@test "a file counts once, however it is reached" {
    uses_newest src/a.c
    ln -s a.c src/link.c
    ln -s src alias
    run -1 check --format json src src/a.c ./src//a.c alias "$PWD"
    jq -e '.summary.files == 1 and (.findings[0].places | map(.file)) == ["src/a.c"]' <<<"$output"
}

# Root may read any folder, so the failure is injected.
@test "a folder that can't be read is an error, and an ignored one is not opened" {
    uses_newest a.c locked/b.c
    denied() {
        ASAN_OPTIONS=detect_leaks=0 strace -f -o /dev/null -e trace=openat -e inject=openat:error=EACCES \
            -P locked -e quiet=all "$CUSPEC" check "$@" .
    }
    run -2 denied
    assert_contains "$output" 'error: cannot read the folder locked: Permission denied'
    run -1 denied --exclude locked
    assert_contains "$output" 'warning: cannot read the folder locked'
    echo locked >.gitignore
    run -1 denied
    [[ $output != *'cannot read'* ]]
}
