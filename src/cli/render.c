#include "cli/command.h"
#include "export/output.h"
#include "export/still.h"
#include "platform/platform.h"

static bool draw_and_write(Show *show, const Options *options, Error *error)
{
    Lens lens = command_lens(options, &show->scene);
    lens_complete_size(&lens);
    show_advance(show, option_or(options->time, 0.0), &(Input){0});
    Renderer *renderer = command_renderer(show, options, error);
    int height = lens_output_height(&lens);
    uint8_t *pixels = NEW(uint8_t, 4 * (size_t)lens.width * (size_t)height);
    bool ok = renderer && renderer_draw(renderer, show_frame(show), &lens, error) &&
              renderer_read(renderer, pixels, error) &&
              still_write((Still){lens.width, height, pixels}, options->output, error);
    free(pixels);
    renderer_free(renderer);
    return ok;
}

static Status render(const Options *options, Error *error)
{
    if (!options->output || !still_knows_format(options->output)) {
        error_set(error, "render needs -o and a name that ends in .png or .jpg");
        return STATUS_WRONG_CALL;
    }
    Show *show = command_show(options->operand, options, 1, error);
    Headless *headless = show && output_probe(options->output, error) ? headless_open(error) : NULL;
    bool ok = headless && draw_and_write(show, options, error);
    headless_close(headless);
    show_free(show);
    return ok ? STATUS_DONE : STATUS_FAILED;
}

const Command COMMAND_RENDER = {
    .name = "render",
    .usage = "SCENE -o FILE [options]",
    .summary = "Writes a picture of a scene. Needs no display.",
    .example = "snell render deep-sea --view dome --size 2048 -o dome.png",
    .groups = GROUP_RENDER | GROUP_TIME | GROUP_VIEW | GROUP_SCENE,
    .operand = "a scene",
    .run = render,
};
