# A warm call through the loader, against the same program linked to the library. The library's
# functions do nothing, so the way to them is all that is measured.

compile() { cc -O2 -I"$ROOT/out/include" "$@"; }

compile -shared -fPIC -Wl,-soname,libcuda.so.1 "$BENCH/idle-driver.c" -o libcuda.so.1
compile -falign-loops=64 -c "$BENCH/calls.c" # aligned, so that its address plays no part
compile calls.o libcuda.so.1 -o linked
compile calls.o "$ROOT"/out/loader/*.c -ldl -pthread -o loaded

export LD_LIBRARY_PATH=$PWD
unset CUSPEC_LOADER_CAP
compare 'warm call with 1 argument, against a linked one' ns ./loaded ./linked few
compare 'warm call with 11 arguments, against a linked one' ns ./loaded ./linked many

compile_loader() { milliseconds cc -O2 -c "$ROOT"/out/loader/*.c; }
compile_stub() { milliseconds cc -O2 -I"$ROOT/out/include" -c "$ROOT"/out/stub/driver/*.c; }
ROUNDS=3 compare "compiling the driver's loader, against its stub" ms compile_loader compile_stub
