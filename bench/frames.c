/* Whole dome frames, a thirtieth of a second apart: the tick, the posing and each pass. The GPU is
 * waited for after each pass, so nothing overlaps. */
#include "bench.h"

#include "base/clock.h"
#include "render/renderer.h"

#include <stdio.h>

#define MANY_FISH "schools.0.count=100000"

enum {
    MOST_FRAMES = 21,
    COLUMN_WORLD = PASS_COUNT,
    COLUMN_TOTAL,
    COLUMNS
};

typedef struct {
    const char *world;
    const char *set;
    int size;
    RenderOptions options;
} Case;

static void print_heading(const char *title)
{
    printf("\n| %s, ms | frame | tick and posing |", title);
    for (int pass = 0; pass < PASS_COUNT; pass++) {
        printf(" %s |", PASS_NAMES[pass]);
    }
    printf(" triangles |\n|---|");
    for (int column = 0; column <= COLUMNS; column++) {
        printf("--:|");
    }
    putchar('\n');
}

static void print_row(Case test, double times[COLUMNS][MOST_FRAMES], int frames, long triangles)
{
    printf("| %s%s, %d²", test.world, test.set ? " with 100,000 sardines" : "", test.size);
    if (test.options.quality == QUALITY_FILM) {
        printf(", %d sample%s", test.options.samples, test.options.samples > 1 ? "s" : "");
    }
    printf("%s | %.1f | %.1f |", test.options.quality == QUALITY_LOW ? ", low" : "",
           1e3 * bench_median(times[COLUMN_TOTAL], frames),
           1e3 * bench_median(times[COLUMN_WORLD], frames));
    for (int pass = 0; pass < PASS_COUNT; pass++) {
        printf(" %.1f |", 1e3 * bench_median(times[pass], frames));
    }
    printf(" %ld |\n", triangles);
}

static void time_frames(Case test)
{
    Error error;
    Show *show = bench_show(test.world, test.set);
    test.options.profile = true;
    Renderer *renderer =
        renderer_create(&show->scene, show->site, show_stock(show), test.options, &error);
    bench_require(renderer, &error);
    Lens lens = {LENS_DOME, test.size, test.size, .aperture = 180.0f,
                 .tilt = show->scene.dome.tilt};
    int frames = bench_is_software() || test.options.samples > 1 ? 3 : MOST_FRAMES;
    double times[COLUMNS][MOST_FRAMES];
    /* Two frames before the first compile the shaders and choose the size of tiles. */
    for (int frame = -2; frame < frames; frame++) {
        double start = clock_seconds();
        show_advance(show, (frame + 3.0) / TICKS_PER_SECOND, &(Input){0});
        const Frame *posed = show_frame(show);
        times[COLUMN_WORLD][maxi(frame, 0)] = clock_seconds() - start;
        bench_require(renderer_draw(renderer, posed, &lens, &error), &error);
        times[COLUMN_TOTAL][maxi(frame, 0)] = clock_seconds() - start;
        for (int pass = 0; pass < PASS_COUNT; pass++) {
            times[pass][maxi(frame, 0)] = renderer_figures(renderer).seconds[pass];
        }
    }
    print_row(test, times, frames, renderer_figures(renderer).triangles);
    renderer_free(renderer);
    show_free(show);
}

void bench_frames(void)
{
    int size = bench_is_software() ? 1024 : 2048;
    const RenderOptions live = {.quality = QUALITY_LIVE};
    print_heading("live dome");
    time_frames((Case){"deep-sea", NULL, size, live});
    time_frames((Case){"deep-sea", NULL, size, {.quality = QUALITY_LOW}});
    time_frames((Case){"deep-sea", MANY_FISH, size, live});
    time_frames((Case){"fish-tank", NULL, size, live});
    time_frames((Case){"koi-pond", NULL, size, live});
}

void bench_film(void)
{
    int size = bench_is_software() ? 1024 : 4096;
    const RenderOptions one = {.quality = QUALITY_FILM, .samples = 1};
    print_heading("film dome");
    time_frames((Case){"koi-pond", NULL, size, one});
    time_frames((Case){"deep-sea", NULL, size, one});
    time_frames((Case){"deep-sea", MANY_FISH, size, one});
    if (!bench_is_software()) {
        const RenderOptions usual = {.quality = QUALITY_FILM, .samples = FILM_SAMPLES};
        time_frames((Case){"koi-pond", NULL, size, usual});
        time_frames((Case){"deep-sea", NULL, size, usual});
    }
}
