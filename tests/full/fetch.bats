#!/usr/bin/env bats
# tests/reference/fetch.py, with the real pip and wheels of our own making in a local folder.

load ../helpers
load ../reference/wheels

# pin TIER PACKAGE VERSION: makes a wheel with a header and a library, and prints its pin for 1.0.
pin() {
    mkdir -p "$2-$3/nvidia/$2"/{include,lib}
    echo "$3" | tee "$2-$3/nvidia/$2/include/$2.h" >"$2-$3/nvidia/$2/lib/$2.so"
    echo "1.0 $1 $2 $3 $(pack "$2" "$3")"
}

fetch() { "$PYTHON" "$ROOT/tests/reference/fetch.py" "$@" pins toolkits; }

@test "a release's headers are merged into one folder, and fetched once" {
    { pin test one 1 && pin full two 1; } >pins
    fetch
    [ "$(ls toolkits/1.0/include)" = one.h ]
    fetch --full
    [ "$(cd toolkits/1.0 && echo * include/*)" = 'include stamp include/one.h include/two.h' ]
    rm wheels/*
    fetch
    fetch --full
}

@test "--libraries keeps those in place of the headers" {
    pin test one 1 >pins
    fetch --libraries
    [ "$(cd toolkits/1.0 && echo * lib/*)" = 'lib stamp lib/one.so' ]
}

@test "a pin's hash for the running Python wins, and those for others are ignored" {
    read -r release tier package version hash < <(pin test one 1)
    running=$("$PYTHON" -c 'import sys; print("%d.%d" % sys.version_info[:2])')
    wrong=$(printf '%064d' 0)
    echo "$release $tier $package $version $wrong 3.99:$wrong $running:$hash" >pins
    fetch
    rm -r toolkits
    echo "$release $tier $package $version $hash 3.99:$wrong" >pins
    fetch
}

@test "a wrong hash leaves no folder, and the next fetch recovers" {
    pin test one 1 >right
    sed "s/[0-9a-f]*\$/$(printf '%064d' 0)/" right >pins
    run -1 fetch
    assert_contains "$output" 'DO NOT MATCH THE HASHES'
    [ ! -e toolkits/1.0 ]
    cp right pins
    fetch
    [ -f toolkits/1.0/include/one.h ]
}

@test "a changed pin replaces the folder" {
    pin test one 1 >pins
    fetch
    pin test one 2 >pins
    fetch
    [ "$(<toolkits/1.0/include/one.h)" = 2 ]
}

@test "a malformed pin gets a located error" {
    printf '# comment\n1.0 test one 1\n' >pins
    run -1 fetch
    assert_contains "$output" 'pins:2: expected'
}

@test "a long download reports its progress" {
    pin test one 1 >pins
    PYTHONPATH=$ROOT/tests/reference run -0 "$PYTHON" -c \
        'import fetch; fetch.SECONDS_BETWEEN_REPORTS = 0.01; fetch.main()' pins toolkits
    assert_contains "$output" '1.0: 0 MB so far'
}

# pin_headers: prints the pin, for its headers alone, of a wheel with a library of 2 MB.
pin_headers() {
    mkdir -p big-1/nvidia/big/{include,lib}
    echo 1 >big-1/nvidia/big/include/big.h
    head -c 2000000 /dev/urandom >big-1/nvidia/big/lib/big.so
    echo "1.0 test big 1 $(pack big 1)" \
        "headers:$(cd big-1 && sha256sum nvidia/big/include/big.h | sha256sum | cut -d ' ' -f 1)"
}

# serve_wheels [--no-ranges]: makes them pip's index until the test ends.
serve_wheels() {
    mkfifo url
    (cd wheels && exec "$PYTHON" "$ROOT/tests/reference/index.py" "$@") >url 2>served 3>&- &
    server=$!
    read -r PIP_INDEX_URL <url
    export PIP_INDEX_URL PIP_CONFIG_FILE=/dev/null no_proxy=127.0.0.1
    unset PIP_NO_INDEX PIP_FIND_LINKS PIP_EXTRA_INDEX_URL
}

teardown() { if [[ ${server-} ]]; then kill "$server"; fi; }

bytes_served() { awk '$1 == "sent" { sum += $2 } END { print sum }' served; }

@test "a pin of headers downloads little more than those, and --full the whole wheel" {
    pin_headers >pins
    serve_wheels
    fetch
    [ "$(<toolkits/1.0/include/big.h)" = 1 ]
    (($(bytes_served) < 50000))
    fetch --full
    (($(bytes_served) > 2000000))
    rm wheels/*
    fetch
}

@test "headers that differ from their pin leave no folder" {
    pin_headers >pins
    echo 2 >big-1/nvidia/big/include/big.h
    pack big 1
    run -1 fetch
    assert_contains "$output" 'big==1 is pinned with headers:'
    [ ! -e toolkits/1.0 ]
}

@test "an index that lacks the wheel, or takes no range requests, gets an error that says so" {
    pin_headers >pins
    serve_wheels --no-ranges
    run -1 fetch
    assert_contains "$output" 'cannot read the headers of big==1: range request is not supported'
    rm wheels/*
    run -1 fetch
    assert_contains "$output" 'cannot read the headers of big==1: No matching distribution'
}
