#include "compare/verify/gaps.h"

#include "compare/verify/fields.h"
#include "model/constant.h"
#include "model/describe.h"
#include "model/token.h"

#include <limits.h>

typedef struct {
    const Vendor *vendor;
    SymbolTable want, got;
    const char *when;
    const Family *family; // of the name that is being compared
    Table compared_types; // the pairs that were compared in this mode, under whichever name
    Table reported;       // Gap by name, of all modes so far
    Gap *gaps;
} GapFinder;

// A name is reported only in the first mode that shows a gap.
static void add_gap(GapFinder *finder, Gap gap) {
    const Gap *earlier = table_get(finder->reported, gap.name);
    gap.family = gap.kind == GAP_EXTRA ? NULL : finder->family;
    gap.when = finder->when;
    if (earlier && !same(earlier->when, gap.when))
        return;
    arrput(finder->gaps, gap);
    table_put(&finder->reported, gap.name, COPY(Gap, &gap));
}

// Reports that the subject, of which `what` and `name` are set, differs.
static void add_difference(GapFinder *finder, Gap subject, const char *aspect, const char *want,
                           const char *got) {
    subject.kind = GAP_DIFFERENT;
    subject.aspect = aspect;
    subject.want = want;
    subject.got = got;
    add_gap(finder, subject);
}

static const char *form_of(const Definition *definition) {
    if (definition->member)
        return member_form(definition->member);
    const Decl *decl = definition->decl;
    return decl->kind == KIND_FIELD ? declare(&decl->type, decl->name) : decl_form(decl);
}

static Gap subject_of(const char *name, const Definition *definition) {
    Kind kind = definition_kind(definition);
    return (Gap){.what = kind == KIND_FIELD ? "variable" : kind_name(kind),
                 .name = without_keyword(name)};
}

// A deprecation that the vendor lacks breaks no program, but one that it adds can.
static void compare_deprecation(GapFinder *finder, Gap subject, ReleaseSet want, ReleaseSet got) {
    if (got && !want)
        add_difference(finder, subject, "deprecation", "not deprecated", "deprecated");
}

static bool fields_agree(const GapFinder *finder, const Member *want, const Member *got) {
    if (want->kind != got->kind || want->bits != got->bits || want->align != got->align)
        return false;
    return want->kind == KIND_FIELD
               ? types_agree(&finder->want, &want->type, &finder->got, &got->type)
               : same(want->type.after, got->type.after);
}

// The vendor may have given a name to a struct or union that the spec defines in place.
static RecordBody inner_record(const SymbolTable *symbols, const Member *member) {
    bool is_named = member->kind == KIND_FIELD && !is_pointer(&member->type);
    const Decl *type = is_named ? underlying_type(symbols, member->type.base) : NULL;
    return type ? (RecordBody){type->kind, type->members}
                : (RecordBody){member->kind, member->members};
}

static void compare_fields(GapFinder *finder, Gap subject, const char *owner, RecordBody want,
                           RecordBody got) {
    Table wanted = fields_of(want);
    Table gotten = fields_of(got);
    EACH (const char *, name, table_keys(wanted)) {
        const Member *member = table_get(wanted, name);
        const Member *own = table_get(gotten, name);
        Gap field = {GAP_MISSING, "field", format("%s.%s", subject.name, name), .record = owner};
        if (!own) {
            field.want = member_form(member);
            add_gap(finder, field);
        } else if (has_members(member->kind) && member->align == own->align &&
                   inner_record(&finder->got, own).kind == member->kind &&
                   same(member->type.after, own->type.after)) {
            field.record = NULL;
            compare_fields(finder, field, owner, inner_record(&finder->want, member),
                           inner_record(&finder->got, own));
        } else if (!fields_agree(finder, member, own)) {
            add_difference(finder, field, "type", member_form(member), member_form(own));
        }
    }
    if (!layouts_agree(want, got))
        add_difference(finder, subject, "layout", describe_layout(want), describe_layout(got));
    EACH (const char *, name, table_keys(gotten))
        if (!table_get(wanted, name))
            add_gap(finder, (Gap){GAP_EXTRA, "field", format("%s.%s", subject.name, name),
                                  .got = member_form(table_get(gotten, name))});
}

static const char *tag_in(const Decl *decl) {
    return tag_of(decl->name) ? decl->name : tag_name(decl->kind, decl->tag);
}

static const char *describe_alignment(int align) {
    return align ? format("aligned to %d", align) : "aligned as its fields are";
}

static void compare_enum_sizes(GapFinder *finder, Gap subject, const Decl *want, const Decl *got) {
    int want_size = enum_size(&finder->want, want);
    int got_size = enum_size(&finder->got, got);
    if (want_size != got_size)
        add_difference(finder, subject, "size", format("an enum of size %d", want_size),
                       format("an enum of size %d", got_size));
}

static void compare_definitions(GapFinder *finder, Gap subject, const Decl *want, const Decl *got) {
    if (tag_in(want) && !same(tag_in(want), tag_in(got)))
        add_difference(finder, subject, "tag", tag_in(want),
                       tag_in(got) ? tag_in(got)
                                   : format("%s without a tag", kind_name(got->kind)));
    if (want->align != got->align)
        add_difference(finder, subject, "alignment", describe_alignment(want->align),
                       describe_alignment(got->align));
    if (want->kind == KIND_ENUM)
        compare_enum_sizes(finder, subject, want, got);
    else
        compare_fields(finder, subject, want->name, (RecordBody){want->kind, want->members},
                       (RecordBody){got->kind, got->members});
}

static bool is_required(const GapFinder *finder, const Decl *want) {
    return !finder->vendor->declared_only && !want->header->template &&
           expects_header(finder->vendor, want->header);
}

// The vendor has `typedef struct tag Name`, and never defines the tag.
static void compare_incomplete(GapFinder *finder, Gap subject, const Decl *want, const Decl *got) {
    if (tag_in(want) && !same(tag_in(want), got->type.base))
        add_difference(finder, subject, "tag", tag_in(want), got->type.base);
    else if (is_required(finder, want))
        add_gap(finder, (Gap){GAP_MISSING, "definition", subject.name, .want = decl_form(want)});
}

static void compare_types(GapFinder *finder, Gap subject, const Decl *want, const Decl *got) {
    const char *pair = format("%s %s", want->name, got->name);
    const char *aspect = NULL;
    if (table_get(finder->compared_types, pair))
        return;
    table_put(&finder->compared_types, pair, pair);
    if (has_members(want->kind) && got->kind == KIND_TYPEDEF && tag_of(got->type.base) &&
        is_typedef_of(got, got->type.base))
        compare_incomplete(finder, subject, want, got);
    else if (want->kind != got->kind)
        aspect = "kind";
    else if (has_members(want->kind))
        compare_definitions(finder, subject, want, got);
    else if (want->kind == KIND_CALLBACK)
        aspect =
            signature_difference(&finder->want, &want->signature, &finder->got, &got->signature);
    else if (!types_agree(&finder->want, &want->type, &finder->got, &got->type))
        aspect = "type";
    if (aspect)
        add_difference(finder, subject, aspect, decl_form(want), decl_form(got));
}

// Whether the name of the declaration is the symbol that a call reaches. A function of the vendor's
// own may call any, and a pointer may be loaded with any.
static bool names_its_symbol(const Vendor *vendor, const Decl *function) {
    return !function->is_inline && is_api_name(vendor->api, function->name) &&
           !table_get(vendor->pointers, function->name);
}

static void compare_functions(GapFinder *finder, Gap subject, const Decl *want, const Decl *got) {
    if (table_get(finder->vendor->templates, got->name)) // may take any arguments
        return;
    got = best_overload(&finder->want, &want->signature, &finder->got, got);
    bool is_other_symbol = !same(want->name, got->name) && names_its_symbol(finder->vendor, got);
    const char *aspect = is_other_symbol ? "symbol"
                                         : signature_difference(&finder->want, &want->signature,
                                                                &finder->got, &got->signature);
    const Gap *earlier = table_get(finder->reported, want->name);
    bool is_reported = !is_other_symbol && earlier && earlier->kind == GAP_DIFFERENT;
    if (aspect && !is_reported)
        add_difference(finder, subject, aspect, decl_form(want), decl_form(got));
    else if (!is_reported && got->is_mangled && names_its_symbol(finder->vendor, got))
        add_difference(finder, subject, "linkage", "extern \"C\"", "extern \"C++\"");
}

// C++ doesn't take another enum's member where it wants one of this enum.
static bool is_in_other_enum(const GapFinder *finder, const Definition *want,
                             const Definition *got) {
    const Decl *type = want->member ? underlying_type(&finder->got, want->decl->name) : NULL;
    return type && type->kind == KIND_ENUM && got->member && got->decl != type;
}

// An enumerator that counts the others is smaller in headers that declare only some of them. Its
// name must say that it counts, or else a wrong last member would pass for one.
static bool counts_fewer(const GapFinder *finder, const char *name, const Definition *want) {
    int64_t all;
    int64_t own;
    return (ends_with(name, "_MAX") || ends_with(name, "_LAST") || strstr(name, "_NUM_")) &&
           counts_enumerators(&finder->want, want) &&
           evaluate(&finder->want.index, name, 0, DEFAULT_MODE, &all) &&
           evaluate(&finder->got.index, name, 0, DEFAULT_MODE, &own) && own < all;
}

static void compare_values(GapFinder *finder, Gap subject, const Definition *want,
                           const Definition *got) {
    const char *constant = constant_identity(&finder->want, subject.name);
    bool agree =
        constant ? same(constant, constant_identity(&finder->got, subject.name))
                 : got->decl->kind == KIND_MACRO && same(want->decl->params, got->decl->params) &&
                       same(spaced_tokens(want->decl->value), spaced_tokens(got->decl->value));
    if (finder->vendor->declared_only && counts_fewer(finder, subject.name, want))
        return;
    if (!agree)
        add_difference(finder, subject, "value", form_of(want), form_of(got));
    else if (is_in_other_enum(finder, want, got))
        add_difference(finder, subject, "enum", want->decl->name, got->decl->name);
}

static bool is_missing(const GapFinder *finder, const char *name) {
    const Gap *gap = table_get(finder->reported, name);
    return gap && gap->kind == GAP_MISSING;
}

// Whether an earlier gap already explains why this name is missing.
static bool is_explained(const GapFinder *finder, const char *name, const Definition *want) {
    const Decl *decl = want->decl;
    if (want->member)
        return same(name, want->member->name) && !visible_definition(&finder->got, decl->name);
    if (is_missing(finder, decl->header->name) &&
        has_pointer_types(finder->vendor->api, decl->header))
        return true;
    return decl->entry &&
           (is_missing(finder, decl->entry->symbol) || is_missing(finder, decl->name));
}

static void compare_name(GapFinder *finder, const char *name) {
    const Definition *written = visible_definition(&finder->want, name);
    const Definition *want = final_definition(&finder->want, name);
    const Definition *got = final_definition(&finder->got, name);
    const Decl *want_type = underlying_type(&finder->want, name);
    const Decl *got_type = underlying_type(&finder->got, name);
    bool is_function = want->decl->kind == KIND_PROTOTYPE;
    Gap subject = subject_of(name, is_function ? want : written);
    if (!got) {
        subject.want = form_of(written);
        if (is_required(finder, written->decl) && !is_explained(finder, name, want))
            add_gap(finder, subject);
        return;
    }
    if (want_type && got_type)
        compare_types(finder, subject, want_type, got_type);
    else if (is_function && got->decl->kind == KIND_PROTOTYPE)
        compare_functions(finder, subject, want->decl, got->decl);
    else if (want_type || is_function)
        add_difference(finder, subject, "kind", form_of(want), form_of(got));
    else
        compare_values(finder, subject, want, got);
    if (written == want)
        compare_deprecation(finder, subject, deprecated_releases(want), deprecated_releases(got));
}

static void note_if_extra(GapFinder *finder, const char *name) {
    if (visible_definition(&finder->want, name))
        return;
    Gap gap = subject_of(name, visible_definition(&finder->got, name));
    gap.kind = GAP_EXTRA;
    gap.got = form_of(visible_definition(&finder->got, name));
    add_gap(finder, gap);
}

static void visit_names(GapFinder *finder, const Decl *decl,
                        void (*visit)(GapFinder *, const char *)) {
    if (!matters_to_programs(finder->vendor->api, decl))
        return;
    finder->family = decl->family;
    visit(finder, decl->name);
    EACH (const Member *, member, decl->kind == KIND_ENUM ? decl->members : NULL)
        visit(finder, member->name);
}

// A name is compared after those whose gaps may explain its own.
typedef enum { PASS_FIRST, PASS_POINTER_TYPES, PASS_MACROS, PASS_COUNT } NamePass;

static NamePass pass_of(const Decl *decl) {
    if (decl->kind == KIND_MACRO)
        return PASS_MACROS;
    return decl->kind == KIND_CALLBACK && decl->entry ? PASS_POINTER_TYPES : PASS_FIRST;
}

static void find_missing_headers(GapFinder *finder) {
    const Vendor *vendor = finder->vendor;
    const Api *api = vendor->api;
    finder->family = api->common_family ? api_family(api, api->common_family) : api->families[0];
    EACH (const Header *, header, api->headers)
        if (expects_header(vendor, header) && !(vendor->headers & BIT(header->index)))
            add_gap(finder, (Gap){GAP_MISSING, "header", header->name,
                                  .want = format("#include <%s>", header->name)});
}

// The modes to compare. With `declared_only`, headers that are the same in every mode are taken not
// to support the others, and are compared only in the default one.
static ModeSet judged_modes(const Vendor *vendor) {
    ModeSet modes = public_modes(vendor->api);
    bool differs_by_mode = false;
    EACH (const Decl *, decl, vendor->decls)
        differs_by_mode |= (decl->where.modes & modes) != modes;
    return vendor->declared_only && !differs_by_mode ? BIT(DEFAULT_MODE) : modes;
}

Gap *find_gaps(const Vendor *vendor, int release) {
    const Api *api = vendor->api;
    GapFinder finder = {vendor};
    if (!vendor->header && !vendor->declared_only)
        find_missing_headers(&finder);
    EACH_BIT (mode, judged_modes(vendor)) {
        finder.want = release_symbols(api, release, mode);
        finder.got = vendor_symbols(vendor, mode);
        add_used_types(&finder.got, api, release, mode);
        finder.when = mode ? describe_modes(api->switches, BIT(mode), public_modes(api)) : NULL;
        finder.compared_types = NULL;
        for (NamePass pass = 0; pass < PASS_COUNT; pass++)
            EACH (const Decl *, decl, finder.want.decls)
                if (pass_of(decl) == pass)
                    visit_names(&finder, decl, compare_name);
        EACH (const Decl *, decl, finder.got.decls)
            visit_names(&finder, decl, note_if_extra);
    }
    return finder.gaps;
}

int count_gaps(const Gap *gaps, GapKind kind) {
    int count = 0;
    EACH (Gap, gap, gaps)
        count += gap.kind == kind;
    return count;
}

int count_faults(const Gap *gaps) {
    return (int)arrlen(gaps) - count_gaps(gaps, GAP_EXTRA);
}

// The releases of which the vendor has every function. This is quick, and rules out most.
static ReleaseSet possible_matches(const Vendor *vendor) {
    SymbolTable symbols = vendor_symbols(vendor, DEFAULT_MODE);
    ReleaseSet releases = vendor->api->releases;
    EACH (const Decl *, decl, vendor->api->decls)
        if (decl->kind == KIND_PROTOTYPE && decl->where.modes & BIT(DEFAULT_MODE) &&
            expects_header(vendor, decl->header) && !visible_definition(&symbols, decl->name))
            releases &= ~decl->where.releases;
    return releases;
}

// Tries the releases from the newest down, and stops at one that matches exactly.
static ReleaseMatch best_among(const Vendor *vendor, ReleaseSet releases) {
    ReleaseMatch best = {-1, INT_MAX};
    ptrdiff_t fewest = PTRDIFF_MAX;
    for (; releases && fewest; releases &= ~BIT(last_bit(releases))) {
        Gap *gaps = find_gaps(vendor, last_bit(releases));
        int faults = count_faults(gaps);
        if (!gaps || (best.faults && (!faults || arrlen(gaps) < fewest))) {
            best = (ReleaseMatch){last_bit(releases), faults};
            fewest = arrlen(gaps);
        }
    }
    return best;
}

ReleaseMatch best_match(const Vendor *vendor) {
    ReleaseMatch match = best_among(vendor, vendor->declared_only ? 0 : possible_matches(vendor));
    return match.faults ? best_among(vendor, vendor->api->releases) : match;
}
