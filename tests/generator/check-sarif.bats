#!/usr/bin/env bats
# check's SARIF, held against OASIS's schema and against what GitHub's code scanning asks for.

load check

@test "a finding is a result, and its repeats are related locations that the message links to" {
    write_faults
    run -1 check --format sarif src
    is_sarif <<<"$output"
    jq -e '.version == "2.1.0" and (.runs[0] | .tool.driver as $tool | $tool.name == "cuspec"
        and (.results | map(.level) == ["error", "warning"]
            and all($tool.rules[.ruleIndex].id == .ruleId))
        and (.results[0] | (.message.text | endswith("#if CUDA_VERSION >= 12040"))
            and (.message.text | contains("(also at [src/a b.c:2](1))"))
            and .locations == [{physicalLocation: {artifactLocation: {uri: "src/a%20b.c"},
                region: {startLine: 2, startColumn: 9, endLine: 2, endColumn: 19}}}]
            and (.relatedLocations[0] | .id == 1 and .message.text != ""
                and .physicalLocation.region.startColumn == 26)))' <<<"$output"
    run ! is_sarif <<<"${output/'"error"'/'"fatal"'}"
}

@test "the tool and each rule have what GitHub requires" {
    write clean.c <<<'int a;'
    run -0 check --format sarif .
    is_sarif <<<"$output"
    jq -e --arg version "$("$CUSPEC" --version)" 'has("$schema") and (.runs[0].tool.driver
        | .version as $own | ($version | endswith(" " + $own))
        and (.rules | length >= 10 and all(
            (.shortDescription.text, .fullDescription.text | length | 0 < . and . <= 1024)
            and .help.markdown != "" and (.help.text | . != "" and (contains("`") | not)))))' <<<"$output"
}

@test "related locations are bounded, and --each makes every place a result" {
    { echo '#include <cuda.h>' && seq -f 'CUgreenCtx c%g;' 150; } | write 'a[1].c'
    run -1 check --format sarif .
    is_sarif <<<"$output"
    jq -e '.runs[0].results | length == 1 and (.[0] | .occurrenceCount == 150
        and (.relatedLocations | map(.id)) == [range(1; 100)]
        and (.message.text | contains("[a\\[1\\].c:12](10), and at 139 more places)")))' <<<"$output"
    run -1 check --format sarif --each .
    assert_same "$(jq -r '.runs[0].results[].partialFingerprints.primaryLocationLineHash' <<<"$output")" \
        "$(check --format json . | jq -r '.findings[0].places[].fingerprint')"
    jq -e '.runs[0].results | map(.locations[0].physicalLocation.region.startLine) == [range(2; 152)]' <<<"$output"
}

@test "URIs start at the top of the repository, and name a link's target" {
    uris() { check --format sarif "$@" | jq -r '.runs[0].results[0].locations[0].physicalLocation.artifactLocation.uri'; }
    git init -q repository
    cd repository
    write_faults
    echo 'min: 12.0' >src/.cuspec.yaml
    ln -s 'a b.c' src/link.c
    assert_same "$(uris "$PWD/src/a b.c")" src/a%20b.c
    assert_same "$(uris src/link.c)" src/a%20b.c
    assert_same "$(cd src && uris .)" src/a%20b.c
    assert_same "$(cd .. && uris repository)" src/a%20b.c
}
