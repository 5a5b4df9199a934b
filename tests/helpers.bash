# What the Bats suites share: `load helpers`, or `load ../helpers` from a folder below.
# $ROOT, $CUSPEC, $CUSPEC_CACHE, $PYTHON and for_each come from env.bash.

bats_require_minimum_version 1.5.0
# shellcheck source=tests/env.bash
source "$(dirname "${BASH_SOURCE[0]}")/env.bash"

export FIXTURES=$ROOT/tests/fixtures
export LC_ALL=C

# The pinned releases, one per line, oldest first; or $ONLY_RELEASE.
releases() {
    awk -v only="${ONLY_RELEASE-}" '/^[0-9]/ && (only == "" || $1 "" == only "") { print $1 }' \
        "$ROOT/tests/reference/pins.txt" | sort -uV
}

# For checks that are too slow to make on every release: the oldest, one between, and the newest.
some_releases() { releases | sed -n '1p; /^12\.4$/p; $p' | uniq; }

# For checks that take some releases by default, and every one under `tests/run --full`.
sampled_releases() { if [[ ${FULL_RUN-} ]]; then releases; else some_releases; fi; }

# sample COUNT ITEM...: likewise for any list, of which the default run takes the first few.
sample() { if [[ ${FULL_RUN-} ]]; then printf '%s\n' "${@:2}"; else printf '%s\n' "${@:2:$1}"; fi; }

newest_release() { releases | tail -n 1; }

# For checks that take only the newest release by default, and every one under `tests/run --full`.
newest_or_all() { if [[ ${FULL_RUN-} ]]; then releases; else newest_release; fi; }

# encoded X.Y: as in CUDA_VERSION, 12040 for 12.4.
encoded() { echo $((${1%.*} * 1000 + ${1#*.} * 10)); }

# fetched PATH: prints that place in the cache, and fails if nothing is there.
fetched() {
    echo "$CUSPEC_CACHE/$1"
    [[ -e $CUSPEC_CACHE/$1 ]] || fail "there is no $CUSPEC_CACHE/$1; ./bootstrap test fetches it"
}

# toolkit X.Y: the folder of NVIDIA's headers. In 13.0, ../bin/nvcc works.
toolkit() { fetched "toolkits/$1/include"; }

# library_headers X.Y: the folder of the headers of the toolkit's other libraries.
library_headers() { fetched "libraries/$1/include"; }

# library_exports X.Y NAME: the file with the SONAME of a real library, such as libcublas, and then
# its symbols.
library_exports() { fetched "libraries/$1/exports/$2.txt"; }

# real_libraries X.Y: the folder of NVIDIA's runtime and NVRTC of the same major.
real_libraries() { echo "$CUSPEC_CACHE/stubbed-libraries/${1%.*}".*/lib; }

# releases_with [--full] API: the releases of a library, such as nvml or cublaslt, that ./bootstrap
# test fetches, or test-full; oldest first, and none but $ONLY_RELEASE if that is set.
releases_with() {
    local tiers=test package
    if [[ $1 == --full ]]; then tiers='test|full' && shift; fi
    case $1 in
    cublaslt) package=cublas ;;
    cupti) package=cuda-cupti ;;
    nvml) package=nvml-dev ;;
    nvptxcompiler | nvvm) package="$1|cuda-nvcc" ;;
    *) package=$1 ;;
    esac
    sed -En "s/^([0-9.]+) +($tiers) +nvidia-($package)(-cu[0-9]+)? .*/\1/p" \
        "$ROOT/tests/reference/libraries.txt" | grep -Fxf <(releases)
}

# cython_at VERSION ARG...: one of $CYTHON_VERSIONS.
cython_at() { PYTHONPATH=$CUSPEC_CACHE/cython/$1 "$PYTHON" -m cython "${@:2}"; }

oracle() { "$PYTHON" "$ROOT/tests/oracle" --cache "$CUSPEC_CACHE/oracle" "$@"; }

# with_release X.Y COMPILER ARG...: compiles against our headers, with warnings as errors.
with_release() {
    "$2" -Wall -Wextra -Werror -I"$ROOT/out/include" -DCUSPEC_RELEASE="$(encoded "$1")" "${@:3}"
}

# compile_stub X.Y API ARG...: into a shared library, with $CC. A stub compiles faster as one file;
# tests/fragments.bats compiles each of its files alone.
compile_stub() {
    printf '#include "%s"\n' "$ROOT/out/stub/$2"/*.c |
        with_release "$1" "${CC:-cc}" -shared -fPIC "${@:3}" -x c -
}

# gcc_prototypes OPTION...: gcc's list of a C file's prototypes. It goes to standard output, since
# a compiler cache would not write a file again.
gcc_prototypes() { gcc -fsyntax-only -aux-info /dev/stdout -x c "$@"; }

# nvidia_functions X.Y SOURCE: the external functions that the source gets from NVIDIA's headers in
# any mode, from gcc's list of prototypes.
nvidia_functions() {
    local mode
    for mode in -{U,D}CUDA_API_PER_THREAD_DEFAULT_STREAM -D__CUDA_API_VERSION_INTERNAL; do
        gcc_prototypes -I"$(toolkit "$1")" "$mode" "$2"
    done | grep -F "/* $(toolkit "$1")/" | grep -oP '\*/ extern [^(]*?\K\w+(?= \()' | sort -u
}

need_gpu() { nvidia-smi --list-gpus 2>/dev/null | grep -q '^GPU ' || skip "no NVIDIA GPU"; }

fail() {
    echo "$*" >&2
    return 1
}

# assert_contains TEXT PART
assert_contains() { [[ $1 == *"$2"* ]] || fail "expected '$2' in: $1"; }

# Between them, these have every style of fixtures/input/resave.py.
export STYLES=('sorted flow quoted crlf yml' 'shuffled block anchors words markers utf-16 patch'
    'reversed merged canonical encoded cr bom')

# resave SPEC STYLE: saves its files again with a YAML library.
resave() { "$PYTHON" "$FIXTURES/input/resave.py" "$1" "$2"; }
