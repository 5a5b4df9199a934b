#include "show/show.h"

#include "show/json.h"
#include "show/text.h"

#include <stdio.h>

bool show(const Spec *spec, const char *query, bool as_json) {
    Answer answer = find_answer(spec, query);
    if (!error_count())
        (as_json ? print_answer_json : print_answer)(&answer);
    return !error_count();
}

void show_releases(const Spec *spec, ReleaseSet releases) {
    EACH_BIT (i, releases)
        printf("%s %d\n", release_name(&spec->timeline, i), spec->timeline.versions[i]);
}
