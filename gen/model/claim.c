#include "model/claim.h"

#include "model/by_hand.h"
#include "model/compare.h"
#include "model/constant.h"
#include "model/describe.h"
#include "model/implied.h"
#include "model/members.h"

typedef struct {
    const Api *api;
    int release;
    Table claims; // by kind and name
} ClaimCollector;

// Adds one variant to the claim on its name.
static void add_variant(ClaimCollector *collector, const char *kind, Claim subject,
                        const Decl *decl) {
    const char *key = format("%s %s", kind, subject.name);
    int release = collector->release;
    if (!table_get(collector->claims, key))
        table_put(&collector->claims, key, COPY(Claim, &subject));
    Claim *claim = table_get(collector->claims, key);
    claim->releases |= decl->where.releases;
    if (where_overlaps(decl->where, (Where){BIT(release), collector->api->scanned}))
        arrput(claim->decls, copy_to_release(decl, release, release, collector->api->scanned));
}

static void add_enumerators(ClaimCollector *collector, const Decl *written) {
    const Decl *target = written;
    EACH (const Definition *, definition, find_name_or_tag(collector->api, written->name))
        if (definition->where.releases & BIT(collector->release))
            target = definition->decl;
    EACH (Member *, member, written->members) {
        Decl alone = {KIND_ENUM, target->name, member->at, member->where, .header = target->header};
        arrput(alone.members, member);
        add_variant(collector, "enumerator",
                    (Claim){member->name, member->at, written->family, .is_enumerator = true},
                    &alone);
    }
}

static void add_function(ClaimCollector *collector, const Function *function) {
    Table entries = NULL;
    EACH (const Entry *, entry, function->entries)
        table_append(&entries, entry->symbol, entry);
    EACH (Reference, meaning, function->means)
        if (!table_get(entries, meaning.name))
            table_put(&entries, meaning.name, table_get(collector->api->entries, meaning.name));
    EACH (Decl *, decl, implied_by(collector->api, function, entries)) {
        EACH (Reference, lack, function->lacks)
            if (same(lack.name, decl->name) && lack.where.releases & BIT(collector->release))
                decl->where.modes &= ~lack.where.modes;
        add_variant(collector, "function", (Claim){function->name, function->at, function->family},
                    decl);
    }
}

Claim **claims_in(const Api *api, int release) {
    ClaimCollector collector = {api, release};
    Snapshot *all_written = NEW(Snapshot, release);
    Claim **claims = NULL;
    EACH (const Family *, family, api->families)
        EACH (const Decl *, decl, family->written.decls)
            if (decl->kind != KIND_OPAQUE || !table_get(api->declared.names, decl->name))
                add_variant(&collector, decl->kind == KIND_MACRO ? decl->header->name : "type",
                            (Claim){decl->name, decl->at, family}, decl);
    EACH (const Family *, family, api->families) {
        EACH (const Decl *, enumerators, family->written.enumerators)
            add_enumerators(&collector, enumerators);
        EACH (const Function *, function, family->written.functions)
            add_function(&collector, function);
    }
    EACH (const char *, key, table_keys(collector.claims)) {
        Claim *claim = table_get(collector.claims, key);
        claim->all_written = all_written;
        EACH (Decl *, decl, claim->is_enumerator ? NULL : claim->decls)
            snapshot_add(all_written, decl);
        if (claim->decls)
            arrput(claims, claim);
    }
    return claims;
}

// An integer constant as its number. Other text stays as it is.
static const char *evaluated(const Api *api, const char *text, Where where) {
    int64_t value;
    if (!text ||
        !evaluate(&api->declared, text, first_bit(where.releases), first_bit(where.modes), &value))
        return text;
    return format("%lld", (long long)value);
}

static void evaluate_bounds(const Api *api, Declarator *type, Where where) {
    Buffer text = {0};
    const char *rest = type->after ? type->after : "";
    for (const char *open, *close; (open = strchr(rest, '[')) && (close = strchr(open, ']'));
         rest = close)
        put_format(&text, "%s[%s", slice(rest, (size_t)(open - rest)),
                   evaluated(api, slice(open + 1, (size_t)(close - open - 1)), where));
    put(&text, rest);
    type->after = take(&text);
}

static void evaluate_members(const Api *api, Member *const *members) {
    EACH (Member *, member, members) {
        member->value = evaluated(api, member->value, member->where);
        evaluate_bounds(api, &member->type, member->where);
        evaluate_members(api, member->members);
    }
}

// Copies of the declarations with their constants as numbers, which see the headers' typedefs.
static Snapshot comparable(const Api *api, Decl *const *decls, const Snapshot *headers) {
    Snapshot snapshot = {headers->release, .types = headers->types};
    EACH (const Decl *, original, decls) {
        Decl *decl = copy_to_release(original, headers->release, headers->release, ALL_MODES);
        decl->value = decl->params ? decl->value : evaluated(api, decl->value, decl->where);
        evaluate_bounds(api, &decl->type, decl->where);
        evaluate_members(api, decl->members);
        decl->signature.params = NULL;
        EACH (Declarator, param, original->signature.params) {
            evaluate_bounds(api, &param, decl->where);
            if (ends_with(param.before, "*const ")) // which is no part of the function's type
                param.before = slice(param.before, strlen(param.before) - strlen("const "));
            arrput(decl->signature.params, param);
        }
        arrput(snapshot.decls, decl);
    }
    return snapshot;
}

// The enums that have this enumerator, each without its other members.
static Decl **enums_with(const Snapshot *headers, const char *name) {
    Decl **found = NULL;
    EACH (const Decl *, decl, headers->decls) {
        Decl alone = *decl;
        alone.members = NULL;
        EACH (Member *, member, decl->kind == KIND_ENUM ? decl->members : NULL)
            if (same(member->name, name))
                arrput(alone.members, member);
        if (alone.members)
            arrput(found, COPY(Decl, &alone));
    }
    return found;
}

// What a snapshot declares under the claim's names. For a function, macros count too, since a
// macro can rename it. For a type they don't, since a type may have a macro of its own name.
static Decl **counterparts(const Claim *claim, const Snapshot *snapshot) {
    const Decl *first = claim->decls[0];
    Table names = NULL;
    Decl **found = NULL;
    if (claim->is_enumerator)
        return enums_with(snapshot, claim->name);
    EACH (const Decl *, decl, claim->decls)
        table_put(&names, decl->name, decl);
    EACH (const char *, name, table_keys(names))
        EACH (Decl *, decl, table_get(snapshot->by_name, name))
            if (first->function || decls_conflict(first, decl))
                arrput(found, decl);
    return found;
}

static const char *fact_text(const Fact *fact) {
    if (!fact)
        return "nothing";
    return fact->member || same(fact->form, "deprecated") ? fact->form : decl_form(fact->decl);
}

static void report_difference(const Api *api, const Claim *claim, int release,
                              Difference difference) {
    const Fact *written = difference.want;
    const Fact *found = difference.got;
    const char *written_text = fact_text(written);
    const char *found_text = fact_text(found);
    if (written && found && same(written_text, found_text)) { // the header or alignment differs
        written_text = written->form;
        found_text = found->form;
    }
    const char *mode = describe_modes(api->switches, BIT(difference.mode),
                                      BIT(difference.mode) | BIT(DEFAULT_MODE));
    error_at(written ? fact_location(written) : claim->at, "'%s' differs from the headers of %s%s",
             (written ? written : found)->name, release_name(api->timeline, release),
             mode ? format(", when %s", mode) : "");
    note_at(found ? fact_location(found) : NOWHERE, "they have [%s], and this says [%s]",
            found_text, written_text);
    hint("delete '%s' here to take what the headers say, or correct it or its 'since'",
         claim->name);
}

// What the headers have under a name that the claim gives to `kind`, as C; or null. Headers may
// repeat each other's macros, and a tag may be declared before it is defined.
static const char *rival_form(const Snapshot *headers, const char *name, Kind kind, Location *at) {
    EACH (const Decl *, decl, table_get(headers->by_name, name)) {
        if (tag_of(name) || (decl->kind == KIND_MACRO && kind == KIND_MACRO))
            continue;
        *at = decl->at;
        return decl_form(decl);
    }
    Decl **enums = enums_with(headers, name);
    if (!enums)
        return NULL;
    *at = enums[0]->members[0]->at;
    return format("%s in %s", member_form(enums[0]->members[0]), enums[0]->name);
}

static bool report_rival(const Api *api, const Snapshot *headers, Definition written) {
    const char *name = definition_name(&written);
    Location at;
    const char *rival = rival_form(headers, name, definition_kind(&written), &at);
    if (!rival)
        return false;
    error_at(written.member ? written.member->at : written.decl->at,
             "'%s' is something else in the headers of %s", name,
             release_name(api->timeline, headers->release));
    note_at(at, "they have [%s], and this says [%s]", rival, definition_form(&written));
    hint("delete '%s' here to take what the headers say, or give it another name", name);
    return true;
}

// The headers have nothing of the claim's kind, but may use one of its names for another kind, such
// as an enumerator for a macro. A macro that stands for its own name hides nothing.
static bool report_other_kind(const Api *api, const Claim *claim, const Snapshot *headers) {
    EACH (const Decl *, decl, claim->decls) {
        if (!claim->is_enumerator && !same(decl->name, decl->value) &&
            report_rival(api, headers, (Definition){decl}))
            return true;
        EACH (const Member *, member, decl->kind == KIND_ENUM ? decl->members : NULL)
            if (report_rival(api, headers, (Definition){decl, member}))
                return true;
    }
    return false;
}

ClaimOutcome check_claim(const Api *api, const Claim *claim, const Snapshot *headers) {
    Decl **claimed = claim->is_enumerator ? claim->decls : counterparts(claim, claim->all_written);
    Snapshot written = comparable(api, claimed, headers);
    Snapshot found = comparable(api, counterparts(claim, headers), headers);
    if (!found.decls)
        return report_other_kind(api, claim, headers) ? CLAIM_CONTRADICTED : CLAIM_NOT_FOUND;
    ClaimOutcome outcome = CLAIM_CONFIRMED;
    EACH (Difference, difference, compare_snapshots(&written, &found, api->scanned)) {
        if (claim->is_enumerator && !(difference.want ? difference.want : difference.got)->member)
            continue;
        report_difference(api, claim, headers->release, difference);
        outcome = CLAIM_CONTRADICTED;
    }
    return outcome;
}

static bool is_superseded(const Reference *superseded, const Claim *claim, int release) {
    EACH (Reference, reference, superseded)
        if (same(reference.name, claim->name) && reference.where.releases & BIT(release))
            return true;
    return false;
}

void check_superseded(const Api *api, const Reference *superseded) {
    ReleaseSet releases = 0;
    Table reported = NULL;
    EACH (Reference, reference, superseded)
        releases |= reference.where.releases;
    EACH_BIT (release, releases) {
        Snapshot headers = snapshot_of(api, release);
        EACH (const Claim *, claim, claims_in(api, release)) {
            if (table_get(reported, claim->name) || !is_superseded(superseded, claim, release))
                continue;
            ClaimOutcome outcome = check_claim(api, claim, &headers);
            if (outcome == CLAIM_NOT_FOUND) {
                error_at(claim->at, "the headers of %s have '%s', but not as these symbols",
                         release_name(api->timeline, release), claim->name);
                hint("delete it here to take what the headers say, or give it a later 'since'");
            }
            if (outcome != CLAIM_CONFIRMED)
                table_put(&reported, claim->name, claim);
        }
    }
}
