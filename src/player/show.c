#include "player/show.h"

#include "player/crowds.h"

Show *show_create(Scene scene, Error *error)
{
    Show *show = NEW(Show, 1);
    show->scene = scene;
    show->site = site_create(&show->scene);
    show->world = world_create(&show->scene, show->site, error);
    if (!show->world) {
        show_free(show);
        return NULL;
    }
    return show;
}

const Stock *show_stock(Show *show)
{
    if (!show->stock) {
        show->stock = stock_create(&show->scene, show->site);
    }
    return show->stock;
}

void show_advance(Show *show, double seconds, const Input *input)
{
    world_run_to(show->world, 0);
    while (show->world->tick < world_tick_at(seconds)) {
        world_step(show->world, input);
    }
    show->seconds = seconds;
}

Frame *show_frame(Show *show)
{
    const World *world = show->world;
    const Stock *stock = show_stock(show);
    float blend = saturate((float)(show->seconds * TICKS_PER_SECOND - (double)(world->tick - 1)));
    Frame *frame = &show->frame;
    frame->seconds = show->seconds;
    frame->eye = viewer_position(&world->viewer, blend);
    frame->head = basis_from_angles(world->viewer.heading, world->viewer.pitch, 0.0f);
    frame->moving.instances.count = 0;
    frame->moving.batches.count = 0;
    for (int i = 0; i < world->school_count; i++) {
        crowds_add_school(frame, &world->schools[i], blend);
    }
    crowds_add_floating(frame, &stock->floating, &show->site->waves);
    crowds_add_specks(frame, &show->scene, stock->speck_model);
    return frame;
}

void show_free(Show *show)
{
    if (!show) {
        return;
    }
    crowd_free(&show->frame.moving);
    stock_free(show->stock);
    world_free(show->world);
    site_free(show->site);
    scene_free(&show->scene);
    free(show);
}
