/* A whole World tick, sorting and every rule included, on fish spread evenly through a cube above a
 * sea bed. The cube is sized so that each sees about 15 others, and that is counted. */
#include "bench.h"

#include "base/clock.h"
#include "base/parallel.h"

#include <stdio.h>

#define CUBIC_METRES_A_FISH 0.0298

enum {
    WARMING_TICKS = 3,
    TIMED_TICKS = 9,
    COUNTED_FISH = 200
};

static Show *cube_of_fish(int count, double side)
{
    char text[512];
    snprintf(
        text, sizeof text,
        "settle: 0\nterrain: {height: %g, relief: 0.5}\nschools: [{species: sardine, count: %d, "
        "sight: 2.5, area: {center: [0, 0, 0], size: %g}}]",
        -side / 2.0 - 0.3, count, side);
    return bench_show(text, NULL);
}

static double neighbours_in_view(const School *school)
{
    const Fish *fish = &school->now;
    float sight = school->plan->sight * school->species->length;
    float cosine = cosf(radians(school->plan->field_of_view / 2.0f));
    long seen = 0;
    for (int sample = 0; sample < COUNTED_FISH; sample++) {
        int own = (int)((long)sample * 7919 * 101 % school->count);
        for (int i = 0; i < school->count; i++) {
            vec3s offset = v3_sub(fish_vector(fish->position, i), fish_vector(fish->position, own));
            float distance = v3_length(offset);
            seen += distance < sight &&
                    v3_dot(offset, fish_vector(fish->forward, own)) > cosine * distance;
        }
    }
    return (double)seen / COUNTED_FISH;
}

typedef struct {
    double seconds;
    double neighbours;
    double bytes;
} Step;

static Step time_step(int count, double side, const Kernel *kernel, int threads)
{
    int all_threads = parallel_threads();
    parallel_set_threads(threads);
    Show *show = cube_of_fish(count, side);
    World *world = show->world;
    world->kernel = kernel;
    world_run_to(world, WARMING_TICKS);
    double times[TIMED_TICKS];
    for (int i = 0; i < TIMED_TICKS; i++) {
        double start = clock_seconds();
        world_step(world, &(Input){0});
        times[i] = clock_seconds() - start;
    }
    Step step = {bench_median(times, TIMED_TICKS), neighbours_in_view(&world->schools[0]),
                 (double)school_bytes(&world->schools[0]) / count};
    show_free(show);
    parallel_set_threads(all_threads);
    return step;
}

static void print_sizes(const Kernel *scalar)
{
    printf(
        "\n| fish | in view | bytes a fish | %s, 2 threads | a fish | scalar, 1 thread | ratio |\n"
        "|--:|--:|--:|--:|--:|--:|--:|\n",
        kernel_best()->name);
    const int counts[] = {1000, 100000, 1000000};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        double side = cbrt(counts[i] * CUBIC_METRES_A_FISH) + 0.1;
        Step fast = time_step(counts[i], side, kernel_best(), 2);
        Step plain = time_step(counts[i], side, scalar, 1);
        printf("| %d | %.1f | %.0f | %.3f ms | %.1f ns | %.2f ms | %.1f× |\n", counts[i],
               fast.neighbours, fast.bytes, 1e3 * fast.seconds, 1e9 * fast.seconds / counts[i],
               1e3 * plain.seconds, plain.seconds / fast.seconds);
    }
}

void bench_schools(void)
{
    const Kernel *kernels = NULL;
    int kernel_count = kernel_list(&kernels);
    print_sizes(&kernels[0]);

    puts("\n| 100,000 fish | 1 thread | 2 threads |\n|---|--:|--:|");
    double side = cbrt(100000 * CUBIC_METRES_A_FISH) + 0.1;
    for (int i = 0; i < kernel_count; i++) {
        printf("| %s | %.1f ms | %.1f ms |\n", kernels[i].name,
               1e3 * time_step(100000, side, &kernels[i], 1).seconds,
               1e3 * time_step(100000, side, &kernels[i], 2).seconds);
    }

    puts("\n| fish packed into 2 m | in view | 2 threads | a fish |\n|--:|--:|--:|--:|");
    for (int count = 10000; count <= 1000000; count *= 10) {
        Step step = time_step(count, 2.0, kernel_best(), 2);
        printf("| %d | %.0f | %.1f ms | %.0f ns |\n", count, step.neighbours, 1e3 * step.seconds,
               1e9 * step.seconds / count);
    }
}
