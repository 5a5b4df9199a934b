// cuspec-audit takes the options of `cuspec audit`, which starts it.
#include "command/auditor/run.h"

int main(int argc, char **argv) {
    Arguments arguments;
    if (!parse_arguments(&audit_command, argv + (argc > 0), &arguments))
        return EXIT_BAD_INPUT;
    return status_after_flush(run_audit(&arguments));
}
