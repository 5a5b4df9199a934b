// A libFuzzer target for `cuspec audit`. An input is a file: a binary, a static library or a wheel.
#include "command/auditor/run.h"
#include "harness.h"

void try_input(const Source *input) {
    Command command = audit_command;
    command.run = run_audit;
    write_file("input", input->text, input->length);
    run_command(&command, input->length % 2 ? "--spec spec --runs-on 12.4 input"
                                            : "--spec spec --format json input");
}
