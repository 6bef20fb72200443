#include "cli/command.h"

#include "load/scene_file.h"

Show *command_show(const char *name, const Options *options, uint32_t random_seed, Error *error)
{
    Scene scene;
    if (!scene_load(name, (SceneChanges){options->sets.items, options->sets.count}, &scene,
                    error)) {
        return NULL;
    }
    if (!isnan(options->seed)) {
        scene.seed = (Seed){.value = (uint32_t)options->seed};
    } else if (scene.seed.is_random) {
        scene.seed.value = random_seed;
    }
    return show_create(scene, error);
}

static int lens_kind(const Options *options)
{
    return options->view < 0 ? LENS_FLAT : options->view;
}

bool command_check_view(const Options *options, Error *error)
{
    int kind = lens_kind(options);
    const struct {
        bool is_given;
        bool is_allowed;
        const char *message;
    } rules[] = {
        {!isnan(options->fov), kind == LENS_FLAT,
         "--fov is for --view flat; a dome has --aperture"},
        {!isnan(options->aperture), kind == LENS_DOME, "--aperture needs --view dome"},
        {!isnan(options->tilt), kind == LENS_DOME, "--tilt needs --view dome"},
        {options->truncate >= 0, kind == LENS_DOME, "--truncate needs --view dome"},
        {options->stereo, kind != LENS_FLAT, "--stereo needs --view dome or --view 360"},
        {!isnan(options->samples), options->quality == QUALITY_FILM,
         "--samples needs --quality film"},
    };
    for (int i = 0; i < COUNT_OF(rules); i++) {
        if (rules[i].is_given && !rules[i].is_allowed) {
            return error_set(error, "%s", rules[i].message);
        }
    }
    return true;
}

Lens command_lens(const Options *options, const Scene *scene)
{
    return (Lens){
        .kind = lens_kind(options),
        .width = options->size.width,
        .height = options->size.height,
        .fov = (float)option_or(options->fov, 90.0),
        .aperture = (float)option_or(options->aperture, 180.0),
        .tilt = (float)option_or(options->tilt, scene->dome.tilt),
        .truncation = options->truncate + 1,
        .flips = options->flip + 1,
        .stereo = options->stereo,
    };
}

Renderer *command_renderer(Show *show, const Options *options, Error *error)
{
    RenderOptions render = {
        .quality = options->quality < 0 ? QUALITY_LIVE : options->quality,
        .samples = (int)option_or(options->samples, 0.0),
        .no_compute = options->tracer > 0,
    };
    return renderer_create(&show->scene, show->site, show_stock(show), render, error);
}
