#include "bench.h"

#include "base/parallel.h"
#include "base/words.h"
#include "load/scene_file.h"
#include "platform/platform.h"
#include "render/renderer.h"

#include <stdio.h>
#include <string.h>

void bench_require(bool ok, const Error *error)
{
    if (!ok) {
        fprintf(stderr, "%s\n", error->text);
        exit(1);
    }
}

Show *bench_show(const char *name_or_text, const char *set)
{
    Scene scene;
    Error error;
    SceneChanges changes = {&set, set != NULL};
    SceneText text = {"benchmark", name_or_text, strlen(name_or_text)};
    bench_require(strchr(name_or_text, ':') ? scene_parse(text, changes, &scene, &error)
                                            : scene_load(name_or_text, changes, &scene, &error),
                  &error);
    Show *show = show_create(scene, &error);
    bench_require(show, &error);
    show_advance(show, 0.0, &(Input){0});
    return show;
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double bench_median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare_doubles);
    return values[count / 2];
}

bool bench_is_software(void)
{
    return strstr(renderer_driver_name(), "llvmpipe");
}

int main(int argc, char **argv)
{
    static const char *const NAMES[] = {"schools", "launch", "frames", "rays", "film", NULL};
    static void (*const PARTS[])(void) = {bench_schools, bench_launch, bench_frames, bench_rays,
                                          bench_film};
    Error error;
    unsigned chosen = argc > 1 ? 0 : ~0u;
    for (int i = 1; i < argc; i++) {
        int part = words_find(argv[i], NAMES);
        error_set(&error, "unknown benchmark \"%s\"", argv[i]);
        bench_require(part >= 0 || words_suggest(&error, argv[i], NAMES), &error);
        chosen |= 1u << (unsigned)part;
    }
    Headless *headless = headless_open(&error);
    bench_require(headless, &error);
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("%d threads; %s\n", parallel_threads(), renderer_driver_name());
    for (int part = 0; part < COUNT_OF(PARTS); part++) {
        if (chosen >> part & 1) {
            PARTS[part]();
        }
    }
    headless_close(headless);
    return 0;
}
