#!/usr/bin/env bats
# A spec that is well-formed but can't be true gets located errors with hints and exit status 2,
# and out/ is left as it was.

load spec

setup() {
    enter_toy
    gen
}

@test "an unknown type, once for all that a function implies" {
    family new <<'EOF'
fallback: {return: TOY_NOT_SUPPORTED}
types:
  A: {struct: [ToyDevise a, struct Missing b]}
functions:
  f: {params: [ToyQeueu queue], abi: 12000, per_thread: _ptsz}
EOF
    is_rejected <<'EOF'
spec/toy/new.yaml:4:16: error: unknown type 'ToyDevise'
  hint: did you mean 'ToyDevice'?
spec/toy/new.yaml:4:29: error: unknown type 'struct Missing'
  hint: declare it in one of the API's families
spec/toy/new.yaml:6:16: error: unknown type 'ToyQeueu'
  hint: did you mean 'ToyQueue'?
EOF
}

@test "a name that is no type" {
    family new <<'EOF'
fallback: {return: TOY_NOT_SUPPORTED}
functions:
  f: {params: [TOY_SUCCESS result], abi: 12000}
EOF
    is_rejected <<'EOF'
spec/toy/new.yaml:4:16: error: 'TOY_SUCCESS' is no type
  hint: it is defined as: enumerator
EOF
}

@test "a type or an enumerator that another family has" {
    family new <<'EOF'
types:
  ToyResult: {enum: {TOY_SUCCESS: 0}}
  A: {enum: {TOY_STUB: 1}}
EOF
    is_rejected <<'EOF'
spec/toy/new.yaml:4:14: error: 'TOY_STUB' is defined twice in every known release
spec/toy/core.yaml:18:7: note: the other definition is here
  hint: remove one, or end one with 'before' where the other starts with 'since'
spec/toy/new.yaml:3:3: error: 'ToyResult' is defined twice in every known release
spec/toy/core.yaml:15:3: note: the other definition is here
  hint: remove one, or end one with 'before' where the other starts with 'since'
EOF
}

@test "a function that another family has" {
    family new <<'EOF'
fallback: {return: TOY_NOT_SUPPORTED}
functions:
  toyInit: {params: [], abi: 2000}
EOF
    is_rejected <<'EOF'
spec/toy/new.yaml:4:3: error: the function 'toyInit' stands in two families
spec/toy/core.yaml:23:3: note: the other is here
  hint: keep all of its entry points in one
EOF
}

@test "a duplicate field or parameter" {
    family new <<'EOF'
types:
  A: {struct: [int a, {union: [long a]}]}
  B: {callback: [int b, long b]}
EOF
    is_rejected <<'EOF'
spec/toy/new.yaml:4:25: error: duplicate parameter 'b'
  hint: rename one
spec/toy/new.yaml:3:32: error: 'a' is defined twice in every known release
spec/toy/new.yaml:3:16: note: the other definition is here
  hint: remove one, or end one with 'before' where the other starts with 'since'
EOF
}

@test "a duplicate family or note" {
    echo '{family: core, notes: {toyInit: {doc: Again.}}}' >spec/toy/new.yaml
    is_rejected <<'EOF'
spec/toy/new.yaml:1:10: error: there are two families 'core'
spec/toy/core.yaml:1:9: note: the other is here
  hint: rename one
spec/toy/new.yaml:1:24: error: 'toyInit' has two notes
spec/toy/core.yaml:5:3: note: the other is here
  hint: join them
EOF
}

@test "a member that is older than its parent, or outlives it" {
    family new <<'EOF'
since: 12.0
types:
  A: {typedef: int, since: 11.8}
  B:
    since: 12.4
    before: 13.0
    struct:
      - {field: int early, since: 12.0}
      - {field: int late, before: 13.1}
  C: {typedef: int, since: 13.0, before: 12.4}
EOF
    is_rejected <<'EOF'
spec/toy/new.yaml:4:28: error: 'since: 11.8' is older than its parent
  hint: keep within 12.0 and later; 'before' is the first release without the thing
spec/toy/new.yaml:9:35: error: 'since: 12.0' is older than its parent
  hint: keep within 12.4; 'before' is the first release without the thing
spec/toy/new.yaml:10:35: error: 'before: 13.1' outlives its parent
  hint: keep within 12.4; 'before' is the first release without the thing
spec/toy/new.yaml:11:42: error: these bounds leave no release
  hint: keep within 12.0 and later; 'before' is the first release without the thing
EOF
}

@test "something older than a type or constant that it uses" {
    family new <<'EOF'
fallback: {return: TOY_NOT_SUPPORTED}
types:
  A: {struct: [int a, ToyQueue queue]}
  B: {enum: {B_BUSY: TOY_BUSY}}
functions:
  f: {params: [ToyQueueInfo *info]}
EOF
    is_rejected <<'EOF'
spec/toy/new.yaml:4:23: error: 'queue' uses 'ToyQueue' where that doesn't exist: 11.8 or earlier
spec/toy/queues.yaml:9:3: note: 'ToyQueue' exists in 12.0 and later
  hint: give 'queue' a 'since', 'before' or 'when' within that
spec/toy/new.yaml:5:14: error: 'B_BUSY' uses 'TOY_BUSY' where that doesn't exist: 11.8 or earlier to 12.0
spec/toy/core.yaml:20:7: note: 'TOY_BUSY' exists in 12.4 and later
  hint: give 'B_BUSY' a 'since', 'before' or 'when' within that
spec/toy/new.yaml:7:16: error: 'f' uses 'ToyQueueInfo' where that doesn't exist: 11.8 or earlier
spec/toy/queues.yaml:10:3: note: 'ToyQueueInfo' exists in 12.0 and later
  hint: give 'f' a 'since', 'before' or 'when' within that
EOF
}

@test "a type that exists in only some modes of its user" {
    family new <<'EOF'
types:
  A: {typedef: int, when: internal}
  B: A
EOF
    is_rejected <<'EOF'
spec/toy/new.yaml:4:3: error: 'B' uses 'A' where that doesn't exist: every known release, when not internal
spec/toy/new.yaml:3:3: note: 'A' exists in every known release, when internal
  hint: give 'B' a 'since', 'before' or 'when' within that
EOF
}

@test "a record that has no members in some release" {
    family new <<'EOF'
types:
  A: {struct: [{field: int a, since: 12.4}]}
EOF
    is_rejected <<'EOF'
spec/toy/new.yaml:3:3: error: 'A' has no members in 11.8 or earlier to 12.0
  hint: give it the 'since' of its first member
EOF
}

@test "overlapping variants" {
    family new <<'EOF'
fallback: {return: TOY_NOT_SUPPORTED}
types:
  A:
    - {typedef: int, before: 13.0}
    - {typedef: long, since: 12.4}
  B:
    enum:
      B_MAX: [{value: 1, before: 13.1}, {value: 2, since: 13.0}]
functions:
  f:
    - {params: [], abi: 12000}
    - {params: [int a], abi: 12000, since: 13.1}
EOF
    is_rejected <<'EOF'
spec/toy/new.yaml:6:7: error: 'A' is defined twice in 12.4
spec/toy/new.yaml:5:7: note: the other definition is here
  hint: remove one, or end one with 'before' where the other starts with 'since'
spec/toy/new.yaml:9:41: error: 'B_MAX' is defined twice in 13.0
spec/toy/new.yaml:9:15: note: the other definition is here
  hint: remove one, or end one with 'before' where the other starts with 'since'
spec/toy/new.yaml:13:7: error: 'f' is defined twice in 13.1 and later
spec/toy/new.yaml:12:7: note: the other definition is here
  hint: remove one, or end one with 'before' where the other starts with 'since'
EOF
}

@test "a cycle of values or of typedefs" {
    family new <<'EOF'
types:
  A: {struct: [B b]}
  B: {struct: [A a]}
  C: D
  D: C
EOF
    is_rejected <<'EOF'
spec/toy/new.yaml:3:3: error: 'A' needs itself: A -> B -> A
  hint: break the cycle with a pointer to 'struct TAG'
spec/toy/new.yaml:5:3: error: 'C' needs itself: C -> D -> C
  hint: break the cycle with a pointer to 'struct TAG'
EOF
}

@test "an enumerator that uses a later one" {
    family new <<'EOF'
types:
  A: {enum: {FIRST: SECOND + 1, SECOND: 1}}
EOF
    is_rejected <<'EOF'
spec/toy/new.yaml:3:14: error: 'FIRST' uses 'SECOND' before that is defined
  hint: a member can use only those above it
EOF
}

@test "an enumerator that is no integer constant" {
    family new <<'EOF'
types:
  A: {enum: {HALF: 0.5, UNDEFINED: 1 / 0, OPEN: (1, SLIP: TOY_SUCESS}}
EOF
    is_rejected <<'EOF'
spec/toy/new.yaml:3:14: error: the value of 'HALF' is no integer constant
  hint: write a number, or arithmetic on numbers, macros and other enumerators
spec/toy/new.yaml:3:25: error: the value of 'UNDEFINED' is no integer constant
  hint: write a number, or arithmetic on numbers, macros and other enumerators
spec/toy/new.yaml:3:43: error: the value of 'OPEN' is no integer constant
  hint: write a number, or arithmetic on numbers, macros and other enumerators
spec/toy/new.yaml:3:53: error: unknown name 'TOY_SUCESS'
  hint: did you mean 'TOY_SUCCESS'?
EOF
}

@test "an array bound with an unknown name, also behind a macro" {
    family new <<'EOF'
macros: {SIZE: (2 * MISSING), LOOP: (LOOP + 1)}
types:
  A: char[TOY_NAME_SISE]
  B: char[SIZE]
  C: char[LOOP]
EOF
    is_rejected <<'EOF'
spec/toy/new.yaml:4:3: error: unknown name 'TOY_NAME_SISE'
  hint: did you mean 'TOY_NAME_SIZE'?
spec/toy/new.yaml:5:3: error: unknown name 'MISSING'
  hint: declare it in one of the API's families
spec/toy/new.yaml:6:3: error: unknown name 'LOOP'
  hint: declare it in one of the API's families
EOF
}

@test "an unknown release" {
    family new <<'EOF'
macros:
  A: {value: 1, since: 12.2}
  B: {value: 1, since: 14.0}
  C: {value: 1, before: 11.0}
  D: {value: 1, since: 12400}
  E: {value: 1, since: 12.40}
  F: {value: 1, since: latest}
EOF
    is_rejected <<'EOF'
spec/toy/new.yaml:3:24: error: unknown release '12.2'
  hint: its neighbours are 12.0 and 12.4
spec/toy/new.yaml:4:24: error: unknown release '14.0'
  hint: the newest is 13.1; 'cuspec import' adds one, and so does 'announced' in api.yaml
spec/toy/new.yaml:5:25: error: unknown release '11.0'
  hint: the oldest is 11.8
spec/toy/new.yaml:6:24: error: unknown release '12400'
  hint: 12.4 is written 12.4 or 12040 (1000 * major + 10 * minor)
spec/toy/new.yaml:7:24: error: unknown release '12.40'
  hint: 12.4 is written 12.4 or 12040 (1000 * major + 10 * minor)
spec/toy/new.yaml:8:24: error: 'latest' is not a version
  hint: write it as 12.4, 12.4.1 or 12040
EOF
}

@test "an unknown header, or a use of a later one" {
    family new <<'EOF'
types:
  A: {typedef: int, header: toys.h}
  B: {typedef: int, header: toyTypedefs.h}
  C: B
EOF
    is_rejected <<'EOF'
spec/toy/new.yaml:3:29: error: unknown header 'toys.h'
  hint: did you mean 'toy.h'?
spec/toy/new.yaml:5:3: error: 'C' in toy.h uses 'B' of the later header toyTypedefs.h
  hint: move one of them with 'header'
EOF
}

@test "a wrong function" {
    family new <<'EOF'
fallback: {return: TOY_NOT_SUPPORTED}
functions:
  f: {abi: 12000}
  g: {params: [], per_thread: _ptzs}
  h:
    means: h_v3
    lacks: PFN_h
    entries: {h_v2: {params: []}}
EOF
    is_rejected <<'EOF'
spec/toy/new.yaml:4:6: error: the key 'params' is missing
  hint: add it to this mapping
spec/toy/new.yaml:5:31: error: unknown per-thread suffix '_ptzs'
  hint: did you mean '_ptsz'?
spec/toy/new.yaml:7:12: error: 'h' can't mean 'h_v3' in every known release: there is no such public entry point
  hint: did you mean 'h_v2'?
spec/toy/new.yaml:8:12: error: 'h' implies no macro or type 'PFN_h'
  hint: remove it from 'lacks'
EOF
}

@test "a missing or wrong fallback" {
    family new <<'EOF'
notes:
  g: {fallback: {return: TOY_NOT_SUPORTED}}
  h: {fallback: {return: TOY_BUSY}}
  i: {fallback: {return: ToyResult}}
functions: {f: {params: []}, g: {params: []}, h: {params: []}, i: {params: []}}
EOF
    is_rejected <<'EOF'
spec/toy/new.yaml:6:13: error: 'f' has no fallback
  hint: give its family a default, as in 'fallback: {return: CODE}'
spec/toy/new.yaml:3:26: error: unknown result code 'TOY_NOT_SUPORTED'
  hint: did you mean 'TOY_NOT_SUPPORTED'?
spec/toy/new.yaml:4:26: error: 'h' uses 'TOY_BUSY' where that doesn't exist: 11.8 or earlier to 12.0
spec/toy/core.yaml:20:7: note: 'TOY_BUSY' exists in 12.4 and later
  hint: give 'h' a 'since', 'before' or 'when' within that
spec/toy/new.yaml:5:26: error: 'ToyResult' is no result code
  hint: name an enumerator
EOF
}

@test "a wrong note, or a missing inline body" {
    family new <<'EOF'
fallback: {return: TOY_NOT_SUPPORTED}
notes:
  toyInnit: {doc: A slip.}
  ToyDevice: {fallback: {return: TOY_STUB}}
functions:
  f: {params: [], per_thread: {suffix: _ptsz, inline: true}}
EOF
    is_rejected <<'EOF'
spec/toy/new.yaml:4:3: error: a note on the unknown name 'toyInnit'
  hint: did you mean 'toyInit'?
spec/toy/new.yaml:5:3: error: 'ToyDevice' is no function
  hint: only a function has a 'fallback' or an 'inline'
spec/toy/new.yaml:7:3: error: the inline twin of 'f' has no body
  hint: write it under 'notes', as 'f: {inline: ...}'
EOF
}

@test "errors of every stage, in one run" {
    family new <<'EOF'
colour: red
types:
  ToyDevice: int
  A: Missing
  B: B
functions:
  f: {params: []}
EOF
    is_rejected <<'EOF'
spec/toy/new.yaml:2:1: error: unknown key 'colour'
  hint: the keys here are: family, doc, names, fallback, notes, enumerators, macros, types, functions, since, before, when, header
spec/toy/new.yaml:4:3: error: 'ToyDevice' is defined twice in every known release
spec/toy/core.yaml:14:3: note: the other definition is here
  hint: remove one, or end one with 'before' where the other starts with 'since'
spec/toy/new.yaml:5:3: error: unknown type 'Missing'
  hint: declare it in one of the API's families
spec/toy/new.yaml:6:3: error: 'B' needs itself: B -> B
  hint: break the cycle with a pointer to 'struct TAG'
spec/toy/new.yaml:8:3: error: 'f' has no fallback
  hint: give its family a default, as in 'fallback: {return: CODE}'
EOF
}

@test "a common family that has no file" {
    edit spec/toy/api.yaml 's/common_family: core/common_family: base/'
    is_rejected <<'EOF'
spec/toy/api.yaml:6:16: error: unknown family 'base'
  hint: add a file that says 'family: base'
EOF
}

@test "a wrong spec makes no output folder, and fails --check and show too" {
    family new <<<'types: {A: Missing}'
    run -2 gen --out fresh
    [[ ! -e fresh ]]
    run -2 gen --check
    run -2 "$CUSPEC" show --spec spec toyInit
    assert_contains "$output" "new.yaml:2:9: error: unknown type 'Missing'"
}

@test "a parameter without a default argument after one that has it" {
    family new <<'EOF'
fallback: {return: TOY_NOT_SUPPORTED}
functions:
  f: {params: [int a = 0, int b]}
EOF
    is_rejected <<'EOF'
spec/toy/new.yaml:4:27: error: this parameter follows one with a default argument
  hint: give it one too
EOF
}
