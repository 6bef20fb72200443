#include "sim/viewer.h"

#include "sim/tick.h"

#define EASING 0.15f    /* the share of the way to the wanted velocity that one tick goes */
#define CLEARANCE 0.2f  /* metres kept from the ground, solids and the water's bounds */
#define MOST_STRIDES 64 /* a fast move is made in strides, so as not to jump a thin wall */

Viewer viewer_create(const ViewerStart *start)
{
    Viewer viewer = {.heading = start->heading, .pitch = start->pitch};
    for (int axis = 0; axis < 3; axis++) {
        viewer.position[axis] = start->position.raw[axis];
        viewer.previous[axis] = start->position.raw[axis];
    }
    return viewer;
}

vec3s viewer_position(const Viewer *viewer, float blend)
{
    vec3s position;
    for (int axis = 0; axis < 3; axis++) {
        double travel = viewer->position[axis] - viewer->previous[axis];
        position.raw[axis] = (float)(viewer->position[axis] - travel * (1.0 - blend));
    }
    return position;
}

double viewer_speed(const Viewer *viewer)
{
    double sum = 0.0;
    for (int axis = 0; axis < 3; axis++) {
        double travel = viewer->position[axis] - viewer->previous[axis];
        sum += travel * travel;
    }
    return sqrt(sum) * TICKS_PER_SECOND;
}

static void shift(Viewer *viewer, vec3s offset)
{
    for (int axis = 0; axis < 3; axis++) {
        viewer->position[axis] += offset.raw[axis];
    }
}

/* The nearest place to `wanted` where the eye may be, having come from `from`. */
static vec3s allowed_place(vec3s from, vec3s wanted, const Scene *scene, const Site *site)
{
    Nearest solid = solids_nearest(&site->solids, wanted, CLEARANCE);
    wanted = v3_step(wanted, solid.normal, minf(CLEARANCE - solid.distance, CLEARANCE));
    Box water = scene_water_box(scene);
    if (scene->viewer.mode == VIEWER_SWIM && box_holds(water, from)) {
        water.high.y -= site->waves.amplitude;
        wanted = box_clamp(box_with(box_grown(water, -CLEARANCE), from), wanted);
    }
    wanted.y = maxf(wanted.y, ground_height(&site->ground, wanted.x, wanted.z) + CLEARANCE);
    return wanted;
}

static void travel(Viewer *viewer, const Scene *scene, const Site *site)
{
    vec3s move = v3_scale(viewer->velocity, TICK_SECONDS);
    int strides = mini(1 + (int)(2.0f * v3_length(move) / CLEARANCE), MOST_STRIDES);
    for (int i = 0; i < strides; i++) {
        vec3s from = viewer_position(viewer, 1.0f);
        shift(viewer, v3_scale(move, 1.0f / (float)strides));
        vec3s wanted = viewer_position(viewer, 1.0f);
        shift(viewer, v3_sub(allowed_place(from, wanted, scene, site), wanted));
    }
}

void viewer_step(Viewer *viewer, const Input *input, const Scene *scene, const Site *site)
{
    for (int axis = 0; axis < 3; axis++) {
        viewer->previous[axis] = viewer->position[axis];
    }
    if (input->looks) {
        viewer->heading = input->heading;
        viewer->pitch = input->pitch;
    }
    if (scene->viewer.mode == VIEWER_FIXED) {
        return;
    }
    Basis gaze = basis_from_angles(viewer->heading, viewer->pitch, 0.0f);
    vec3s wanted = basis_to_world(&gaze, v3(input->move.x, 0.0f, -input->move.z));
    wanted = v3_scale(v3_step(wanted, V3_UP, input->move.y), scene->viewer.speed);
    viewer->velocity = v3_mix(viewer->velocity, wanted, EASING);
    if (v3_length(viewer->velocity) < 1e-3f * scene->viewer.speed) {
        viewer->velocity = v3_all(0.0f);
        return;
    }
    travel(viewer, scene, site);
}
