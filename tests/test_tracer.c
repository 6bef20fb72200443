/* The tracer against Embree, on the koi pond's own triangles. */
#include "stage.h"

#include "render/cast.h"

#include <embree3/rtcore.h>
#include <string.h>

enum {
    RAYS = 96 * CAST_ROW
};

/* The mesh as mesh.h and instance.h define it: between two poses, then bent. */
static RTCScene posed_mesh(RTCDevice device, const Mesh *mesh, double phase, double bend)
{
    RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    vec3s *points = rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                            sizeof(vec3s), (size_t)mesh->vertex_count);
    double place = fmod(phase, 1.0) * mesh->pose_count;
    const PosedVertex *before = &mesh->poses[(int)place * mesh->vertex_count];
    const PosedVertex *after =
        &mesh->poses[((int)place + 1) % mesh->pose_count * mesh->vertex_count];
    for (int i = 0; i < mesh->vertex_count; i++) {
        points[i] = v3_mix(before[i].position, after[i].position, (float)fmod(place, 1.0));
        points[i].x += (float)bend * square(points[i].z);
    }
    rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                               mesh->indices.items, 0, 3 * sizeof(uint32_t),
                               (size_t)mesh->levels[0].index_count / 3);
    rtcCommitGeometry(geometry);
    RTCScene scene = rtcNewScene(device);
    rtcSetSceneFlags(scene, RTC_SCENE_FLAG_ROBUST);
    rtcAttachGeometry(scene, geometry);
    rtcReleaseGeometry(geometry);
    rtcCommitScene(scene);
    return scene;
}

/* Row by row: the quaternion's matrix times the scale, then the position. */
static void matrix_of(const Instance *instance, float matrix[12])
{
    double x = instance->rotation[0];
    double y = instance->rotation[1];
    double z = instance->rotation[2];
    double w = instance->rotation[3];
    double s = 2.0 / (x * x + y * y + z * z + w * w);
    const double turn[9] = {
        1 - s * (y * y + z * z), s * (x * y - z * w),     s * (x * z + y * w),
        s * (x * y + z * w),     1 - s * (x * x + z * z), s * (y * z - x * w),
        s * (x * z - y * w),     s * (y * z + x * w),     1 - s * (x * x + y * y)};
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            matrix[4 * row + column] = (float)turn[3 * row + column] * instance->scale.raw[column];
        }
        matrix[4 * row + 3] = instance->position.raw[row];
    }
}

typedef struct {
    RTCDevice device;
    RTCScene scene;
    ARRAY(int) models; /* by Embree's number for an instance */
} Reference;

static void add_crowd(Reference *reference, const Stock *stock, const Crowd *crowd, double seconds)
{
    for (int b = 0; b < crowd->batches.count; b++) {
        Batch batch = crowd->batches.items[b];
        const Mesh *mesh = &stock->models.items[batch.model].mesh;
        RTCScene still = posed_mesh(reference->device, mesh, 0.0, 0.0);
        for (int i = 0; i < batch.count; i++) {
            const Instance *instance = &crowd->instances.items[batch.first + i];
            /* The current sways rooted things once in seven seconds. */
            double phase = instance->phase / 65536.0 +
                           (instance->flags & INSTANCE_ROOTED ? seconds / 7.0 : 0.0);
            RTCScene posed = mesh->pose_count > 1 ? posed_mesh(reference->device, mesh, phase,
                                                               instance->bend / 32767.0)
                                                  : NULL;
            float matrix[12];
            matrix_of(instance, matrix);
            RTCGeometry geometry = rtcNewGeometry(reference->device, RTC_GEOMETRY_TYPE_INSTANCE);
            rtcSetGeometryInstancedScene(geometry, posed ? posed : still);
            rtcSetGeometryTransform(geometry, 0, RTC_FORMAT_FLOAT3X4_ROW_MAJOR, matrix);
            rtcCommitGeometry(geometry);
            rtcAttachGeometryByID(reference->scene, geometry, (unsigned)reference->models.count);
            ARRAY_PUSH(&reference->models, batch.model);
            rtcReleaseGeometry(geometry);
            if (posed) {
                rtcReleaseScene(posed);
            }
        }
        rtcReleaseScene(still);
    }
}

static CastHit *embree_hits(const Stage *stage, const CastRay *rays)
{
    Reference reference = {.device = rtcNewDevice("threads=1")};
    reference.scene = rtcNewScene(reference.device);
    add_crowd(&reference, stage->show->stock, &stage->show->stock->rooted, stage->frame->seconds);
    add_crowd(&reference, stage->show->stock, &stage->frame->moving, stage->frame->seconds);
    rtcCommitScene(reference.scene);
    CastHit *hits = NEW(CastHit, RAYS);
    for (int i = 0; i < RAYS; i++) {
        vec3s from = rays[i].origin;
        vec3s way = rays[i].direction;
        struct RTCIntersectContext context;
        rtcInitIntersectContext(&context);
        struct RTCRayHit query = {
            .ray = {from.x, from.y, from.z, 0.0f, way.x, way.y, way.z, 0.0f, rays[i].reach, ~0u},
            .hit.geomID = RTC_INVALID_GEOMETRY_ID};
        rtcIntersect1(reference.scene, &context, &query);
        bool has_hit = query.hit.geomID != RTC_INVALID_GEOMETRY_ID && reference.models.items;
        hits[i] =
            (CastHit){query.ray.tfar, has_hit ? reference.models.items[query.hit.instID[0]] : -1,
                      query.hit.primID};
    }
    rtcReleaseScene(reference.scene);
    rtcReleaseDevice(reference.device);
    free(reference.models.items);
    return hits;
}

/* From the eye to points of the wavy surface, and on from there: two in three refracted, and the
 * rest reflected. */
static CastRay *pond_rays(const Stage *stage)
{
    const Waves *waves = &stage->show->site->waves;
    double seconds = stage->frame->seconds;
    CastRay *rays = NEW(CastRay, RAYS);
    Random random = random_keyed(1, 2, 3);
    for (int i = 0; i < RAYS; i++) {
        vec3s point = v3_step(v3(0.0f, 0.0f, -1.0f), random_in_disc(&random), 3.5f);
        point.y = waves_height(waves, point.x, point.z, seconds);
        vec3s normal =
            v3_unit(v3(point.y - waves_height(waves, point.x + 0.01f, point.z, seconds), 0.01f,
                       point.y - waves_height(waves, point.x, point.z + 0.01f, seconds)));
        vec3s in = v3_unit(v3_sub(point, stage->frame->eye));
        vec3s along = v3_step(in, normal, -v3_dot(in, normal));
        vec3s bent = v3_scale(along, 1.0f / 1.333f);
        vec3s refracted = v3_step(bent, normal, -sqrtf(1.0f - v3_dot(bent, bent)));
        rays[i] = (CastRay){point, 1000.0f,
                            i % 3 ? refracted : v3_step(along, normal, -v3_dot(in, normal))};
    }
    return rays;
}

static void assert_hits_agree(const Stage *stage, const CastHit *hits, const CastHit *expected)
{
    int agreeing = 0;
    int on_koi = 0;
    for (int i = 0; i < RAYS; i++) {
        assert_false(hits[i].is_unfinished);
        assert_true(i % 3 == 0 || hits[i].model >= 0);
        bool same_hit = hits[i].triangle == expected[i].triangle &&
                        fabsf(hits[i].distance - expected[i].distance) < 1e-3f;
        agreeing += hits[i].model == expected[i].model && (hits[i].model < 0 || same_hit);
        on_koi += hits[i].model >= 0 && hits[i].model < stage->show->scene.species.count;
    }
    print_message("%d of %d rays agree; %d end on koi\n", agreeing, RAYS, on_koi);
    assert_above((double)agreeing / RAYS, 0.999);
    assert_above(on_koi, 2000);
}

static void hits_agree_with_embree_and_none_misses_the_bed(void **state)
{
    (void)state;
    Stage stage = stage_create(show_from("koi-pond"), LIVE);
    CastHit *hits = NEW(CastHit, RAYS);
    for (int moment = 1; moment <= 2; moment++) {
        show_advance(stage.show, 2.71 * moment, &(Input){0});
        stage.frame = show_frame(stage.show);
        CastRay *rays = pond_rays(&stage);
        CastHit *expected = embree_hits(&stage, rays);
        for (int fragment = 0; fragment < 2; fragment++) {
            Error error;
            stage_change_options(&stage, (RenderOptions){.no_compute = fragment});
            require(renderer_cast(stage.renderer, stage.frame, rays, RAYS, hits, &error), &error);
            assert_hits_agree(&stage, hits, expected);
        }
        free(rays);
        free(expected);
    }
    free(hits);
    stage_free(&stage);
}

/* Rays aimed exactly at the terrain's own vertices and edges, where a careless test lets them
 * through. */
static void no_ray_slips_between_triangles(void **state)
{
    (void)state;
    Stage stage = stage_create(show_from("terrain: {height: -3, size: 60, relief: 1}"), LIVE);
    const Ground *ground = &stage.show->site->ground;
    CastRay *rays = NEW(CastRay, RAYS);
    CastHit *hits = NEW(CastHit, RAYS);
    for (int i = 0; i < RAYS; i++) {
        int column = 1 + i % (ground->columns - 2);
        int row = 1 + i / ground->columns % (ground->rows - 2);
        vec3s target = v3_mix(ground_corner(ground, column, row),
                              ground_corner(ground, column + i % 2, row + i / 2 % 2), 0.5f);
        vec3s origin = i % 5 ? v3(0.3f, 40.0f, 0.1f) : v3_add(target, V3_UP);
        rays[i] = (CastRay){origin, 1000.0f, v3_unit(v3_sub(target, origin))};
    }
    Error error;
    require(renderer_cast(stage.renderer, stage.frame, rays, RAYS, hits, &error), &error);
    for (int i = 0; i < RAYS; i++) {
        assert_true(hits[i].model >= 0);
    }
    free(rays);
    free(hits);
    stage_free(&stage);
}

/* 100,000 balls in a row, and rays that pass through every ball's box without touching a ball. A
 * driver must either get to the end, where the sky is, or be caught giving up. */
static void an_unfinished_walk_is_an_error_and_not_a_picture(void **state)
{
    (void)state;
    Stage stage = stage_create(show_from("sky: {color: '#ffffff'}\nprops: [{position: [0, 0, 9]}]"),
                               (RenderOptions){QUALITY_FILM, 1});
    Instance *balls = crowd_add(&stage.frame->moving, 0, 100000);
    for (int i = 0; i < 100000; i++) {
        balls[i] = instance_at(0, v3(4.5f, 4.5f, -6.0f - 1e-4f * (float)i),
                               basis_from_angles(0, 0, 0), v3_all(10.0f), color_hex(0));
    }
    Error error;
    uint8_t pixel[4] = {0};
    Lens lens = flat_lens(1, 1, 1);
    require(renderer_draw(stage.renderer, stage.frame, &lens, &error), &error);
    if (renderer_read(stage.renderer, pixel, &error)) {
        assert_null(strstr(renderer_driver_name(), "llvmpipe (LLVM 15"));
        assert_int_equal(pixel[0], 255);
    } else {
        assert_non_null(strstr(error.text, "gave up"));
    }
    stage_free(&stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hits_agree_with_embree_and_none_misses_the_bed),
        cmocka_unit_test(no_ray_slips_between_triangles),
        cmocka_unit_test(an_unfinished_walk_is_an_error_and_not_a_picture),
    };
    return cmocka_run_group_tests(tests, stage_open_gl, stage_close_gl);
}
