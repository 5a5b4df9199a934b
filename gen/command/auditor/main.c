// cuspec-audit takes the options of `cuspec audit`, which starts it.
#include "command/auditor/run.h"

#include <stdio.h>

int main(int argc, char **argv) {
    Arguments arguments;
    if (!parse_arguments(&audit_command, argv + (argc > 0), &arguments))
        return EXIT_BAD_INPUT;
    int status = run_audit(&arguments);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    error_at(NOWHERE, "cannot write to standard output");
    return EXIT_BAD_INPUT;
}
