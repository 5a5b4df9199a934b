# `cuspec audit` on cuBLAS's wheel, against Python inflating it once to test its checksums.

"$PYTHON" -m pip download --quiet --disable-pip-version-check --no-deps --requirement \
    <(awk '$3 == "nvidia-cublas" { print $3 "==" $4, "--hash=sha256:" $5 }' "$ROOT/tests/reference/gpu-code.txt")

audit() { "$1" "$CUSPEC" audit ./*.whl; }
inflate() { "$1" "$PYTHON" -m zipfile --test ./*.whl; }

ROUNDS=3 compare 'audit of a wheel, against inflating it' ms audit inflate cpu_milliseconds
ROUNDS=1 compare 'audit of a wheel, peak memory' MiB audit inflate mebibytes
