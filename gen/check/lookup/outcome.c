#include "check/lookup/outcome.h"

#include "check/lookup/fit.h"
#include "check/source/name_facts.h"
#include "model/names.h"

// The newest entry point that is not later than the version.
static const Entry *entry_at_version(const Function *function, Version version) {
    const Entry *found = NULL;
    EACH (const Entry *, entry, function->entries)
        if (entry->abi && entry->abi <= version && (!found || entry->abi > found->abi))
            found = entry;
    return found;
}

static const Entry *first_versioned_entry(const Function *function) {
    const Entry *first = NULL;
    EACH (const Entry *, entry, function->entries)
        if (entry->abi && (!first || entry->abi < first->abi))
            first = entry;
    return first;
}

// Compares the types as this release has them, or else as the first that has the entry point does.
static bool fits_somewhere(const Prototype *prototype, const Entry *entry, int release) {
    ReleaseSet releases = entry->where.releases;
    return prototype_fits(prototype, entry,
                          releases & BIT(release) ? release : first_bit(releases));
}

// The newest entry point of the function that the receiver is for, or null.
static const Entry *wanted_entry(const Function *function, const Prototype *prototype,
                                 int release) {
    const Entry *wanted = NULL;
    if (prototype->entry) // the headers may rename the function to another
        return prototype->entry->function == function ||
                       prototype->entry ==
                           entry_meant(prototype->entry->header->api, function->name, release)
                   ? prototype->entry
                   : NULL;
    EACH (const Entry *, entry, function->entries)
        if (!entry->is_inline && fits_somewhere(prototype, entry, release) &&
            (!wanted || !(wanted->where.releases & BIT(release)) ||
             entry->where.releases & BIT(release)))
            wanted = entry;
    return wanted;
}

static bool has_other_forms(const Entry *found, int release) {
    EACH (const Entry *, entry, found->function->entries)
        if (!fits_somewhere(&(Prototype){.entry = entry}, found, release))
            return true;
    return false;
}

// A receiver that fits no entry point of the function is no matter of versions.
static Outcome compared(LookupRequest request, const Entry *found, const Prototype *prototype,
                        int release) {
    Outcome outcome = {OUTCOME_RIGHT, request, found};
    if (!prototype && has_other_forms(found, release))
        outcome.kind = OUTCOME_UNKNOWN;
    if (prototype && !fits_somewhere(prototype, found, release))
        outcome.wanted = wanted_entry(found->function, prototype, release);
    if (outcome.wanted)
        outcome.kind = !request.versioned && same(request.name, found->function->name)
                           ? OUTCOME_OLD_SYMBOL
                           : OUTCOME_OTHER_ENTRY;
    return outcome;
}

// A program that asks for its toolkit's version expects an old toolkit to lack new functions.
static Outcome by_version(LookupRequest request, const Entry *named, const Prototype *prototype,
                          int release) {
    const Function *function = named->function;
    const Entry *first = first_versioned_entry(function);
    const Entry *found = entry_at_version(function, request.version);
    if (named->header->api != request.versioned || !first)
        return (Outcome){OUTCOME_RIGHT};
    if (!same(request.name, function->name))
        return (Outcome){OUTCOME_SUFFIXED, request, NULL, named};
    if (!request.version)
        return (Outcome){has_other_forms(first, release) ? OUTCOME_UNKNOWN : OUTCOME_RIGHT, request,
                         first};
    if (found)
        return compared(request, found, prototype, release);
    bool is_too_low =
        request.names_version && first->where.releases & BIT(release) && !request.is_toolkits;
    return is_too_low ? (Outcome){OUTCOME_BEFORE_FIRST, request, NULL, first}
                      : (Outcome){OUTCOME_RIGHT};
}

// A symbol that the library lacks gives a null pointer, which a loader expects.
Outcome outcome_of(const Project *project, LookupRequest request, const Prototype *prototype,
                   int release) {
    const Entry *named = entry_named(project, request.name);
    if (!named)
        return (Outcome){OUTCOME_RIGHT};
    if (request.versioned)
        return by_version(request, named, prototype, release);
    const Entry *found = api_entry(named->header->api, named->symbol, release);
    bool is_symbol = same(request.name, named->symbol) || same(request.name, twin_symbol(named));
    return found && is_symbol ? compared(request, found, prototype, release)
                              : (Outcome){OUTCOME_RIGHT};
}
