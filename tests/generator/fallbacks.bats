#!/usr/bin/env bats
# Each kind of fallback works in the toy API's stub and loader, and each wrong one gets its error.

load spec
load fallbacks

setup() { enter_toy; }

@test "a return clears the outputs that are there" {
    with_notes <<<'  new: {fallback: {clear: sum, return: TOY_BUSY}}'
    gen
    runs out/stub/toy/*.c <<'EOF'
const ToyResult busy = 900; /* its name is deprecated, which must not trouble the stub */
int sums[] = {1, 2};
assert(new(sums, 0, NULL) == busy && sums[0] == 0 && sums[1] == 2);
assert(new(NULL, 0, NULL) == busy);
EOF
}

@test "a 'clear' with a count zeroes that many, and its count is checked" {
    with_notes <<<"  old: {fallback: {clear: 'sum[a + 1]'}}"
    gen
    runs out/stub/toy/*.c <<'EOF'
int sums[] = {1, 2, 3};
assert(old(sums, 1) == TOY_NOT_SUPPORTED && !sums[0] && !sums[1] && sums[2] == 3);
EOF
    edit spec/toy/new.yaml 's/a + 1/length/'
    is_rejected <<'EOF'
spec/toy/new.yaml:4:27: error: 'length' is neither a parameter of 'old' nor a name of the API
  hint: it has: int *sum, int a
EOF
}

@test "calls are tried in order, a twin calls twins, and the rest gets the family's code" {
    with_loader
    with_notes <<'EOF'
  new:
    fallback:
      call:
        - {if: '!options', call: 'old(sum, a)'}
        - {if: options->level == TOY_FAST, call: 'old(sum, (a + 1) * (int)sizeof(char[2]))'}
  newest: {fallback: {call: 'new(sum, a, NULL)'}}
EOF
    gen
    build_old_library
    cat >checks <<'EOF'
int sum;
assert(new(&sum, 5, NULL) == TOY_SUCCESS && sum == SIGN * 5);
assert(new(&sum, 5, &(ToyOptions){.level = 1}) == TOY_SUCCESS && sum == SIGN * 12);
assert(new(&sum, 5, &(ToyOptions){.level = 2}) == TOY_NOT_SUPPORTED);
assert(newest(&sum, 7) == TOY_SUCCESS && sum == 7);
EOF
    runs -DSIGN=1 out/loader/*.c <checks
    runs -DSIGN=-1 -DTOY_PER_THREAD out/loader/*.c <checks
}

@test "an emulation runs, and may use what is newer under an #if" {
    with_notes <<'EOF'
  new:
    fallback:
      emulate: |
        /* it's not newest(), nor TOY_EXACT */
        *sum = a + options->level;
        #if CUSPEC_RELEASE >= 13010
        *sum += options->extra + TOY_EXACT;
        #endif
        return TOY_SUCCESS;
EOF
    gen
    echo 'int sum; assert(!new(&sum, 10, &(ToyOptions){.level = 1}) && sum == SUM);' >checks
    runs -DSUM=13 out/stub/toy/*.c <checks
    runs -DSUM=11 -DCUSPEC_RELEASE=12040 out/stub/toy/*.c <checks
}

@test "'stub' serves only the stub, and 'capped' only the loader under a cap" {
    with_loader
    with_notes <<'EOF'
  old:
    stub: {return: TOY_STUB}
    capped: {emulate: 'return native(sum, cap);'}
  count: {capped: {return: TOY_STUB}}
EOF
    gen
    build_old_library
    runs out/stub/toy/*.c <<<'assert(old(NULL, 0) == TOY_STUB && count() == TOY_NOT_SUPPORTED);'
    runs -include out/loader/cuspec_loader.h out/loader/*.c <<'EOF'
int sum;
assert(old(&sum, 1) == TOY_SUCCESS && sum == 1);
cuspec_loader_cap(12000);
assert(old(&sum, 1) == TOY_SUCCESS && sum == 12000);
EOF
}

@test "without the library, the loader returns 'no_library' and names the file" {
    with_loader
    with_notes <<<"  newest: {fallback: {call: 'old(sum, a)'}}"
    gen
    runs -include out/loader/cuspec_loader.h out/loader/*.c <<'EOF'
forget();
assert(newest(NULL, 0) == TOY_STUB && count() == TOY_STUB);
assert(strstr(cuspec_loader_error(), "libtoy.so.1: cannot open"));
assert(cuspec_loader_status("newest") == CUSPEC_ABSENT);
EOF
}

@test "a twin that came later than its entry point is hidden by the cap until then" {
    with_loader
    family new <<'EOF'
fallback: {return: TOY_NOT_SUPPORTED}
functions:
  old:
    - {params: [int *sum, int a], before: 13.0}
    - {params: [int *sum, int a], since: 13.0, per_thread: _ptsz}
EOF
    gen
    build_old_library
    runs -include out/loader/cuspec_loader.h out/loader/*.c <<'EOF'
assert(cuspec_loader_status("old_ptsz") == CUSPEC_NATIVE);
cuspec_loader_cap(12040);
assert(cuspec_loader_status("old") == CUSPEC_NATIVE);
assert(cuspec_loader_status("old_ptsz") == CUSPEC_ABSENT);
EOF
}

@test "descriptions stay text in C strings" {
    with_notes <<'EOF'
  TOY_STUB: {doc: "\"); a\\n\nb??/ */ %s%n {{name}} ö1\t\\"}
  count:
    fallback:
      emulate: 'return !!fputs(cuspec_describe(TOY_STUB)->text, stdout);'
EOF
    gen
    runs -std=c11 -include stdio.h out/stub/toy/*.c <<<'count();' >text
    assert_same "$(<text)" $'"); a\\n\nb??/ */ %s%n {{name}} ö1\t\\'
}

@test "a call of an unknown target, or with the wrong arguments or result" {
    with_notes <<'EOF'
  new:
    fallback:
      call:
        - {if: a, call: 'olt(sum, a)'}
        - {if: a, call: 'old(sum)'}
        - {if: a, call: 'old(a, a)'}
        - {if: a, call: count()}
  odd: {fallback: {call: 'old(in, n)'}}
EOF
    is_rejected <<'EOF'
spec/toy/new.yaml:7:25: error: unknown entry point 'olt'
  hint: did you mean 'old'?
spec/toy/new.yaml:8:25: error: 'old' takes 2 arguments, and is given 1
  hint: it takes: int *sum, int a
spec/toy/new.yaml:9:25: error: 'old' takes 'int *sum', and is given 'int a'
  hint: pass another argument, or write a cast where that is meant
spec/toy/new.yaml:10:25: error: 'count' returns 'int', and 'new' returns 'ToyResult'
  hint: convert the result in an 'emulate'
spec/toy/new.yaml:11:26: error: 'old' takes 'int *sum', and is given 'const int *in'
  hint: pass another argument, or write a cast where that is meant
EOF
}

@test "a call that can't be read" {
    with_notes <<'EOF'
  new:
    fallback:
      call:
        - {if: a, call: old}
        - {if: a, call: 'old(sum,)'}
        - {if: a, call: 'old(sum, a) + 1'}
        - {if: a, call: 'old(sum, (a)'}
        - {if: a // b, call: 'old(sum, a)'}
        - {if: a}
EOF
    is_rejected <<'EOF'
spec/toy/new.yaml:7:25: error: cannot read 'old' as a call
  hint: write it as in C, and quote it inside {}: 'symbol(a, b)'
spec/toy/new.yaml:8:25: error: cannot read 'old(sum,)' as a call
  hint: write it as in C, and quote it inside {}: 'symbol(a, b)'
spec/toy/new.yaml:9:25: error: cannot read 'old(sum, a) + 1' as a call
  hint: write it as in C, and quote it inside {}: 'symbol(a, b)'
spec/toy/new.yaml:10:25: error: cannot read 'old(sum, (a)' as a call
  hint: write it as in C, and quote it inside {}: 'symbol(a, b)'
spec/toy/new.yaml:11:16: error: 'a // b' is not one line of C
  hint: leave out line breaks, comments, backslashes and open quotes
spec/toy/new.yaml:12:11: error: the key 'call' is missing
  hint: add it to this mapping
EOF
}

@test "an unknown name or field" {
    with_notes <<'EOF'
  new:
    fallback:
      call:
        - {if: '!option', call: 'old(sum, a)'}
        - {if: options->levle, call: 'old(sum, TOY_SLOW)'}
EOF
    is_rejected <<'EOF'
spec/toy/new.yaml:7:33: error: 'option' is neither a parameter of 'new' nor a name of the API
  hint: did you mean 'options'?
spec/toy/new.yaml:8:38: error: 'const ToyOptions *options' has no field 'levle' in 12.4 and later
  hint: what is newer needs an 'emulate' that uses it under '#if CUSPEC_RELEASE >= ...'
spec/toy/new.yaml:8:38: error: 'TOY_SLOW' is neither a parameter of 'new' nor a name of the API
  hint: it has: int *sum, int a, const ToyOptions *options
EOF
}

@test "a target, name or field that is newer than the entry point" {
    with_notes <<'EOF'
  new:
    fallback:
      call:
        - {if: a, call: 'newest(sum, a)'}
        - {if: options->extra, call: 'old(sum, a)'}
      emulate: return old(sum, TOY_EXACT);
EOF
    is_rejected <<'EOF'
spec/toy/new.yaml:7:25: error: the fallback of 'new' uses 'newest', which doesn't exist in 12.4 to 13.0
  hint: what is newer needs an 'emulate' that uses it under '#if CUSPEC_RELEASE >= ...'
spec/toy/new.yaml:8:38: error: 'const ToyOptions *options' has no field 'extra' in 12.4 to 13.0
  hint: what is newer needs an 'emulate' that uses it under '#if CUSPEC_RELEASE >= ...'
spec/toy/new.yaml:9:16: error: the fallback of 'new' uses 'TOY_EXACT', which doesn't exist in 12.4 to 13.0
  hint: what is newer needs an 'emulate' that uses it under '#if CUSPEC_RELEASE >= ...'
EOF
}

@test "a name that a later release removes" {
    family new <<'EOF'
fallback: {return: TOY_STUB}
notes: {new: {fallback: {call: gone(a)}}}
functions:
  gone: {params: [int a], before: 13.1}
  new: {params: [int a], since: 12.4}
EOF
    is_rejected <<'EOF'
spec/toy/new.yaml:3:32: error: the fallback of 'new' uses 'gone', which doesn't exist in 13.1 and later
  hint: what is removed needs an 'emulate' that uses it under '#if CUSPEC_RELEASE < ...'
EOF
}

@test "a 'clear' of what is no output" {
    with_notes <<<'  odd: {fallback: {clear: [any, in, hidden, list, n, lists]}}'
    is_rejected <<'EOF'
spec/toy/new.yaml:4:28: error: 'void *any' is no output that can be cleared
  hint: name a parameter that points to one writable value
spec/toy/new.yaml:4:33: error: 'const int *in' is no output that can be cleared
  hint: name a parameter that points to one writable value
spec/toy/new.yaml:4:37: error: 'struct ToyHidden *hidden' is no output that can be cleared
  hint: name a parameter that points to one writable value
spec/toy/new.yaml:4:45: error: 'int *const *list' is no output that can be cleared
  hint: name a parameter that points to one writable value
spec/toy/new.yaml:4:51: error: 'int n' is no output that can be cleared
  hint: name a parameter that points to one writable value
spec/toy/new.yaml:4:54: error: 'odd' has no parameter 'lists'
  hint: did you mean 'list'?
EOF
}

@test "parts that are never reached" {
    with_notes <<'EOF'
  new: {fallback: {call: [{call: 'old(sum, a)'}, {call: 'old(sum, 0)'}]}}
  newest: {fallback: {call: 'old(sum, a)', return: TOY_STUB}}
  odd: {fallback: {call: 'old(any, n)', emulate: return 0;}}
  count: {fallback: {emulate: return 0;, return: TOY_STUB}}
  old: {fallback: {if: a}}
EOF
    is_rejected <<'EOF'
spec/toy/new.yaml:4:57: error: this call is never reached
  hint: give the call before it an 'if'
spec/toy/new.yaml:5:52: error: this is never reached
  hint: a call without an 'if' always returns, and so does 'emulate'
spec/toy/new.yaml:6:50: error: this is never reached
  hint: a call without an 'if' always returns, and so does 'emulate'
spec/toy/new.yaml:7:50: error: this is never reached
  hint: a call without an 'if' always returns, and so does 'emulate'
spec/toy/new.yaml:8:24: error: this 'if' belongs to no call
  hint: write it beside a 'call' that isn't a list
EOF
}

@test "a circle, in a fallback, a stub or under the cap" {
    with_notes <<'EOF'
  old: {fallback: {emulate: 'return odd(0, 0, 0, 0, a);'}}
  odd: {fallback: {call: 'old(NULL, n)'}}
  count: {stub: {call: count()}}
EOF
    is_rejected <<'EOF'
spec/toy/new.yaml:6:17: error: the fallback of 'count' ends up calling it
  hint: call only older entry points; a note on a function serves all of its symbols
spec/toy/new.yaml:5:19: error: the fallback of 'odd' ends up calling it
  hint: call only older entry points; a note on a function serves all of its symbols
spec/toy/new.yaml:4:19: error: the fallback of 'old' ends up calling it
  hint: call only older entry points; a note on a function serves all of its symbols
EOF
    with_notes <<<"  newest: {capped: {call: 'newest(sum, 0)'}}"
    is_rejected <<'EOF'
spec/toy/new.yaml:4:20: error: the fallback of 'newest' ends up calling it
  hint: call only older entry points; a note on a function serves all of its symbols
EOF
}

@test "a code that the function can't return, or none" {
    family new <<'EOF'
notes:
  f: {fallback: {return: TOY_STUB}}
  g: {fallback: {return: TOY_STUB}}
  h: {fallback: {return: TOY_FAST}}
  i: {fallback: {if: a, call: toyInit(0)}}
types: {ToyMode: {enum: {TOY_FAST: 1}}}
functions:
  f: {params: [], returns: void}
  g: {params: [], returns: const char *}
  h: {params: []}
  i: {params: [int a]}
EOF
    is_rejected <<'EOF'
spec/toy/new.yaml:3:26: error: 'f' returns 'void', which can't be TOY_STUB
  hint: give it a fallback with another 'return', or with 'emulate'
spec/toy/new.yaml:4:26: error: 'g' returns 'const char *', which can't be TOY_STUB
  hint: give it a fallback with another 'return', or with 'emulate'
spec/toy/new.yaml:5:26: error: 'h' returns 'ToyResult', which can't be TOY_FAST
  hint: give it a fallback with another 'return', or with 'emulate'
spec/toy/new.yaml:6:17: error: this fallback has no code to return
  hint: add 'return: CODE', here or to the family's fallback
EOF
}

@test "a mistake in a function's note is reported once for all of its symbols" {
    edit spec/toy/queues.yaml '3a notes: {toyQueueWait: {fallback: {clear: info}}}'
    edit spec/toy/queues.yaml \
        's/^  toyQueueWait: {params.*/  toyQueueWait: [{params: [], before: 13.0}, {params: [int a], since: 13.0}]/'
    is_rejected <<'EOF'
spec/toy/queues.yaml:4:42: error: 'toyQueueWait' has no parameter 'info'
  hint: it has: void
EOF
}

@test "a 'loader' with a wrong or missing key" {
    edit spec/toy/api.yaml '/^library:/d'
    echo 'loader: {windows_library: a"b.dll, no_libary: TOY_STUB}' >>spec/toy/api.yaml
    is_rejected <<'EOF'
spec/toy/api.yaml:2:1: error: the key 'library' is missing
  hint: add it to this mapping
spec/toy/api.yaml:20:36: error: unknown key 'no_libary'
  hint: did you mean 'no_library'?
spec/toy/api.yaml:20:27: error: 'a"b.dll' is not a plain name
  hint: use letters, digits, '_', '-' and '.'
spec/toy/api.yaml:20:9: error: the key 'no_library' is missing
  hint: add it to this mapping
EOF
}

@test "a 'no_library' that is unknown, too new, or no result" {
    with_loader TOY_STUBB
    is_rejected <<'EOF'
spec/toy/api.yaml:21:48: error: unknown result code 'TOY_STUBB'
  hint: did you mean 'TOY_STUB'?
EOF
    edit spec/toy/api.yaml s/TOY_STUBB/TOY_BUSY/
    is_rejected <<'EOF'
spec/toy/api.yaml:21:48: error: 'loader' uses 'TOY_BUSY' where that doesn't exist: 11.8 or earlier to 12.0
spec/toy/core.yaml:20:7: note: 'TOY_BUSY' exists in 12.4 and later
  hint: give 'loader' a 'since', 'before' or 'when' within that
EOF
    edit spec/toy/api.yaml s/TOY_BUSY/TOY_FAST/
    family new <<<'types: {ToyMode: {enum: {TOY_FAST: 1}}}'
    is_rejected <<'EOF'
spec/toy/api.yaml:21:48: error: functions return 'ToyResult', which can't be TOY_FAST
  hint: name one of that type's enumerators
EOF
}

@test "only one loader stands at the top, and the others have folders and calls of their own" {
    with_loader
    cp -r spec/toy spec/twin
    sed -i 's/toy\(Typedefs\)\?\.h/twin\1.h/g' spec/twin/api.yaml
    is_rejected <<'EOF'
spec/twin/api.yaml:21:48: error: a second loader would stand at the top of the output's folder
  hint: give all but one of them 'own_folder: true'
EOF
    edit spec/twin/api.yaml '/^loader:/s/}/, own_folder: true}/'
    "$CUSPEC" gen --spec spec --only loader
    grep cuspec_twin_loader_error out/loader/twin/cuspec_twin_loader.h
    grep cuspec_loader_error out/loader/cuspec_loader.h
}

@test "a loader tells of fields if the API has a version function, which must take an int *" {
    with_loader
    gen
    [[ ! -e out/loader/fields.c ]]
    run -1 grep -i has_field out/loader/cuspec_loader.h
    edit spec/toy/api.yaml '/^loader:/s/}/, version_function: toyInit}/'
    is_rejected <<'END'
spec/toy/api.yaml:21:76: error: 'toyInit' is no symbol that takes one 'int *'
  hint: name the function that tells the library's release
END
    edit spec/toy/api.yaml 's/toyInit/toyVersion/'
    family flags <<'END'
fallback: {return: TOY_STUB}
types:
  ToyFlags: {struct: [{field: int old, bits: 1, before: 13.0}, {field: int new, bits: 1, since: 12.4}]}
functions:
  toyVersion: {params: [int *version]}
END
    # The table knows every release, whichever the loader is for.
    gen --release 12.0
    cc -shared -fPIC -x c - -o libtoy.so.1 <<<'int toyVersion(int *version) { *version = 14000; return 0; }'
    runs -include out/loader/cuspec_loader.h out/loader/*.c <<'END'
assert(!CUSPEC_LOADER_HAS_FIELD(ToyFlags, old) && cuspec_loader_has_field("ToyFlags", "new"));
cuspec_loader_cap(12000);
assert(CUSPEC_LOADER_HAS_FIELD(ToyFlags, old) && !cuspec_loader_has_field("ToyFlags", "new"));
END
}
