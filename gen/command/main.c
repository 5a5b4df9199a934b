#include "base/version.h"
#include "command/command.h"

#include <signal.h>
#include <stdio.h>

static const Command *const commands[] = {
    &gen_command,   &toolkit_command, &import_command, &verify_command, &fill_command,
    &check_command, &show_command,    &diff_command,   &arch_command,   &audit_command};

static void print_usage(FILE *stream) {
    fputs("usage: cuspec COMMAND [options]\n"
          "       cuspec help [COMMAND]\n"
          "       cuspec --version\n\n"
          "Keeps the CUDA API as data, and generates code for every release from it.\n\n"
          "commands:\n",
          stream);
    for (size_t i = 0; i < COUNT(commands); i++)
        fprintf(stream, "  %-8s %.*s\n", commands[i]->name,
                (int)strcspn(commands[i]->summary, "\n"), commands[i]->summary);
    fputs("\n'cuspec help COMMAND' tells more. Exit status: 0 fine, 1 differences or findings,\n"
          "2 bad usage or bad input.\n",
          stream);
}

static int run(const Command *command, char **words) {
    Arguments arguments;
    if (!parse_arguments(command, words, &arguments))
        return EXIT_BAD_INPUT;
    if (!option(&arguments, "--help"))
        return command->run(&arguments);
    print_help(command);
    return EXIT_FINE;
}

// Null, after an error, if there is none such.
static const Command *find_command(const char *name) {
    const char **names = split("help --help --version", " ");
    for (size_t i = 0; i < COUNT(commands); i++) {
        if (same(commands[i]->name, name))
            return commands[i];
        arrput(names, commands[i]->name);
    }
    error_at(NOWHERE, "unknown %s '%s'", *name == '-' ? "option" : "command", name);
    suggest(name, names, "see 'cuspec --help'");
    return NULL;
}

static bool asks_for_help(const char *word) {
    return same(word, "help") || same(word, "--help") || same(word, "-h");
}

static int help(const char *topic) {
    if (!topic || asks_for_help(topic) || same(topic, "--version")) {
        print_usage(stdout);
        return EXIT_FINE;
    }
    const Command *command = find_command(topic);
    if (command)
        print_help(command);
    return command ? EXIT_FINE : EXIT_BAD_INPUT;
}

static int dispatch(char **words) {
    if (!*words) {
        print_usage(stderr);
        return EXIT_BAD_INPUT;
    }
    if (asks_for_help(*words))
        return help(words[1]);
    if (same(*words, "--version")) {
        puts("cuspec " CUSPEC_VERSION);
        return EXIT_FINE;
    }
    const Command *command = find_command(*words);
    return command ? run(command, words + 1) : EXIT_BAD_INPUT;
}

int main(int argc, char **argv) {
    prepare_heap();
    signal(SIGXFSZ, SIG_IGN); // a size limit then fails a write as a full disk does
    return status_after_flush(dispatch(argv + (argc > 0)));
}
