#!/usr/bin/env bats
# `cuspec audit` on binaries that are built here. Where the dynamic linker can tell, it is asked too.
# shellcheck disable=SC2016 # $ORIGIN is the dynamic linker's

load fixtures/audit/suite

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    printf '%s\n' 12.0 12.4 13.0 | for_each build_stub driver
}

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    DRIVERS=$BATS_FILE_TMPDIR/driver
}

# calls SYMBOL...: C that calls them, but only if it is given an argument.
calls() {
    printf 'void %s(void);\n' "$@"
    echo "int main(int count, char **words) { if (count > 1) { $(printf '%s();' "$@") } return 0; }"
}

# link OUTPUT ARG...: compiles standard input.
link() { mkdir -p "$(dirname "$1")" && cc -w -fPIC -xc - -xnone -Wl,--no-as-needed "${@:2}" -o "$1"; }

# library PATH SYMBOL...: defines them. Its name is its SONAME and, without a hash, its symbol version.
library() {
    local name=${1##*/}
    echo "${name/-0123abcd/} { global: *; };" >version-script
    printf 'void %s(void) {}\n' "${@:2}" | link "$1" -shared -Wl,-soname,"$name",--version-script=version-script
}

starts_on() { LD_LIBRARY_PATH=$DRIVERS/$1 "${@:2}"; }

# says STATUS PART ARG...
says() {
    run "-$1" "$CUSPEC" audit "${@:3}"
    assert_contains "$output" "$2"
}

nvcc_13() { "$(toolkit 13.0)/../bin/nvcc" "$@"; }

# kernel OUTPUT FLAG...
kernel() { nvcc_13 -DUNIT=unit "${@:2}" "$FIXTURES/arch/kernel.cu" -o "$1"; }

# ptx VERSION TARGET
ptx() { printf '.version %s\n.target %s\n.address_size 64\n.entry run() { ret; }\n' "$@"; }

craft() { "$PYTHON" "$FIXTURES/audit/craft.py" "$@"; }

pack() { "$PYTHON" -m zipfile --create "$@"; }

@test "it agrees with the dynamic linker on every symbol of some stubs" {
    run -0 "$PYTHON" "$FIXTURES/audit/agree.py" "$CUSPEC" "$DRIVERS"/*
    [[ $output == '9 pairs agree, of which '[3-8]' fail' ]]
    run -0 agrees_with_linker nvfatbin 12.4 13.0 13.5
    [[ $output == '9 pairs agree, of which '[4-8]' fail' ]]
}

@test "the manual's example is what it prints" {
    library libcudart.so.12 cudaMalloc cudaGraphAddNode
    calls cuInit cuCtxSetFlags cuGreenCtxCreate cuGetProcAddress_v2 cudaMalloc cudaGraphAddNode |
        link app "$DRIVERS/13.0/libcuda.so" libcudart.so.12 -Wl,-z,now,-rpath,/usr/local/cuda/lib64/stubs
    run -1 "$CUSPEC" audit app --runs-on 12.2
    sed -n '/^app: /,/^```/p' "$ROOT/docs/audit.md" | sed "\$d; s/ to 13\.5/ to $(newest_release)/" |
        diff - <(echo "$output")
    says 0 'Nothing that was seen needs more than 12.4.' app --runs-on 12.4
    [[ $(ask '[.driver, .answer, .libraries[1].releases[0, -1]]' app) == '["12.4",null,"12.2","12.9"]' ]]
}

@test "a lazy call lets it load, and BIND_NOW or a pointer doesn't" {
    calls cuGreenCtxCreate | link lazy "$DRIVERS/12.4/libcuda.so" -Wl,-z,lazy
    calls cuGreenCtxCreate | link now "$DRIVERS/12.4/libcuda.so" -Wl,-z,now
    { calls cuGreenCtxCreate && echo 'void *pointer = cuGreenCtxCreate;'; } |
        link pointer "$DRIVERS/12.4/libcuda.so" -Wl,-z,lazy
    starts_on 12.0 ./lazy
    run -127 starts_on 12.0 ./lazy call
    says 1 'so it stops at the first such call' lazy --runs-on 12.0
    for program in now pointer; do
        run -127 starts_on 12.0 "./$program"
        says 1 "needs cuGreenCtxCreate, which libcuda.so.1 lacks in 12.0, so it won't load" $program --runs-on 12.0
    done
}

@test "a weak symbol, one that nothing refers to, and one of its own set no bound" {
    { calls cuInit cuGreenCtxCreate cuCtxSetFlags && echo '#pragma weak cuGreenCtxCreate
void cuCtxSetFlags(void) {}'; } | link app "$DRIVERS/12.4/libcuda.so" -Wl,-z,now,-u,cuGraphAddNode
    starts_on 12.0 ./app
    says 0 'Nothing in it needs more than 11.8.' app --runs-on 11.8
}

@test "a SONAME ties a major, and a symbol that is dropped ends the range" {
    library libcudart.so.11.0 cudaMalloc
    library libcudart.so.99 cudaMalloc
    library libcufft.so.11 cufftXtSetJITCallback
    library libcudart.so.13 cudaMalloc
    for major in 11.0 13 99; do calls cudaMalloc | link "on-$major" "libcudart.so.$major"; done
    says 1 "needs libcudart.so.11.0, which 12.0 doesn't have" on-11.0 --runs-on 12.0
    says 0 'libcudart.so.11.0: 11.8' on-11.0
    says 0 'oldest driver: 13.0, for libcudart.so.13' on-13
    says 1 'libcudart.so.99: no release in the spec' on-99 --runs-on 13.5
    calls cufftXtSetJITCallback | link unexported libcufft.so.11
    says 1 '12.5 lacks cufftXtSetJITCallback' unexported --runs-on 12.2
    calls cudaGetDeviceProperties_v2 | link dropped.o -c
    says 0 '13.0 lacks cudaGetDeviceProperties_v2' dropped.o --runs-on 12.4
    says 1 'which libcudart.so lacks in 13.0' dropped.o --runs-on 13.0
}

@test "a symbol version that the library lacks stops it, even for a weak symbol" {
    echo 'OTHER { global: *; };' >versions
    echo 'void cudaMalloc(void) {}' | link odd/libcudart.so.12 -shared -Wl,-soname,libcudart.so.12,--version-script=versions
    library libcudart.so.12 cudaMalloc
    { calls cudaMalloc && echo '#pragma weak cudaMalloc'; } | link app odd/libcudart.so.12
    LD_LIBRARY_PATH=. run -1 ./app
    says 1 'needs the symbol version OTHER' app --runs-on 12.4
}

@test "a symbol or a release that the spec doesn't know makes the answer unknown" {
    library libcudart.so.12 cudaFromTheFuture
    library libcusparseLt.so.0 cusparseLtInit
    library libcufile.so.0 cuFileRead
    calls cudaFromTheFuture | link versioned libcudart.so.12
    calls cuFromTheFuture | link plain.so -shared "$DRIVERS/12.4/libcuda.so"
    calls cusparseLtInit curl_easy_init | link other.so -shared libcusparseLt.so.0
    calls cuFileRead | link storage libcufile.so.0
    says 3 "imports cudaFromTheFuture, which the spec doesn't know" versioned --runs-on 12.4
    says 3 'Whether it runs on 13.5 is unknown.' plain.so --runs-on 13.5
    says 0 'unknown: plain.so imports cuFromTheFuture' plain.so
    says 0 'needs libcusparseLt.so.0, whose own needs were not read' other.so --runs-on 11.8
    library tree/libcups.so cupsInit
    calls cupsInit | link tree/plug-in.so -shared
    says 0 'Nothing in it needs more' tree --runs-on 11.8
    says 3 "which the spec doesn't know in 12.4" storage --runs-on 12.4
}

@test "a bundled library counts if the dynamic linker finds it, also under a hashed name" {
    library tree/libs/libcudart-0123abcd.so.12 cudaGraphAddNode
    calls cudaGraphAddNode | link tree/bin/app tree/libs/libcudart-* -Wl,-rpath,'$ORIGIN/../libs'
    tree/bin/app call
    pack tree.whl tree/*
    for path in tree tree.whl; do
        says 0 'bundled, as libs/libcudart-0123abcd.so.12' $path --runs-on 12.0
        says 1 'needs a driver of 12.0 or later' $path --runs-on 11.8
    done
    says 3 'a renamed copy that is not among the files' tree/bin/app --runs-on 12.4
    library tree/libs/libcudart-0123abcd.so.12 cudaMalloc
    run -127 tree/bin/app call
    says 1 'imports cudaGraphAddNode, which the bundled libs/libcudart-0123abcd.so.12 lacks' tree
}

@test "an RPATH serves the libraries below it, and a RUNPATH doesn't" {
    library tree/lib/libcudart.so.12 cudaGraphAddNode
    mv tree/lib/libcudart.so.12{,.4.127}
    ln -s libcudart.so.12.4.127 tree/lib/libcudart.so.12
    calls cudaGraphAddNode | link tree/lib/libmiddle.so -shared -Wl,-soname,libmiddle.so tree/lib/libcudart.so.12
    calls getpid | link tree/app tree/lib/libmiddle.so -Wl,-rpath-link=tree/lib,--disable-new-dtags,-rpath,'$ORIGIN/lib'
    tree/app
    says 0 'bundled, as lib/libcudart.so.12.4.127' tree --runs-on 12.0
    calls getpid | link tree/app tree/lib/libmiddle.so -Wl,-rpath-link=tree/lib,--enable-new-dtags,-rpath,'$ORIGIN/lib'
    run -127 tree/app
    says 1 "doesn't have the bundled lib/libcudart.so.12.4.127 on its run path" tree --runs-on 12.0
    calls getpid | link tree/app tree/lib/libmiddle.so -Wl,--disable-new-dtags,-rpath,"$(realpath tree/lib)"
    tree/app
    says 0 'bundled, as lib/libcudart.so.12.4.127' tree --runs-on 12.0
}

@test "a bundled driver never counts, and a package's own definitions do" {
    mkdir tree
    cp -P "$DRIVERS"/12.4/* tree
    calls cuGreenCtxCreate | link tree/app tree/libcuda.so -Wl,-rpath,'$ORIGIN'
    says 1 "warning: app loads the bundled libcuda.so, which hides the driver's own" tree --runs-on 12.0
    echo 'void cuGreenCtxCreate(void) {}' | link own/libshim.so -shared -Wl,-soname,libshim.so
    calls cuGreenCtxCreate | link own/app own/libshim.so "$DRIVERS/12.4/libcuda.so" -Wl,-z,now,-rpath,'$ORIGIN'
    starts_on 12.0 own/app call
    says 0 'Nothing in it needs more than 12.0.' own --runs-on 12.0
    calls cuGreenCtxCreate | link own/plug-in.so -shared
    says 0 'plug-in.so is taken to get symbols from libshim.so' own --runs-on 12.0
    says 1 'needs cuGreenCtxCreate' own/plug-in.so --runs-on 12.0
}

@test "objects and static libraries are judged by what they leave undefined" {
    calls cuGreenCtxCreate cuCtxSetFlags | link user.o -c
    echo 'void cuGreenCtxCreate(void) {}' | link an-object-with-a-long-name.o -c
    calls cuGreenCtxCreate | link late.o -c -flto
    ar crs static.a user.o an-object-with-a-long-name.o
    says 1 "needs cuGreenCtxCreate, which libcuda.so lacks in 12.1, so it won't link" user.o --runs-on 12.1
    says 0 'static.a: 2 binaries' static.a --runs-on 12.1
    says 1 'static.a(user.o) needs cuCtxSetFlags' static.a --runs-on 12.0
    says 3 'link-time optimization' late.o --runs-on 12.0
    head -c -100 static.a >short.a
    says 2 'cut short or damaged' short.a
}

@test "it says what it can't see" {
    link app <<'END'
#include <dlfcn.h>
const char *const mark = "/cudart.shm.%x";
int main(void) { return !dlsym(dlopen("libnvidia-ml.so.1", RTLD_NOW), "nvmlInit"); }
END
    says 0 'unseen: app may look functions up with dlsym, in libnvidia-ml.so' app --runs-on 11.8
    assert_contains "$output" 'unseen: app has libcudart.so linked in statically'
    assert_contains "$output" 'Nothing that was seen needs more'
}

@test "PTX counts only on a GPU that has no machine code and that the release knows" {
    kernel hopper -fatbin -arch=sm_90
    kernel plain -fatbin -gencode=arch=compute_90,code=compute_90 --compress-mode=none
    kernel packed.o -c -gencode=arch=compute_90,code=compute_90 --compress-mode=speed
    kernel text.ptx -ptx -arch=compute_90
    says 3 'sm_90: machine code' hopper --runs-on 12.6
    [[ $output != *error:* ]]
    assert_contains "$output" "unseen: hopper has machine code, which may need a driver of its toolkit's major"
    echo 'const char mark[] = "/cudart.shm.";' | link static.so -shared -Wl,-z,undefs packed.o
    says 1 'error: static.so needs a driver of 13.0 or later' static.so --runs-on 12.9
    says 1 'only PTX 9.0 for sm_100 sm_101 sm_120, and the driver of 12.8 compiles up to 8.7' hopper --runs-on 12.8
    for file in plain packed.o text.ptx; do
        says 1 'only PTX 9.0 for sm_90,' $file --runs-on 12.6
        says 0 'oldest driver: 13.0, for PTX 9.0' $file --runs-on 13.0
    done
    [[ $(ask '.gpus | [.sm_89, .sm_90.ptx, .sm_120.ptx_driver]' hopper) == '[null,null,"13.0"]' ]]
    sed 's/^.version .*/.version 99.0/' text.ptx >future.ptx
    says 1 'PTX 99.0 (driver newer than the spec)' future.ptx --runs-on 13.5
    head -c 100 hopper >short
    says 3 'its GPU code was not read' short --runs-on 13.0
}

@test "a translation unit without kernels doesn't count, and one that can't be read is no error" {
    echo 'int host() { return 0; }' >host.cu
    echo '__device__ int table[4];' >table.cu
    kernel kernel.o -c -Xcompiler=-fPIC -gencode=arch=compute_90,code=sm_90
    for mode in $(sample 1 size none speed); do
        nvcc_13 -c -Xcompiler=-fPIC -arch=sm_75 --compress-mode="$mode" host.cu -o "$mode.o"
        cc -shared kernel.o "$mode.o" -o "$mode.so"
        says 3 $'GPU code: sm_90\n    sm_90: machine code\n' "$mode.so" --runs-on 12.9
    done
    nvcc_13 -c -Xcompiler=-fPIC -gencode=arch=compute_90,code=sm_90 host.cu -o alike.o
    nvcc_13 -dlink -Xcompiler=-fPIC -gencode=arch=compute_90,code=sm_90 kernel.o -o link.o
    cc -shared link.o alike.o kernel.o -o linked.so
    [[ $(ask .gpus.sm_90.units.machine_code linked.so) == 1 ]]
    nvcc_13 -dc -arch=sm_75 table.cu -o table.o
    says 0 'unseen: table.o has translation units with variables and no kernels' table.o --runs-on 12.9
    kernel packed.o -c -gencode=arch=compute_90,code=compute_90 --compress-mode=size
    LC_ALL=C sed 's/\x28\xb5\x2f\xfd/????/' packed.o >sealed.o # zstd's magic number
    says 1 'error: packed.o has kernels with only PTX 9.0' packed.o --runs-on 12.9
    says 3 'unknown: sealed.o may have kernels with only PTX 9.0' sealed.o --runs-on 12.9
}

@test "a binary needs a release that knows one of its GPUs" {
    ptx 8.7 sm_100 >new.ptx
    kernel new.fatbin -fatbin -gencode=arch=compute_120,code=sm_120
    for file in new.ptx new.fatbin; do
        says 1 'has code only for GPUs that no release before 12.8 knows' $file --runs-on 12.6
    done
    says 0 'oldest driver: 12.8, for PTX 8.7' new.ptx --runs-on 12.8
    says 0 '12.8, for sm_120' new.fatbin --runs-on 13.0
    kernel new.o -c -gencode=arch=compute_120,code=sm_120
    ar crs static.a new.o
    says 3 'unknown: static.a(new.o) has code only for GPUs' static.a --runs-on 12.6
}

@test "machine code tells its toolkit, and so that of a static runtime" {
    for mode in $(sample 1 none size); do
        kernel "$mode.o" -c -Xcompiler=-fPIC -gencode=arch=compute_90,code=sm_90 --compress-mode="$mode" -Xfatbin=-compress-all
        says 3 'has machine code from the toolkit 13.0' "$mode.o" --runs-on 12.9
        echo 'const char mark[] = "/cudart.shm.";' | link static.so -shared "$mode.o"
        says 1 'error: static.so needs a driver of 13.0 or later' static.so --runs-on 12.9
        says 0 '13.0, for a static libcudart.so' static.so --runs-on 13.0
    done
    # The header of a cubin from 12.4.
    LC_ALL=C sed -E 's/(\x7fELF\x02\x01\x01)\x41\x08(.{11})\x01/\1\x33\x07\2\x7c/' none.o >old.o
    says 1 'has machine code from the toolkit 12.4' old.o --runs-on 11.8
}

@test "one file's machine code doesn't hide the driver that another's PTX needs" {
    mkdir tree
    kernel tree/ampere -fatbin -gencode=arch=compute_80,code=sm_80
    ptx 8.4 sm_90 >tree/hopper.ptx
    says 0 ': 12.4, for PTX 8.4' tree
}

@test "another vendor's code is not NVIDIA's, and LTO IR is not judged" {
    mkdir tree
    ptx 8.4 sm_90 >tree/hopper.ptx
    bundle() { printf '__attribute__((section("__CLANG_OFFLOAD_BUNDLE__%s"))) char code[] = "x";' "$1"; }
    bundle sycl-spir64 | link tree/sycl.o -c
    says 0 $': PTX 8.4 (driver 12.4)\n' tree --runs-on 12.4
    bundle sycl-nvptx64 | link tree/sycl.o -c
    says 3 'has code for sycl-nvptx64, which was not read' tree --runs-on 12.4
    kernel lto.o -dc -gencode=arch=compute_90,code=lto_90
    says 3 'unseen: lto.o has LTO IR' lto.o --runs-on 13.0
}

@test "the name of a function is a sign of a look-up, beside dlsym" {
    finds() { echo "void *dlsym(void *, const char *); void *find(void *in) { return dlsym(in, \"$1\"); }"; }
    finds cuGreenCtxCreate | link ours.so -shared
    finds curl_easy_init | link other.so -shared
    says 0 'unseen: ours.so may look functions up with dlsym, in libcuda.so' ours.so
    says 0 'Nothing in it needs more' other.so --runs-on 11.8
}

@test "a link to nothing, and a dependency off the run path, are not passed over" {
    library tree/other/libown.so own
    calls own | link tree/app tree/other/libown.so -Wl,-rpath,'$ORIGIN'
    ln -s gone tree/dangling
    ln -s loop tree/loop
    run -127 tree/app
    says 0 'app needs libown.so, whose own needs were not read' tree
    assert_contains "$output" 'unseen: dangling (and 1 more) is a link that leads to no file'
    ln -s "$(printf 'x%.0s' {1..300})" tree/unreachable
    says 2 'cannot audit unreachable in tree' tree
}

@test "a renamed copy off the run path stops a program, and must be loaded before a library" {
    library tree/libs/libcudart-0123abcd.so.12 cudaMalloc
    calls cudaMalloc | link tree/libuser.so -shared -Wl,-soname,libuser.so tree/libs/*
    says 0 'libuser.so has no run path to the bundled libcudart-0123abcd.so.12' tree --runs-on 12.4
    for needed in tree/libs/* tree/libuser.so; do
        calls getpid | link tree/app "$needed" -Wl,-rpath-link=tree/libs,-rpath,'$ORIGIN'
        run -127 tree/app
        says 3 "app doesn't start unless LD_LIBRARY_PATH leads to" tree --runs-on 12.4
    done
    calls getpid | link tree/app tree/libuser.so tree/libs/* -Wl,-rpath,'$ORIGIN:$ORIGIN/libs'
    tree/app
    says 0 'Nothing that was seen needs more' tree --runs-on 12.4
}

@test "a link moves the origin of a library, and not that of a program" {
    library tree/real/libcudart.so.12 cudaMalloc
    calls cudaMalloc | link tree/real/app tree/real/libcudart.so.12 -Wl,-rpath,'$ORIGIN'
    calls cudaMalloc | link tree/real/libuser.so -shared -Wl,-soname,libuser.so,-rpath,'$ORIGIN' tree/real/libcudart.so.12
    calls getpid | link tree/bin/user tree/real/libuser.so -Wl,-rpath,'$ORIGIN'
    ln -s ../real/app tree/bin
    tree/bin/app
    says 0 'bundled, as real/libcudart.so.12' tree --runs-on 12.4
    ln -s ../real/libuser.so tree/bin
    run -127 tree/bin/user
    says 3 'real/libuser.so may not get the bundled libcudart.so.12' tree --runs-on 12.4
    ln -s ../real/libcudart.so.12 tree/bin
    tree/bin/user
    says 0 'Nothing in it needs more' tree --runs-on 12.4
}

@test "a bundled library must have the symbol versions, and be for the same machine" {
    library tree/libcudart.so.12 cudaMalloc
    calls cudaMalloc | link tree/app tree/libcudart.so.12 -Wl,-rpath,'$ORIGIN'
    printf '\267' | dd of=tree/libcudart.so.12 bs=1 seek=18 conv=notrunc # EM_AARCH64
    run -127 tree/app
    says 0 'so it is judged without it' tree
    library libcudart.so.13 cudaMalloc
    mv libcudart.so.13 tree/libcudart.so.12
    run -1 tree/app
    says 1 'needs the symbol version libcudart.so.12, which the bundled libcudart.so.12 lacks' tree
}

@test "what is no binary, or is damaged or foreign, is never passed" {
    calls cuInit | link app "$DRIVERS/12.4/libcuda.so"
    mkdir empty mixed
    echo text | tee notes bad.ptx mixed/notes >bad.whl
    head -c 4000 app >short
    { head -c 40 app && head -c 8 /dev/zero && tail -c +49 app; } >headless
    calls cuInit | link narrow.o -m32 -c
    mkfifo pipe
    while read -r path message; do says 2 "cannot audit $path: $message" "$path"; done <<'END'
missing there is no such file
empty it holds no binary
notes it is no binary
pipe it is no binary
bad.ptx it doesn't start with .version
bad.whl the archive is cut short or damaged
short it is cut short or damaged
headless it has no section headers
narrow.o it is for neither x86-64 nor 64-bit Arm
END
    cp app mixed
    objcopy --only-keep-debug app mixed/app.debug
    calls other | link mixed/narrow.o -m32 -c
    ln -s . mixed/circle
    says 0 'mixed: 1 binary, and 3 other files' mixed --runs-on 11.8
    touch mixed/libempty.so.1
    says 0 'unseen: libempty.so.1 is named like a library' mixed
    cp short mixed/$'\e[1m\xff'
    says 2 'Whether it runs on 11.8 is unknown.' mixed --runs-on 11.8
    [[ $output != *$'\e'* && $(ask '.remarks[-1].kind' mixed 2>/dev/null) == unread ]]
    says 2 'the spec has no release 12.7' app --runs-on 12.7
}

@test "each kind of wheel is read or refused" {
    calls cuGreenCtxCreate | link app "$DRIVERS/12.4/libcuda.so"
    while read -r kind status message; do
        craft "$kind" "$kind.whl" app
        says "$status" "$message" "$kind.whl" --runs-on 12.0
    done <<'END'
stored 1 app needs cuGreenCtxCreate
zip64 1 app needs cuGreenCtxCreate
bzip2 2 it is neither stored nor deflated
checksum 2 its checksum is wrong
data 2 cannot audit app in data.whl
bomb 2 it expands to more than an archive of this size may
END
    mkdir house
    mv stored.whl zip64.whl house
    [[ $("$CUSPEC" audit house | grep -c '^house/.*whl: 1 binary') == 2 ]]
    printf 'MZ\220' >toy.dll
    pack house/windows.whl toy.dll
    says 3 'house/windows.whl holds no binary that could be read' house --runs-on 12.4
}

@test "a library of 220 MiB in a wheel is read to its end in under 100 MB, and nothing is written" {
    link large.so -shared <<<'void *dlsym(void *, const char *); void *find(void) { return dlsym(0, "a"); }'
    craft large large.whl large.so
    peak=$(peak_kilobytes strace -o calls -e trace=%file "$CUSPEC" audit large.whl)
    ((peak < 100000))
    grep -F 'with dlsym, in libcuda.so' report
    run -1 grep -E 'O_CREAT|O_TMPFILE|open.*spec/driver/core.yaml' calls
}
