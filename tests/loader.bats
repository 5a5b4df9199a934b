#!/usr/bin/env bats
# The loader, under a program that takes the steps on its command line, on a driver that prints what
# arrives. The loader is slow to compile, so the tests share one build for each set of flags.

load helpers
load fixtures/loader/suite

# build_loader NAME COMPILER FLAG...: into the folder NAME.
build_loader() {
    mkdir "$1"
    (cd "$1" && "$2" "${STRICT[@]}" "${@:3}" -c "$LOADER"/*.c)
}

build() {
    case $1 in
    optimized) cc -O2 -I"$ROOT/out/include" "$PROBE" "$LOADER"/*.c -ldl -pthread -o probe ;;
    # With the flags of a project that has its own ideas, and only NVIDIA's oldest headers.
    foreign)
        build_loader "$1" cc -fPIC -I"$(toolkit 11.8)" -DCUDA_API_PER_THREAD_DEFAULT_STREAM \
            -D__CUDA_API_PUSH_VISIBILITY_DEFAULT
        ;;
    sanitized) build_loader "$1" gcc -g -fsanitize=thread ;;
    *mingw*) build_loader "$1" "$1-gcc" -I../poison ;;
    *) build_driver "$1" ;;
    esac
}

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    mkdir poison && echo '#error "MSVC has this only as an experiment"' >poison/stdatomic.h
    printf '%s\n' optimized foreign sanitized {i686,x86_64}-w64-mingw32 12.2 13.0 | for_each build
    # A file that can't be opened hides any driver that this machine has.
    mkdir none && touch none/libcuda.so.1
}

# prints COMMAND... < LINES
prints() {
    local expected got
    expected=$(cat)
    got=$("$@")
    diff -u --label expected --label got <(echo "$expected") <(echo "$got")
}

@test "the driver is opened on the first call, once" {
    prints on 13.0 "$BUILT/probe" <<<started
    prints on 13.0 "$BUILT/probe" init init why <<'EOF'
started
driver: opened
driver: cuInit
init: 0
driver: cuInit
init: 0
why: none
EOF
    run -0 readelf --dynamic "$BUILT/probe"
    [[ $output == *libc.so* && $output != *libcuda* ]]
}

@test "arguments and the result pass through, on a first call and a warm one" {
    run -0 on 13.0 "$BUILT/probe" launch launch
    [[ $(grep -cx 'driver: cuLaunchKernel(0x1 2 3 4 5 6 7 8 0x9 0xa 0xb)' <<<"$output") == 2 ]]
    [[ $(grep -cx 'launch: 719' <<<"$output") == 2 ]]
}

@test "at -O2 a warm call is a load and a jump, however many arguments it has" {
    objdump --no-show-raw-insn --disassemble=cuLaunchKernel "$BUILT/probe" >code
    [[ $(awk '/^ +[0-9a-f]+:/ && $2 != "endbr64" { print $2 }' code | xargs) =~ ^(mov\ )?jmp$ ]]
}

@test "a symbol is served by that symbol alone, and a miss leaves no dlerror" {
    prints on 13.0 "$BUILT/probe" create allocate dlerror <<'EOF'
started
driver: opened
driver: cuCtxCreate_v4
create: 0
allocate: 801
dlerror: none
EOF
}

@test "an older driver gets the fallbacks" {
    prints on 12.2 "$BUILT/probe" create green <<'EOF'
started
driver: opened
driver: cuCtxCreate_v2(4, 7)
create: 0
green: 801
EOF
}

# probe_works 'LANGUAGE HEADERS STREAMS', where HEADERS is `ours` or a toolkit's release.
probe_works() {
    local language headers streams include=$ROOT/out/include suffix='' program=./${1// /_} log
    read -r language headers streams <<<"$1"
    if [[ $headers != ours ]]; then include=$(toolkit "$headers"); fi
    if [[ $streams == -D ]]; then suffix=_ptds; fi
    c++ -Wall -Wextra -Werror -I"$include" "${streams}CUDA_API_PER_THREAD_DEFAULT_STREAM" \
        -x "$language" "$PROBE" -x none "$BUILT"/foreign/*.o -ldl -pthread -o "$program"
    log=$(on 13.0 "$program" copy create create-status look-up-status)
    assert_contains "$log" "driver: cuMemcpyHtoD_v2$suffix"$'\ncopy: 0\n'
    assert_contains "$log" $'create: 0\ncreate-status: native'
    # The driver has only the second form, to which the name leads from 12.0.
    [[ $headers == 11.8 ]] || assert_contains "$log" 'look-up-status: native'
}

@test "C and C++ programs work with our headers and NVIDIA's, with either default stream" {
    printf '%s\n' {c,c++}\ {ours,11.8,13.0}\ -{U,D} | for_each probe_works
}

@test "it defines every symbol that an old or a new toolkit declares" {
    local release
    for release in $(some_releases); do
        nvidia_functions "$release" "$FIXTURES/headers/driver.h"
    done | sort -u >declared
    grep -qx cuMemcpyHtoD_v2_ptds declared
    nm --defined-only --just-symbols "$BUILT/foreign/entries.o" | sort >defined
    prints comm -23 declared defined </dev/null
}

@test "cuGetProcAddress gives the driver's own answer, though the loader has a fallback" {
    [[ $(answers 12.2 look-up=cuInit look-up=cuCtxCreate) == "the driver's,not found" ]]
}

@test "with no driver the program starts, gets a code and can ask why" {
    [[ $(answers none init create green version look-up=cuInit) == 303,303,303,0,failed ]]
    [[ $(answers none name=303) == CUDA_ERROR_SHARED_OBJECT_INIT_FAILED ]]
    assert_contains "$(answers none why)" 'none/libcuda.so.1: file too short'
}

@test "the environment can name the driver's path" {
    [[ $(CUSPEC_LOADER_PATH=$BUILT/12.2/libcuda.so.1 answers 13.0 version) == 12020 ]]
    [[ $(CUSPEC_LOADER_PATH=/no/such answers 13.0 init why) == '303,/no/such: cannot open'* ]]
}

@test "a symbol is native, a fallback or absent" {
    local steps=(status={cuInit,cuCtxCreate_v4,cuGreenCtxDestroy,cuGetErrorName})
    [[ $(answers 13.0 "${steps[@]}") == native,native,native,fallback ]]
    [[ $(answers 12.2 "${steps[@]}") == native,fallback,absent,fallback ]]
    [[ $(answers none "${steps[@]}") == absent,absent,absent,fallback ]]
    [[ $(answers 13.0 status={,cuIni,cuInitX}) == absent,absent,absent ]]
}

@test "the cap hides newer symbols, warm ones too, until it is lifted" {
    local steps=(version green create-status)
    [[ $(answers 13.0 "${steps[@]}" cap=12030 "${steps[@]}" cap=0 "${steps[@]}") == \
        13000,0,native,set,12030,801,fallback,set,13000,0,native ]]
    [[ $(answers 13.0 cap=12040 "${steps[@]}") == set,12040,0,fallback ]]
    [[ $(answers 12.2 cap=13000 "${steps[@]}") == set,12020,801,fallback ]]
    assert_contains "$(on 13.0 "$BUILT/probe" create cap=12040 create)" 'cuCtxCreate_v2(4, 7)'
}

@test "the environment sets the cap, and the function overrides it" {
    [[ $(CUSPEC_LOADER_CAP=12.3 answers 13.0 version green) == 12030,801 ]]
    [[ $(CUSPEC_LOADER_CAP=12030 answers 13.0 version green) == 12030,801 ]]
    [[ $(CUSPEC_LOADER_CAP=12.10 answers 13.0 version green) == 12100,0 ]]
    [[ $(CUSPEC_LOADER_CAP='' answers 13.0 version green) == 13000,0 ]]
    [[ $(CUSPEC_LOADER_CAP=12.3 answers 13.0 cap=0 version green) == set,13000,0 ]]
}

@test "a cap that can't be read fails every call, and says so" {
    local cap
    for cap in 12 12. 12.-1 12.2.1 1202 12020.-1 00000 -12020 ' 12.2' 99999999999999999999 %s%n; do
        [[ $(CUSPEC_LOADER_CAP=$cap answers 13.0 init why) == \
            "303,CUSPEC_LOADER_CAP is '$cap', and not as in 12.2 or 12020" ]]
    done
}

@test "in a shared library it exports nothing, and other users of the driver pass it by" {
    cc -shared -fPIC -I"$ROOT/out/include" -I"$LOADER" "$BUILT"/foreign/*.o -o libcapped.so -x c - <<'EOF'
#include <cuda.h>
#include <cuspec_loader.h>
int capped(void) { cuspec_loader_cap(12000); return cuGreenCtxDestroy(0); }
EOF
    prints nm --dynamic --defined-only --just-symbols libcapped.so <<<capped
    cc -I"$ROOT/out/include" -x c - -x none ./libcapped.so "$BUILT/13.0/libcuda.so.1" <<'EOF'
#include <cuda.h>
int capped(void);
int main(void) { return capped() != CUDA_ERROR_NOT_SUPPORTED || cuGreenCtxDestroy(0); }
EOF
    prints on 13.0 ./a.out <<<$'driver: opened\ndriver: cuGreenCtxDestroy'
}

# races OBJECT...: runs the threads under ThreadSanitizer, which needs a fixed address space.
races() {
    gcc -g -fsanitize=thread -I"$ROOT/out/include" "$FIXTURES/loader/threads.c" "$@" -ldl -pthread
    for _ in {1..5}; do
        on "${DRIVER:-12.2}" setarch --addr-no-randomize ./a.out >/dev/null || return
    done
}

@test "ThreadSanitizer finds nothing when many threads make their first calls at once" {
    races "$BUILT"/sanitized/*.o
    CUSPEC_LOADER_CAP=12.2 races "$BUILT"/sanitized/*.o
    DRIVER=none NO_DRIVER=1 races "$BUILT"/sanitized/*.o
}

@test "ThreadSanitizer finds a planted race" {
    sed 's/ATOMIC(void \*) handle/void *handle/; s/if (!outcome && /if (/' \
        "$LOADER/loader.c" >racy.c
    run ! races -I"$LOADER" racy.c "$BUILT"/sanitized/{entries,fields}.o
    assert_contains "$output" 'ThreadSanitizer: data race'
    assert_contains "$output" try_to_open
}

@test "a first call doesn't deadlock with a plug-in whose constructor calls the driver" {
    cc -shared -fPIC -x c - -o plugin.so <<'END'
void on_plugin_load(void);
__attribute__((constructor)) static void start(void) { on_plugin_load(); }
END
    cc -I"$ROOT/out/include" "$FIXTURES/loader/constructor.c" "$BUILT"/foreign/*.o -rdynamic \
        -Wl,--wrap=dlopen,--wrap=dlsym -ldl -pthread
    for function in dlopen dlsym; do
        run -0 on 13.0 timeout 20 ./a.out "$function"
        [[ $(grep -c 'driver: opened' <<<"$output") == 1 && ${lines[-1]} == '0 0' ]]
    done
    prints on none timeout 20 ./a.out dlopen <<<'303 303'
}

@test "the driver's own constructor may call the loader" {
    mkdir hooked
    with_release 13.0 cc -shared -fPIC "$FIXTURES/loader/driver.c" -o hooked/libcuda.so.1 -x c - <<'END'
void on_driver_load(void);
__attribute__((constructor)) static void start(void) { on_driver_load(); }
END
    cc -I"$ROOT/out/include" "$BUILT"/foreign/*.o -rdynamic -x c - -ldl -pthread <<'END'
#include <cuda.h>
static int version;
void on_driver_load(void) { cuDriverGetVersion(&version); }
int main(void) { return cuInit(0) || version != 13000; }
END
    LD_LIBRARY_PATH=hooked timeout 20 ./a.out
}

@test "the Windows path links for both widths, and keeps __stdcall" {
    local target
    printf '#include <cuda.h>\nint main(void) { return cuInit(0); }\n' >main.c
    for target in {i686,x86_64}-w64-mingw32; do
        "$target-gcc" -I"$(toolkit 13.0)" main.c "$BUILT/$target"/*.o -o main.exe
        grep -qF nvcuda.dll main.exe
        "$target-objdump" -p main.exe >imports
        grep -qw LoadLibraryExA imports
        run -1 grep -i -e pthread -e nvcuda -e InitOnce imports
    done
    # The callee pops the arguments, and its name says how many bytes those are.
    run -0 i686-w64-mingw32-nm --just-symbols "$BUILT/i686-w64-mingw32/entries.o"
    assert_contains "$output" $'\n_cuLaunchKernel@44\n'
    run -1 grep -Ex '_(cu[A-Z]|first_|fallback_|capped_)\w*' <<<"$output"
}

# has_no_warning 'FOLDER FLAG...'
has_no_warning() {
    local words
    read -ra words <<<"$1"
    gcc -std=c11 "${STRICT[@]}" -fsyntax-only "${words[@]:1}" "${words[0]}"/loader/*.c
    clang -std=c11 "${STRICT[@]}" -fsyntax-only "${words[@]:1}" "${words[0]}"/loader/*.c
}

@test "gcc and clang give no warning for guarded, --release and --family output" {
    local release
    ln -s "$ROOT/out" guarded
    "$CUSPEC" gen --only include,loader --release 12.4 --out resolved
    "$CUSPEC" gen --only include,loader --family green-contexts --out fragment
    {
        for release in $(sample 1 "$(releases | head -n 1)" 12.4 "$(newest_release)"); do
            printf "%s -DCUSPEC_RELEASE=$(encoded "$release")\n" guarded fragment
        done
        echo guarded -D__CUDA_API_PUSH_VISIBILITY_DEFAULT -DCUDA_API_PER_THREAD_DEFAULT_STREAM
        echo resolved
    } | for_each has_no_warning
}

@test "moved away from our headers it needs their -I, and as C++ it says what to do" {
    cp -r "$LOADER" .
    cc -fsyntax-only -I"$ROOT/out/include" loader/entries.c
    run -1 cc -fsyntax-only -I"$(toolkit 13.0)" loader/entries.c
    assert_contains "$output" "Keep cuspec's include/ beside this folder"
    run -1 c++ -fsyntax-only loader/loader.c
    assert_contains "$output" "put '-x c' before each of its files"
}

@test "the manual's commands link it into a C++ program with NVIDIA's headers" {
    ln -s "$ROOT/out" .
    printf '#include <cuda.h>\nint main() { return cuGreenCtxDestroy(nullptr); }\n' >app.cpp
    # Without -O2, which would take seconds.
    grep -E '^(cc -O2 -c|c\+\+) ' "$ROOT/docs/loader.md" |
        sed "s/ -O2//; s|/usr/local/cuda/include|'$(toolkit 12.9)'|" | sh -e
    prints on 13.0 ./a.out <<<$'driver: opened\ndriver: cuGreenCtxDestroy'
}

@test "a Cython module in the extern form links to it" {
    local python_headers
    python_headers=$("$PYTHON" -c 'import sysconfig; print(sysconfig.get_path("include"))')
    "$CUSPEC" gen --release 13.0 --only cython --cython-form extern --family memory,copies --out .
    cython_at "${CYTHON_VERSIONS##* }" -3 -I cython "$FIXTURES/cython/linked.pyx" -o linked.c
    cc -shared -fPIC -I"$ROOT/out/include" -I"$python_headers" linked.c "$BUILT"/foreign/*.o \
        -ldl -pthread -o linked.so
    run -0 on 13.0 "$PYTHON" -c 'import linked; print(*linked.call())'
    assert_contains "$output" '801 0'
    assert_contains "$output" 'driver: cuMemcpyHtoD_v2'
    prints on none "$PYTHON" -c 'import linked; print(*linked.call())' <<<'303 303'
}
