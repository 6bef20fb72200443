/* The tracer alone: one ray for each pixel of a 1024² view, with no shading. */
#include "bench.h"

#include "render/cast.h"

#include <stdio.h>

enum {
    RAYS = CAST_ROW * CAST_ROW,
    CASTS = 7
};

static CastRay *view_rays(const Show *show, const Frame *frame)
{
    Lens lens = {LENS_DOME, CAST_ROW, CAST_ROW, .aperture = 127.0f, .tilt = show->scene.dome.tilt};
    LensPlane plane = lens_plane(&lens);
    Basis basis = lens_basis(&lens, &frame->head);
    CastRay *rays = NEW(CastRay, RAYS);
    for (int row = 0; row < CAST_ROW; row++) {
        for (int column = 0; column < CAST_ROW; column++) {
            vec3s ray = lens_ray(lens.kind, (float)column * plane.scale.x + plane.offset.x,
                                 (float)row * plane.scale.y + plane.offset.y);
            rays[row * CAST_ROW + column] =
                (CastRay){frame->eye, 1e6f, basis_to_world(&basis, ray)};
        }
    }
    return rays;
}

static double time_rays(const char *label, const char *world, const char *set)
{
    Error error;
    Show *show = bench_show(world, set);
    Renderer *renderer = renderer_create(&show->scene, show->site, show_stock(show),
                                         (RenderOptions){.profile = true}, &error);
    bench_require(renderer, &error);
    const Frame *frame = show_frame(show);
    CastRay *rays = view_rays(show, frame);
    CastHit *hits = NEW(CastHit, RAYS);
    double building[CASTS];
    double walking[CASTS];
    for (int i = 0; i < CASTS; i++) {
        bench_require(renderer_cast(renderer, frame, rays, RAYS, hits, &error), &error);
        building[i] = renderer_figures(renderer).seconds[PASS_HIERARCHY];
        walking[i] = renderer_figures(renderer).seconds[PASS_PICTURE];
    }
    int on_fish = 0;
    for (int i = 0; i < RAYS; i++) {
        on_fish += hits[i].model >= 0 && hits[i].model < show->scene.species.count;
    }
    double seconds = bench_median(walking, CASTS);
    printf("| %s | %.0f%% | %.2f ms | %.2f ms | %.1f |\n", label, 100.0 * on_fish / RAYS,
           1e3 * bench_median(building, CASTS), 1e3 * seconds, 1e-6 * RAYS / seconds);
    free(rays);
    free(hits);
    renderer_free(renderer);
    show_free(show);
    return seconds;
}

void bench_rays(void)
{
    puts("\n| 1024² rays | end on a fish | rebuild | traversal | million rays a second "
         "|\n|---|--:|--:|--:|--:|");
    time_rays("koi-pond, 60 koi", "koi-pond", NULL);
    double few = time_rays("deep-sea, 10,000 sardines", "deep-sea", "schools.0.count=10000");
    double many = time_rays("deep-sea, 100,000 sardines", "deep-sea", "schools.0.count=100000");
    printf("\nTen times the fish take %.2f times the traversal.\n", many / few);
}
