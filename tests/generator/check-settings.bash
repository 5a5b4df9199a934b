# What the suites of check's settings share. They see a file's settings in the findings for one name.

# shellcheck source=tests/generator/check.bash
source "$(dirname "${BASH_SOURCE[0]}")/check.bash"

# uses_newest FILE...: each uses a name of 13.0, so its finding starts at the file's floor.
uses_newest() {
    local file
    for file; do write "$file" <<<'int size = sizeof(CUatomicOperation);'; done
}

# uses_newest_if CONDITION FILE...
uses_newest_if() {
    local file
    uses_newest "${@:2}"
    for file in "${@:2}"; do sed -i -e "1i #if $1" -e '$a #endif' "$file"; done
}

# found_as JQ-TEXT ARGUMENT... < ITEMS: the items, between commas, are that text for each place.
found_as() {
    local expected report
    expected=$(tr -s '\n ' ' ' | sed 's/ $//')
    report=$(check --format json --each "${@:2}") || (($? == 1)) || fail "check failed" || return
    assert_same "$(jq -r "[.findings[] | . as \$finding | .places[] | $1] | sort | join(\", \")" \
        <<<"$report" | sed 's/, /,\n/g')" "${expected//, /$',\n'}"
}

# as_items < LINES: sorted, and with commas between them.
as_items() { LC_ALL=C sort | sed '$!s/$/,/'; }

# checks ARGUMENT... < FILES: just these have a finding.
checks() { found_as .file "$@"; }

# floors_are ARGUMENT... < 'FILE X.Y, ...'
# shellcheck disable=SC2016 # jq's variable
floors_are() { found_as '"\(.file) \($finding.releases[0])"' "$@"; }

why_from() { check --format json "$@" | jq -r .summary.why_from; }
