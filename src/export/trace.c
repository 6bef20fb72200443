#include "export/trace.h"

#include <inttypes.h>

static void write_text(FILE *file, const char *text)
{
    fputc('"', file);
    for (const unsigned char *letter = (const unsigned char *)text; *letter; letter++) {
        if (*letter == '"' || *letter == '\\' || *letter < ' ') {
            fprintf(file, "\\u%04x", *letter);
        } else {
            fputc(*letter, file);
        }
    }
    fputc('"', file);
}

/* Adding zero turns -0 into 0. */
static void write_vector(FILE *file, const char *key, vec3s vector)
{
    fprintf(file, ", \"%s\": [%.9g, %.9g, %.9g]", key, vector.x + 0.0f, vector.y + 0.0f,
            vector.z + 0.0f);
}

/* null where there is no terrain. */
static void write_floor(FILE *file, const World *world, vec3s position)
{
    float floor = ground_height(&world->site->ground, position.x, position.z);
    if (isfinite(floor)) {
        fprintf(file, ", \"floor\": %.9g", floor);
    } else {
        fputs(", \"floor\": null", file);
    }
}

static void write_viewer(FILE *file, const World *world)
{
    static const char *const STATES[] = {
        [VIEWER_FIXED] = "fixed", [VIEWER_SWIM] = "diving", [VIEWER_FLY] = "flying"};
    const Viewer *viewer = &world->viewer;
    Basis head = basis_from_angles(viewer->heading, viewer->pitch, 0.0f);
    fprintf(file, "\"viewer\": {\"position\": [%.17g, %.17g, %.17g]", viewer->position[0],
            viewer->position[1], viewer->position[2]);
    write_vector(file, "forward", v3_scale(head.back, -1.0f));
    write_vector(file, "up", head.up);
    fprintf(file, ", \"state\": \"%s\"", STATES[world->scene->viewer.mode]);
    write_floor(file, world, viewer_position(viewer, 1.0f));
    fprintf(file, ", \"speed\": %.17g, \"progress\": 0}", viewer_speed(viewer));
}

/* In the order of their ids, which run on from one school to the next. */
static void write_school(FILE *file, const World *world, const School *school, int first_id)
{
    int *places = NEW(int, school->count);
    for (int i = 0; i < school->count; i++) {
        places[(int)school->now.id[i]] = i;
    }
    for (int id = 0; id < school->count; id++) {
        vec3s position = fish_vector(school->now.position, places[id]);
        fprintf(file, "%s{\"id\": %d, \"kind\": ", first_id + id ? ", " : "", first_id + id);
        write_text(file, school->species->name.text);
        write_vector(file, "position", position);
        write_vector(file, "forward", fish_vector(school->now.forward, places[id]));
        fprintf(file, ", \"length\": %.7g", school->species->length);
        write_floor(file, world, position);
        fputc('}', file);
    }
    free(places);
}

void trace_write(FILE *file, const World *world, bool with_agents)
{
    fprintf(file, "{\"time\": %.17g, \"hash\": \"%016" PRIx64 "\", ",
            (double)world->tick / TICKS_PER_SECOND, world_hash(world));
    write_viewer(file, world);
    fputs(", \"events\": []", file);
    if (with_agents) {
        fputs(", \"agents\": [", file);
        for (int i = 0, first_id = 0; i < world->school_count; i++) {
            write_school(file, world, &world->schools[i], first_id);
            first_id += world->schools[i].count;
        }
        fputc(']', file);
    }
    fputs("}\n", file);
}
