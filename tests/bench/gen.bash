# `cuspec gen` writing every output into an empty folder: against libyaml only reading the spec,
# against wayland-scanner, and against itself on a spec of ten times the size. That last pair has
# only the driver, the runtime and NVRTC.

WAYLAND=/usr/share/wayland/wayland.xml

bytes_in() { find "$1" -type f -printf '%s\n' | awk '{ sum += $1 } END { print sum }'; }

# generate MEASURE [SPEC]
generate() {
    rm -rf out
    "$1" "$CUSPEC" gen --spec "${2:-$ROOT/spec}" --out out
}

generate_small() { generate "$1" small; }
generate_large() { generate "$1" large; }

read_spec() { milliseconds ./read-yaml "$ROOT"/spec/*.yaml "$ROOT"/spec/*/*.yaml; }

scan_wayland() { for output; do wayland-scanner "$output" "$WAYLAND" "out/$output"; done; }

# rate MILLISECONDS: at which out/ was written, in MB/s.
rate() { awk "BEGIN { printf \"%.1f\n\", $(bytes_in out) / $1 / 1000 }"; }

our_rate() { rate "$(generate milliseconds)"; }

wayland_rate() {
    rm -rf out
    mkdir out
    rate "$(milliseconds scan_wayland "$@")"
}

size_of_small() { echo $(($(bytes_in small) / 1000)); }
size_of_large() { echo $(($(bytes_in large) / 1000)); }

cc -O2 "$BENCH/read-yaml.c" -lyaml -o read-yaml
mkdir small
cp -r "$ROOT"/spec/{arch,check.yaml,driver,nvrtc,runtime} small
cp -r small large
python3 "$BENCH/enlarge.py" large 10

# shellcheck disable=SC2034  # compare reads it
ROUNDS=20
compare 'gen, against libyaml reading the spec' ms generate read_spec milliseconds
BEST=greatest compare "gen's output, against wayland-scanner's three" MB/s our_rate wayland_rate \
    client-header server-header private-code
BEST=greatest compare "gen's output, against wayland-scanner's largest" MB/s our_rate wayland_rate \
    client-header
ROUNDS=1 compare 'the larger spec' kB size_of_large size_of_small
ROUNDS=5 compare 'gen of the larger spec, time' ms generate_large generate_small milliseconds
ROUNDS=1 compare 'gen of the larger spec, peak memory' MiB generate_large generate_small mebibytes
