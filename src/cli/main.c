#include "base/parallel.h"
#include "base/words.h"
#include "cli/command.h"
#include "load/scene_file.h"

#include <errno.h>
#include <string.h>

static const Command *const COMMANDS[] = {&COMMAND_PLAY,  &COMMAND_RENDER, &COMMAND_SIMULATE,
                                          &COMMAND_CHECK, &COMMAND_NEW,    &COMMAND_SPECIES,
                                          &COMMAND_KEYS};

static void describe_program(FILE *file)
{
    fputs("Snell plays living worlds in domes and on desktops, and renders them.\n\n"
          "usage: snell COMMAND ...\n\n",
          file);
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        fprintf(file, "  %-10s %s\n", COMMANDS[i]->name, COMMANDS[i]->summary);
    }
    fputs("\nA SCENE is a YAML file or a built-in world:", file);
    Arena arena = {0};
    for (const char *const *name = scene_built_in_names(&arena); *name; name++) {
        fprintf(file, " %s", *name);
    }
    arena_free(&arena);
    fputs("\n`snell COMMAND --help` lists a command's options.\n", file);
}

static void describe_command(const Command *command)
{
    printf("usage: snell %s %s\n\n%s\n\n", command->name, command->usage, command->summary);
    options_describe(stdout, command->groups);
    printf("%sexample: %s\n", command->groups ? "\n" : "", command->example);
}

static const Command *find_command(const char *name, Error *error)
{
    const char *names[COUNT_OF(COMMANDS) + 1] = {0};
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        names[i] = COMMANDS[i]->name;
    }
    int found = words_find(name, names);
    if (found < 0) {
        error_set(error, "unknown command \"%s\"", name);
        words_suggest(error, name, names);
        return NULL;
    }
    return COMMANDS[found];
}

static Status run_command(const Command *command, const Options *options, Error *error)
{
    if (options->help) {
        describe_command(command);
        return STATUS_DONE;
    }
    if (command->operand && !options->operand) {
        error_set(error, "%s needs %s, as in: %s", command->name, command->operand,
                  command->example);
        return STATUS_WRONG_CALL;
    }
    if (!command_check_view(options, error)) {
        return STATUS_WRONG_CALL;
    }
    if (!isnan(options->threads)) {
        parallel_set_threads((int)options->threads);
    }
    return command->run(options, error);
}

static Status run(int count, char **arguments, Error *error)
{
    if (strcmp(arguments[0], "--help") == 0 || strcmp(arguments[0], "-h") == 0 ||
        strcmp(arguments[0], "help") == 0) {
        describe_program(stdout);
        return STATUS_DONE;
    }
    if (strcmp(arguments[0], "--version") == 0) {
        puts("snell " SNELL_VERSION);
        return STATUS_DONE;
    }
    const Command *command = find_command(arguments[0], error);
    if (!command) {
        return STATUS_WRONG_CALL;
    }
    Options options;
    Status status = STATUS_WRONG_CALL;
    if (options_parse(&options, command->name, command->groups, count - 1, arguments + 1, error)) {
        status = run_command(command, &options, error);
    }
    options_free(&options);
    return status;
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        describe_program(stderr);
        return STATUS_WRONG_CALL;
    }
    Error error = {""};
    Status status = run(argc - 1, argv + 1, &error);
    if (status == STATUS_DONE && (fflush(stdout) != 0 || ferror(stdout))) {
        error_set(&error, "cannot write the output: %s", strerror(errno));
        status = STATUS_FAILED;
    }
    if (status != STATUS_DONE) {
        fprintf(stderr, "%s%s\n", status == STATUS_WRONG_CALL ? "snell: " : "", error.text);
    }
    return (int)status;
}
