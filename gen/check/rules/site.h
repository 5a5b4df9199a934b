// A fault at one place. Sites that say the same become one finding.
#ifndef CHECK_RULES_SITE_H
#define CHECK_RULES_SITE_H

#include "check/code/use.h"
#include "check/source/file.h"

typedef struct Site {
    const RuleInfo *rule;
    Lexeme at;
    const char *name;
    ReleaseSet hurt;    // once it is added, only those in its file's range
    bool is_timeless;   // it is a fault even if it hurts no release of the spec
    bool hurts_drivers; // `hurt` has drivers and not toolkits, so the range doesn't limit it
    bool builds_anyway; // most compilers let the fault pass
    const char *alias;  // another rule's id that silences it too, or null

    // The rule fills these in once the site is added.
    const char *message, *hint;
    const char *guard_line; // the line to write, or null
    const Directive *guard; // the directive that lets the failing releases through, or null
    const Fix *fix;
    const struct Use *use; // the use whose guard a fix may move, or null
    int needs;             // see Finding
} Site;

// Null if it is not to be reported: it is outside the range, silenced, turned off or there already.
Site *add_site(Project *project, Site site);
// Likewise, for the drivers or libraries that the use fails with.
Site *add_driver_site(Project *project, const RuleInfo *rule, const Use *use);
// The problem, and the releases in which it shows.
const char *with_failing_releases(const Project *project, const Site *site, const char *problem);
// One lexeme that covers all of these words.
Lexeme spanning(Span words);
// A fix of one edit.
const Fix *replacing(Extent extent, const char *replacement, const char *title);

#endif
