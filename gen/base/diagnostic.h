// Located messages on standard error. Only a flood of errors stops the program: each stage goes on
// to find more, and its caller asks error_count() before it builds on the result.
#ifndef BASE_DIAGNOSTIC_H
#define BASE_DIAGNOSTIC_H

#include "base/text.h"

typedef struct {
    const char *path;
    const char *text; // ends with a null byte
    size_t length;
} Source;

// Lines and columns count from 1, columns in characters.
typedef struct {
    const Source *source;
    int line, column;
} Location;

#define NOWHERE ((Location){0})

enum { EXIT_FINE = 0, EXIT_FINDINGS = 1, EXIT_BAD_INPUT = 2 };

void error_at(Location at, const char *pattern, ...) PRINTF_LIKE(2);
void warning_at(Location at, const char *pattern, ...) PRINTF_LIKE(2);
void note_at(Location at, const char *pattern, ...) PRINTF_LIKE(2);
// Says what to do about the message before it.
void hint(const char *pattern, ...) PRINTF_LIKE(1);
// Hints at the candidate that is closest to `word`, or else at `otherwise`.
void suggest(const char *word, const char *const *candidates, const char *otherwise);
// Reports a choice of the user's that is not among the known ones. `what` is its kind.
void check_choice(const char *choice, const char *const *known, const char *what);
int error_count(void);
// Like error_count(), but it includes the errors that demote_errors() turned into warnings.
int diagnostic_count(void);

typedef struct {
    Buffer text;
    int errors, demoted_errors;
} MessageLog;

// From now on this thread's messages go to the log and are not printed, and error_count() counts
// only the log's errors. Null goes back to printing. Returns the log that it replaces.
MessageLog *collect_messages(MessageLog *log);
// Prints them, or adds them to the log in which this thread collects its own.
void print_messages(const MessageLog *log);

// While this is on, errors are printed as warnings and are not counted.
void demote_errors(bool on);

// A message in the form that error_at() prints, for a command that puts such messages on its
// standard output. `offset` is that of `at` in its source, which saves a search for the line.
const char *diagnostic_text(Location at, size_t offset, const char *label, const char *text);
// The status for main() to return: this one, or EXIT_BAD_INPUT after an error if standard output
// could not be written.
int status_after_flush(int status);

// With a question mark for each control character but a tab.
const char *printable(const char *text);

// Where a line starts, or the end of the text if it has fewer.
const char *source_line(const Source *source, int line);
Location locate_offset(const Source *source, size_t offset);

#endif
