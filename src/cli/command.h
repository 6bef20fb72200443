/* The commands, one a file, and what they share. */
#pragma once

#include "cli/options.h"
#include "player/show.h"

/* A command's result is the program's exit status. It fills the Error unless it is done. */
typedef enum {
    STATUS_DONE,
    STATUS_FAILED,
    STATUS_WRONG_CALL
} Status;

typedef struct {
    const char *name;
    const char *usage; /* what follows the name */
    const char *summary;
    const char *example;
    unsigned groups;     /* of options */
    const char *operand; /* what it must be given, or NULL if it may go without */
    Status (*run)(const Options *options, Error *error);
} Command;

extern const Command COMMAND_PLAY;
extern const Command COMMAND_RENDER;
extern const Command COMMAND_SIMULATE;
extern const Command COMMAND_CHECK;
extern const Command COMMAND_NEW;
extern const Command COMMAND_SPECIES;
extern const Command COMMAND_KEYS;

/* Loads a scene with the options' changes, and starts it. `seed: random` becomes `random_seed`. */
Show *command_show(const char *name, const Options *options, uint32_t random_seed, Error *error);

/* Fails where view options contradict each other. */
bool command_check_view(const Options *options, Error *error);

/* The size is still as the user gave it; see lens_complete_size(). */
Lens command_lens(const Options *options, const Scene *scene);

Renderer *command_renderer(Show *show, const Options *options, Error *error);
