#include "cli/command.h"
#include "load/scene_file.h"

static Status list_species(const Options *options, Error *error)
{
    (void)options;
    (void)error;
    Arena arena = {0};
    Scene table = scene_species_table(&arena);
    for (int i = 0; i < table.species.count; i++) {
        const Species *species = &table.species.items[i];
        printf("%-22s %5.2f m  %s\n", species->name.text, species->length, species->latin);
    }
    arena_free(&arena);
    return STATUS_DONE;
}

const Command COMMAND_SPECIES = {
    .name = "species",
    .usage = "",
    .summary = "Lists the built-in species.",
    .example = "snell species",
    .run = list_species,
};
