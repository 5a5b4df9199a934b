#include "show/text.h"

#include "model/describe.h"
#include "model/fallback.h"
#include "output/plugins.h"
#include "reference/guard.h"
#include "reference/history.h"
#include "view/target.h"

#include <stdio.h>

enum { MEMBER_COLUMN = 56, LONGEST_ALIGNED_NAME = 56 };

static const char *one_line(const char *doc) {
    return doc ? join(words_of(doc), " ") : "";
}

static void print_unsure_releases(const Api *api) {
    if (unknown_releases(api))
        printf("  The spec doesn't know the %s API in %s.\n", api->name,
               list_releases(api->timeline, unknown_releases(api)));
    if (api->announced)
        printf("  The %s API's headers for %s are only announced, and not imported yet.\n",
               api->name, list_releases(api->timeline, api->announced));
}

// ---- A name in full ----

// What the outputs have to say, such as a HIP mapping.
static void print_remarks(const Api *api, const char *name) {
    EACH (const Plugin *, plugin, all_plugins()) {
        const char *line = plugin->describe ? plugin->describe(api, name) : NULL;
        if (line)
            printf("    %s: %s\n", plugin->label, line);
    }
}

// A member says where it exists only if that isn't wherever its parent does.
static void print_members(const Api *api, Member *const *members, Where parent, int indent) {
    EACH (const Member *, member, members) {
        Where where = where_both(member->where, parent);
        if (where_is_empty(where))
            continue;
        if (where.releases == parent.releases && where.modes == parent.modes &&
            !(member->deprecated & where.releases))
            printf("%*s%s\n", indent, "", member_form(member));
        else
            printf("%*s%-*s  %s\n", indent, "", MEMBER_COLUMN - indent, member_form(member),
                   describe_life(api, where, member->deprecated));
        print_members(api, member->members, where, indent + 2);
    }
}

// Starts a form. Its releases are left out where the first line has given them.
static void print_form_heading(const Name *name, Where where, ReleaseSet deprecated) {
    const char *life = describe_life(name->api, where, deprecated);
    puts("");
    if (!same(life, describe_life(name->api, name->where, name->deprecated)))
        printf("  %s:\n", life);
}

// A typedef is followed by the enum or the record that it stands for.
static void print_declared(const Name *name, Form form) {
    const Api *api = name->api;
    print_form_heading(name, form.where, form.deprecated);
    printf("    %s\n", form_text(&form));
    print_members(api, form.member ? form.member->members : form.decl->members, form.where, 6);
    const Declarator *target = typedef_target(&(Definition){form.decl, form.member});
    if (!target || is_pointer(target) || same(without_keyword(target->base), name->text))
        return;
    EACH (Definition, step, typedef_chain(&api->declared, target->base, form.where, TO_POINTERS))
        print_members(api, step.decl->members, step.where, 6);
}

static void print_entry(const Name *name, Form form) {
    const Api *api = name->api;
    const Entry *entry = form.entry;
    ReleaseSet releases = form.meant ? form.meant : entry->where.releases;
    print_form_heading(name, (Where){releases, name->by_mode ? ALL_MODES : name->where.modes},
                       entry->deprecated);
    printf("    %s\n", form_text(&form));
    if (entry->retired && name->parent)
        printf("    kept for old programs, and no longer declared: %s\n",
               describe_span(api, entry->retired));
    int abi = form.is_twin ? entry->twin.abi : entry->abi;
    if (abi)
        printf("    ABI version: %d\n", abi);
    if (form.is_twin)
        printf("    per-thread twin of %s\n", entry->symbol);
    else if (entry->twin.suffix && !entry->twin.is_hidden)
        printf("    per-thread twin: %s%s\n", twin_symbol(entry),
               entry->twin.is_inline ? " (inline)" : "");
    if (entry->is_inline)
        printf("    inline%s\n", entry->target ? format(", and calls %s", entry->target) : "");
    else
        printf("    fallback: %s\n", describe_fallback(entry_fallback(entry), entry));
    print_remarks(api, entry->symbol);
}

// A function shows the entry points that its name has meant, and only names its other symbols.
static void print_entries(const Name *name) {
    Table others = NULL;
    EACH (Form, form, name->forms) {
        if (form.meant || name->parent)
            print_entry(name, form);
        else if (!same(form.entry->symbol, name->text))
            table_put(&others, form.entry->symbol, name);
    }
    if (others)
        printf("\n  Other symbols: %s\n", join(table_keys(others), ", "));
}

static const char *describe_kind(const Name *name) {
    if (name->kind == KIND_PROTOTYPE && name->parent)
        return format("symbol of %s", name->parent);
    if (name->parent && !is_field(name))
        return format("%s of %s", name->kind == KIND_ENUMERATOR ? "enumerator" : "tag",
                      name->parent);
    return kind_name(name->kind);
}

static void print_name(const Spec *spec, const Name *name) {
    const Api *api = name->api;
    printf("%s: %s\n", name->text, summarize(name));
    print_unsure_releases(api);
    printf("  %s", describe_kind(name));
    if (name->kind != KIND_FILE)
        printf(" in %s", name->header->name);
    printf(" (%s/%s)\n", api->name, name->family->name);
    if (name->doc)
        printf("  %s\n", name->doc);
    CGuard guard = name->where.releases ? c_guard(spec, name, name->where.releases) : (CGuard){0};
    if (guard.test && starts_with(guard.test, "0"))
        puts("  guard: none is safe, since earlier updates of its releases may lack it");
    else if (guard.test)
        printf("  guard: #if %s%s\n", guard.test,
               guard.header ? format("  // after #include <%s>", guard.header) : "");
    if (api->is_names_only || !name->forms)
        return;
    if (name->forms[0].entry) {
        print_entries(name);
        return;
    }
    EACH (Form, form, name->forms)
        print_declared(name, form);
    print_remarks(api, name->text);
}

// ---- Lists ----

static void print_list(Match match) {
    int width = 0;
    EACH (const Name *, name, match.names)
        if ((int)strlen(name->text) > width && strlen(name->text) <= LONGEST_ALIGNED_NAME)
            width = (int)strlen(name->text);
    const char *doc = one_line(match.family ? match.family->doc : match.api->doc);
    printf("%s%s%s%s%s\n", match.api->name, match.family ? "/" : "",
           match.family ? match.family->name : "", *doc ? ": " : "", doc);
    print_unsure_releases(match.api);
    EACH (const Name *, name, match.names)
        printf("  %-*s  %-10s  %s\n", width, name->text, kind_name(name->kind), summarize(name));
}

static void print_families(const Match *matches) {
    const Api *api = matches[0].api;
    printf("%s: %s\n", api->name, describe_span(api, api->releases));
    print_unsure_releases(api);
    if (api->doc)
        printf("  %s\n", one_line(api->doc));
    puts("");
    EACH (Match, match, matches)
        printf("  %-24s %5td %-5s  %s\n", match.family->name, arrlen(match.names),
               arrlen(match.names) == 1 ? "name" : "names", one_line(match.family->doc));
}

// ---- GPU targets ----

static void print_words(const char *label, const char *words) {
    if (*words)
        printf("  %s: %s\n", label, join(split(words, " "), ", "));
}

static void print_target(const KnownTarget *target, bool in_full) {
    printf("%s: built by %s\n", target->name,
           *target->toolchain ? target->toolchain : "every known toolchain of its vendor");
    if (!in_full)
        return;
    printf("  %s target\n", target_kind_name(target->kind));
    print_words("runs on", target->runs_on);
    print_words("may run on, without a promise", target->may_run_on);
    print_words("features", target->features);
}

void print_answer(const Answer *answer) {
    if (answer->manner == ANSWER_BY_FAMILY) {
        print_families(answer->matches);
        return;
    }
    EACH (Match, match, answer->matches) {
        printf("%s", match_index ? "\n" : "");
        if (answer->manner == ANSWER_IN_FULL)
            print_name(answer->spec, match.names[0]);
        else
            print_list(match);
    }
    printf("%s", answer->matches && answer->targets ? "\n" : "");
    EACH (const KnownTarget *, target, answer->targets)
        print_target(target, answer->manner == ANSWER_IN_FULL);
}
