#include "base/clock.h"
#include "cli/command.h"
#include "platform/platform.h"

#include <sys/stat.h>

#define DEFAULT_WORLD "deep-sea"
#define DEGREES_A_PIXEL 0.15f
#define KEY_TURN_RATE 50.0f /* degrees a second */
#define LONGEST_FRAME                                                                              \
    0.25 /* seconds; on a slower machine the world slows rather than spiralling                    \
          */
#define WATCH_SECONDS 0.25

enum {
    WINDOW_WIDTH = 1280,
    DOME_WINDOW_WIDTH = 900
};

typedef struct {
    const Options *options;
    const char *name;
    uint32_t random_seed;
    Window *window;
    Show *show;
    Renderer *renderer;
    float heading; /* the head's, fresher than the World's */
    float pitch;
    struct timespec saved; /* when the scene's file last changed */
    double watched;
} Playing;

static struct timespec change_time(const char *name)
{
    struct stat status;
    return stat(name, &status) == 0 ? status.st_ctim : (struct timespec){0};
}

static bool same_start(const ViewerStart *a, const ViewerStart *b)
{
    return glms_vec3_eqv(a->position, b->position) && a->heading == b->heading &&
           a->pitch == b->pitch;
}

/* Swaps in a new show, and takes it over. The viewer stays put unless the scene has moved it. */
static bool adopt(Playing *playing, Show *show, Error *error)
{
    Renderer *renderer = command_renderer(show, playing->options, error);
    if (!renderer) {
        show_free(show);
        return false;
    }
    show_advance(show, option_or(playing->options->time, 0.0), &(Input){0});
    if (playing->show && same_start(&playing->show->scene.viewer, &show->scene.viewer)) {
        show->world->viewer = playing->show->world->viewer;
    }
    renderer_free(playing->renderer);
    show_free(playing->show);
    playing->show = show;
    playing->renderer = renderer;
    playing->heading = show->world->viewer.heading;
    playing->pitch = show->world->viewer.pitch;
    return true;
}

/* A mistake in the saved file is reported, and the last good world plays on. */
static void reload_if_saved(Playing *playing)
{
    if (clock_seconds() < playing->watched + WATCH_SECONDS) {
        return;
    }
    playing->watched = clock_seconds();
    struct timespec saved = change_time(playing->name);
    if (saved.tv_sec == 0 ||
        (saved.tv_sec == playing->saved.tv_sec && saved.tv_nsec == playing->saved.tv_nsec)) {
        return;
    }
    playing->saved = saved;
    Error error;
    Show *show = command_show(playing->name, playing->options, playing->random_seed, &error);
    if (show && adopt(playing, show, &error)) {
        fprintf(stderr, "Reloaded %s\n", playing->name);
    } else {
        fprintf(stderr, "%s\n", error.text);
    }
}

static Input steer(Playing *playing, const Controls *controls, float seconds)
{
    float turn = KEY_TURN_RATE * seconds;
    playing->heading += controls->drag[0] * DEGREES_A_PIXEL + controls->turn[0] * turn;
    playing->heading = remainderf(playing->heading, 360.0f);
    playing->pitch += controls->drag[1] * DEGREES_A_PIXEL + controls->turn[1] * turn;
    playing->pitch = clampf(playing->pitch, -90.0f, 90.0f);
    return (Input){true, playing->heading, playing->pitch,
                   v3(controls->move[0], controls->move[1], controls->move[2])};
}

/* The picture is the window's size, pixel for pixel, unless --size set a full screen's. */
static Lens window_lens(const Playing *playing, const Controls *controls)
{
    Lens lens = command_lens(playing->options, &playing->show->scene);
    if (!playing->options->fullscreen || lens.width == 0) {
        lens.width = maxi(controls->width, 1);
        lens.height = maxi(controls->height / (lens.stereo ? 2 : 1), 1);
    }
    lens_complete_size(&lens);
    return lens;
}

static bool play_until_quit(Playing *playing, Error *error)
{
    double last = clock_seconds();
    for (Controls controls = window_poll(playing->window); !controls.quits;
         controls = window_poll(playing->window)) {
        reload_if_saved(playing);
        double now = clock_seconds();
        double seconds = fmin(now - last, LONGEST_FRAME);
        last = now;
        Input input = steer(playing, &controls, (float)seconds);
        show_advance(playing->show, playing->show->seconds + seconds, &input);
        Frame *frame = show_frame(playing->show);
        frame->head = basis_from_angles(playing->heading, playing->pitch, 0.0f);
        Lens lens = window_lens(playing, &controls);
        if (!renderer_draw(playing->renderer, frame, &lens, error)) {
            return false;
        }
        renderer_present(playing->renderer, 0, controls.width, controls.height);
        window_swap(playing->window);
    }
    return true;
}

static Window *open_window(const Options *options, const Scene *scene, Error *error)
{
    Lens lens = command_lens(options, scene);
    if (lens.width == 0) {
        lens.width =
            (lens.kind == LENS_DOME ? DOME_WINDOW_WIDTH : WINDOW_WIDTH) / (lens.stereo ? 2 : 1);
    }
    lens_complete_size(&lens);
    char title[256];
    snprintf(title, sizeof title, "%.200s - Snell", scene->title);
    return window_open((WindowOptions){title, lens.width, lens_output_height(&lens),
                                       options->fullscreen, (int)option_or(options->display, 0.0)},
                       error);
}

static Status play(const Options *options, Error *error)
{
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    Playing playing = {
        .options = options,
        .name = options->operand ? options->operand : DEFAULT_WORLD,
        .random_seed = (uint32_t)hash_mix((uint64_t)now.tv_sec, (uint64_t)now.tv_nsec),
    };
    playing.saved = change_time(playing.name);
    Show *show = command_show(playing.name, options, playing.random_seed, error);
    playing.window = show ? open_window(options, &show->scene, error) : NULL;
    if (!playing.window) {
        show_free(show);
        return STATUS_FAILED;
    }
    bool ok = adopt(&playing, show, error) && play_until_quit(&playing, error);
    renderer_free(playing.renderer);
    show_free(playing.show);
    window_close(playing.window);
    return ok ? STATUS_DONE : STATUS_FAILED;
}

const Command COMMAND_PLAY = {
    .name = "play",
    .usage =
        "[SCENE] [options]\n\n"
        "Drag the mouse or use the arrow keys to look. W, A, S, D move, Q and E sink and rise,\n"
        "and Shift hurries. F11 fills the display, and Escape leaves.",
    .summary = "Plays a scene in a window, and reloads it when its file is saved.",
    .example = "snell play deep-sea --view dome --tilt 30 --fullscreen",
    .groups = GROUP_PLAY | GROUP_TIME | GROUP_VIEW | GROUP_SCENE,
    .run = play,
};
