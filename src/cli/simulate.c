#include "cli/command.h"
#include "export/trace.h"

/* Lines fall on the first tick at or after each multiple of `every`. */
static void print_trace(World *world, double seconds, double every, bool with_agents)
{
    every = fmax(every, 1.0 / TICKS_PER_SECOND);
    int64_t last_tick = world_tick_at(seconds);
    for (int64_t line = 0; world_tick_at((double)line * every) <= last_tick && !ferror(stdout);
         line++) {
        world_run_to(world, world_tick_at((double)line * every));
        trace_write(stdout, world, with_agents);
    }
}

static Status simulate(const Options *options, Error *error)
{
    if (isnan(options->seconds)) {
        error_set(error, "simulate needs --seconds, as in: %s", COMMAND_SIMULATE.example);
        return STATUS_WRONG_CALL;
    }
    Show *show = command_show(options->operand, options, 1, error);
    if (!show) {
        return STATUS_FAILED;
    }
    print_trace(show->world, options->seconds, option_or(options->every, 1.0), options->agents);
    show_free(show);
    return STATUS_DONE;
}

const Command COMMAND_SIMULATE = {
    .name = "simulate",
    .usage = "SCENE --seconds S [options]",
    .summary = "Prints a world's state as lines of JSON. Needs no graphics.",
    .example = "snell simulate fish-tank --seconds 10 --agents",
    .groups = GROUP_SIMULATE | GROUP_SCENE,
    .operand = "a scene",
    .run = simulate,
};
