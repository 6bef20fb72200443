/* Generated geometry, and the simulation's view of it. */
#include "support.h"

#include "load/scene_file.h"
#include "shape/fish.h"
#include "shape/ground_mesh.h"

static void the_exact_sine_matches_libm(void **state)
{
    (void)state;
    for (int i = -4000; i <= 4000; i++) {
        float turns = (float)i / 1777.0f;
        assert_near(sin_turns(turns), sin(2.0 * M_PI * turns), 4e-7);
    }
}

static vec3s corner_at(const Mesh *mesh, int pose, int index)
{
    return mesh->poses[pose * mesh->vertex_count + (int)mesh->indices.items[index]].position;
}

static void the_floor_is_the_drawn_terrain(void **state)
{
    (void)state;
    Show *show =
        show_from("terrain: {shape: hills, height: 3, relief: 9, size: [40, 25], center: [7, -2]}");
    for (int chunk = 0; chunk < ground_chunk_count(&show->site->ground); chunk++) {
        vec3s center;
        Mesh mesh = ground_chunk_mesh(show->site, &show->scene, chunk, &center);
        for (int i = 0; i < mesh.levels[0].index_count; i += 3) {
            vec3s a = corner_at(&mesh, 0, i);
            vec3s b = corner_at(&mesh, 0, i + 1);
            vec3s c = corner_at(&mesh, 0, i + 2);
            vec3s point = v3_add(center, v3_mix(a, v3_mix(b, c, 0.3f), 0.6f));
            if (triangle_area(a, b, c).y > 1e-6f) {
                assert_near(ground_height(&show->site->ground, point.x, point.z), point.y, 1e-4);
            }
        }
        mesh_free(&mesh);
    }
    assert_true(isinf(ground_height(&show->site->ground, 27.1f, 0.0f)));
    show_free(show);
}

static void solids_give_true_distances(void **state)
{
    (void)state;
    Show *show = show_from("props:\n- {shape: sphere, position: [10, 0, 0], size: 2}\n"
                           "- {shape: box, size: [2, 4, 6], rotation: [90, 0, 0]}\n"
                           "- {shape: box, position: [0, 20, 0], solid: false}");
    const Solids *solids = &show->site->solids;
    Nearest nearest = solids_nearest(solids, v3(10.0f, 3.0f, 4.0f), 9.0f);
    assert_near(nearest.distance, 4, 1e-5);
    assert_near(nearest.normal.z, 0.8, 1e-5);
    /* Turned a quarter, the box reaches 3 along x and 1 along z. */
    assert_near(solids_nearest(solids, v3(-4.0f, 0.0f, 0.0f), 9.0f).distance, 1, 1e-5);
    assert_near(solids_nearest(solids, v3(0.0f, 5.0f, 5.0f), 9.0f).distance, 5, 1e-5);
    assert_near(solids_nearest(solids, v3(0.0f, 0.0f, 0.75f), 9.0f).distance, -0.25, 1e-5);
    assert_near(solids_nearest(solids, v3(0.0f, 20.0f, 0.0f), 9.0f).distance, 9, 0);
    show_free(show);
}

/* Sliding every vertex to its parent must give exactly the next level's triangles. */
static void assert_levels_nest(const Mesh *mesh)
{
    for (int level = 0; level + 1 < mesh->level_count; level++) {
        MeshLevel fine = mesh->levels[level];
        MeshLevel coarse = mesh->levels[level + 1];
        assert_true(coarse.index_count < fine.index_count && coarse.error > fine.error);
        int next = 0;
        for (int i = 0; i < fine.index_count; i += 3) {
            vec3s corners[3];
            for (int k = 0; k < 3; k++) {
                uint32_t vertex = mesh->indices.items[fine.first_index + i + k];
                SurfaceVertex surface = mesh->surfaces.items[vertex];
                corners[k] =
                    mesh->poses[surface.last_level == level ? surface.parent : vertex].position;
            }
            bool survives = !glms_vec3_eqv(corners[0], corners[1]) &&
                            !glms_vec3_eqv(corners[1], corners[2]) &&
                            !glms_vec3_eqv(corners[2], corners[0]);
            for (int k = 0; survives && k < 3; k++, next++) {
                assert_true(
                    glms_vec3_eqv(corners[k], corner_at(mesh, 0, coarse.first_index + next)));
            }
        }
        assert_int_equal(next, coarse.index_count);
    }
}

static void every_shape_fits_its_cube_and_has_nested_levels(void **state)
{
    (void)state;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        Field field = catalog_kind(shape)->carve ? catalog_field(shape, 0) : (Field){0};
        Mesh mesh = catalog_mesh(shape, 0, field.samples ? &field : NULL);
        assert_near(v3_largest(box_size(mesh.bounds)), 1, 0.2);
        assert_near(mesh.bounds.low.y, -0.5, 0.3);
        assert_true(shape == SHAPE_BOX || mesh.level_count >= 3);
        assert_levels_nest(&mesh);
        mesh_free(&mesh);
        field_free(&field);
    }
}

/* How far the vertex nearest to a place on the spine moves from side to side in one beat. */
static float sweep_at(const Mesh *mesh, float z)
{
    int nearest = 0;
    for (int i = 0; i < mesh->levels[0].index_count; i++) {
        nearest = fabsf(corner_at(mesh, 0, i).z - z) < fabsf(corner_at(mesh, 0, nearest).z - z)
                      ? i
                      : nearest;
    }
    Box swept = box_empty();
    for (int pose = 0; pose < mesh->pose_count; pose++) {
        swept = box_with(swept, corner_at(mesh, pose, nearest));
    }
    return box_size(swept).x;
}

static void fish_are_one_length_long_and_swim_with_their_tails(void **state)
{
    (void)state;
    Arena arena = {0};
    Scene table = scene_species_table(&arena);
    assert_true(table.species.count >= 8);
    for (int i = 0; i < table.species.count; i++) {
        Mesh mesh = fish_mesh(&table.species.items[i]);
        assert_near(mesh.bounds.low.z, -0.5, 0.01);
        assert_near(mesh.bounds.high.z, 0.5, 0.03);
        /* A tail sweeps about a fifth of the length, and the head far less. */
        assert_near(sweep_at(&mesh, 0.5f), 0.2, 0.02);
        assert_below(sweep_at(&mesh, -0.5f), 0.05);
        assert_levels_nest(&mesh);
        mesh_free(&mesh);
    }
    arena_free(&arena);
}

static void waves_keep_within_their_height(void **state)
{
    (void)state;
    Show *show = show_from("water: {level: 2, waves: 0.5}");
    Box heights = box_empty();
    for (int i = 0; i < 200000; i++) {
        float height = waves_height(&show->site->waves, 0.37f * (float)(i % 500),
                                    0.0011f * (float)i, 0.001 * i);
        heights = box_with(heights, v3_all(height));
    }
    assert_above(heights.low.y, 1.75);
    assert_below(heights.high.y, 2.25);
    assert_above(box_size(heights).y, 0.8 * 0.5);
    show_free(show);
}

static void scattered_things_stand_on_the_ground_in_their_area(void **state)
{
    (void)state;
    Show *show = show_from(
        "terrain: {shape: flat, height: -4}\nscatter:\n"
        "- {shape: sphere, count: 80, size: 1, clump: 9, area: {center: [20, -4, 0], size: 16}}");
    assert_int_equal(show->site->placements.count, 80);
    for (int i = 0; i < 80; i++) {
        vec3s center = show->site->placements.items[i].center;
        assert_near(center.y, -3.5, 1e-5);
        assert_near(center.x, 20, 8);
        assert_near(center.z, 0, 8);
        for (int j = 0; j < i; j++) {
            assert_above(v3_distance(center, show->site->placements.items[j].center), 0.9999);
        }
    }
    show_free(show);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_exact_sine_matches_libm),
        cmocka_unit_test(the_floor_is_the_drawn_terrain),
        cmocka_unit_test(solids_give_true_distances),
        cmocka_unit_test(every_shape_fits_its_cube_and_has_nested_levels),
        cmocka_unit_test(fish_are_one_length_long_and_swim_with_their_tails),
        cmocka_unit_test(waves_keep_within_their_height),
        cmocka_unit_test(scattered_things_stand_on_the_ground_in_their_area),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
