#include "check/report/deliver.h"

#include "check/report/report.h"
#include "check/run/run.h"

int deliver(const Delivery *delivery, const Job *job) {
    const Result *result = run_check(job);
    if (!result)
        return EXIT_BAD_INPUT;
    const char *form = delivery->format;
    (same(form, "text") ? print_text : same(form, "json") ? print_json : print_sarif)(result);
    return result->findings || result->troubled ? EXIT_FINDINGS : EXIT_FINE;
}
