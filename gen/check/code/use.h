// A use of the API that some release can't compile or run. One that surely meets such a release is
// for the rules to report, and one that only may is counted as unjudged.
#ifndef CHECK_CODE_USE_H
#define CHECK_CODE_USE_H

#include "check/preprocess/condition_notes.h"

typedef enum {
    USE_NAME,
    USE_FIELD,
    USE_HEADER,
    USE_CALL,
    USE_DECLARATION, // the project's own, of a function of the API's
    USE_STAND_IN,    // its own definition of another name
    USE_LAYOUT,      // a claim about a type's size or alignment
    USE_LOOKUP,      // by name, at run time
    // What the oldest driver or library that the program is to run on can't serve:
    USE_LINKED,
    USE_UNKNOWN_TO_DRIVER,
    USE_LOOKUP_VERSION,
} UseKind;

typedef struct Use {
    UseKind kind;
    Lexeme at;
    const char *name;
    const Api *api;
    ReleaseSet right; // the releases that can compile it
    // What keeps it from being judged, other than a macro; or null. An example is "in the arguments
    // of LOOK_UP".
    const char *obstacle;
    // Releases that are not to blame here, since they fail earlier or see other words.
    ReleaseSet excused;
    const Entry *const *entries;   // of a call or a declaration, by release
    int variant;                   // keeps apart the uses of one kind at one place
    const struct Outcome *outcome; // of a look-up, in the last release that it hurts
    // Words for the message and for the hint, which each rule uses in its own way.
    const char *fault, *cure;
    ReleaseSet drivers; // the drivers or libraries that fail; the other sets are of toolkits

    // add_use() fills these in.
    ReleaseSet hurt;          // the releases that surely reach it and can't compile it
    ReleaseSet hidden;        // the releases that may reach it and couldn't compile it
    ReleaseSet admitted;      // see Segment
    const Segment **contexts; // the segments in which it was met; several if it stands in a macro
} Use;

// A version that is tested outside any directive.
typedef struct TestInCode {
    Comparison comparison; // for a test of major and minor, only its place is set
    ReleaseSet reach;
    const char *source;    // the function that has told the version at run time, or null
    Version both_at_least; // what a test of major and minor, each with >=, is meant to ask for
} TestInCode;

// `meant` has the releases in which the word can only mean the API's, and `doubted` those of them
// in which we can't tell whether it is compiled.
void add_use(Project *project, Use use, ReleaseSet meant, ReleaseSet doubted);
// Whether it comes from the body of a macro, and not from an argument or from plain code.
bool is_from_macro_body(const Lexeme *word);

#endif
