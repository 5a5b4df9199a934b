#!/usr/bin/env bats
# The JSON Schemas against the spec and the loader. tests/full/schema.bats adds the values' shapes.

load fixtures/schema/checks

@test "the spec fits the schemas" {
    in_step valid
}

@test "a mistyped key doesn't" {
    cp -r "$FIXTURES/spec" .
    sed -i 's/abi: 2000/abbi: 2000/' spec/toy/core.yaml
    run -1 in_step valid spec
    assert_contains "$output" spec/toy/core.yaml
}

@test "the schemas and the loader have the same keys in every mapping" {
    in_step keys
}

@test "a key that only one of them has is found" {
    change_schema family '.definitions.entry.properties |= del(.convention) + {extra: {}}'
    run -1 in_step keys "$FIXTURES/spec"
    assert_contains "$output" "only the loader has 'convention'"
    assert_contains "$output" "only the schema has 'extra'"
}

@test "the small examples use every key" {
    in_step used "$FIXTURES/every-key" "$FIXTURES/schema/settings"
    run -1 in_step used "$FIXTURES/spec"
    assert_contains "$output" 'the specs never use'
}

@test "the manual's settings for an editor name every schema" {
    sed -n '/^{$/,/^}$/p' "$ROOT/docs/spec.md" | jq -r '."yaml.schemas" | keys[]' >named
    find ./schema -name '*.json' ! -name common.json | sort | diff - named
}
