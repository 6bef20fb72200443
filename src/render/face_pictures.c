#include "render/face_pictures.h"

/* With depth from 0 to 1, floats keep their precision at any distance. Without it, the near plane
 * must stand as far off as it can. */
#define NEAR_PLANE 0.004f
#define NEAR_PLANE_WITHOUT_CLIP_CONTROL 0.02f
#define LEAST_RADIUS_IN_PIXELS 0.15f

static void attach_storage(GLuint *buffer, GLenum attachment, GLenum format, const Gpu *gpu,
                           const Faces *faces)
{
    glDeleteRenderbuffers(1, buffer);
    glGenRenderbuffers(1, buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, *buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, gpu->driver.samples, format, faces->width,
                                     faces->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, *buffer);
}

static void set_uniforms(const Faces *faces, Uniforms *uniforms)
{
    for (int i = 0; i < faces->count; i++) {
        const Face *face = &faces->faces[i];
        float across = (float)face->width / (float)faces->width / (face->high.x - face->low.x);
        float up = (float)face->height / (float)faces->height / (face->high.y - face->low.y);
        uniforms->face_mappings[face->side] =
            v4(across, up, -face->low.x * across, -face->low.y * up);
        uniforms->face_layers[face->side].x = (float)i;
    }
}

bool face_pictures_prepare(FacePictures *pictures, Gpu *gpu, const Lens *lens, float sharpness,
                           Error *error)
{
    if (!lens_equal(&pictures->lens, lens)) {
        pictures->lens = *lens;
        pictures->faces = faces_for(lens, sharpness);
    }
    const Faces *faces = &pictures->faces;
    if (maxi(faces->width, faces->height) > gpu->driver.most_texels) {
        return error_set(error,
                         "this picture needs textures of %d × %d, and the graphics driver stops at "
                         "%d; use a smaller --size",
                         faces->width, faces->height, gpu->driver.most_texels);
    }
    TextureForm form = {UNIT_FACE_PICTURES, GL_TEXTURE_2D_ARRAY, GL_RGBA8,      faces->width,
                        faces->height,      faces->count,        .smooth = true};
    if (texture_shape(&pictures->pictures, form)) {
        glDeleteFramebuffers(1, &pictures->framebuffer);
        glGenFramebuffers(1, &pictures->framebuffer);
        glBindFramebuffer(GL_FRAMEBUFFER, pictures->framebuffer);
        attach_storage(&pictures->color, GL_COLOR_ATTACHMENT0, GL_RGBA8, gpu, faces);
        attach_storage(&pictures->depth, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F, gpu, faces);
    }
    set_uniforms(faces, &gpu->uniforms);
    return gpu_check(gpu, "making room for the picture", error);
}

static Basis face_in_world(const FacePictures *pictures, int index, const Frame *frame)
{
    Basis lens = lens_basis(&pictures->lens, &frame->head);
    return basis_within(&lens, &pictures->faces.faces[index].basis);
}

static Target face_target(const Face *face, const Basis *basis)
{
    const vec3s inward[4] = {v3(1.0f, 0.0f, face->low.x), v3(-1.0f, 0.0f, -face->high.x),
                             v3(0.0f, 1.0f, face->low.y), v3(0.0f, -1.0f, -face->high.y)};
    Target target;
    for (int i = 0; i < 4; i++) {
        target.planes[i] = v4_from(basis_to_world(basis, v3_unit(inward[i])), 0.0f);
    }
    return target;
}

/* Leaves out what only the tracer will show, as first_leg() in boundary.glsl divides them. */
static void keep_to_own_side(Culling *culling, const Uniforms *uniforms)
{
    Box deep = {v3_from(uniforms->water_low), v3_from(uniforms->water_high)};
    Box stirred = deep;
    deep.high.y -= uniforms->water_high.w;
    stirred.high.y += uniforms->water_high.w;
    /* An eye exactly on a boundary is left to the shader, which has the last word. */
    if (box_holds(box_grown(deep, -1e-3f), culling->eye)) {
        culling->only_within = deep;
        culling->range = uniforms->water_extinction.w;
    } else if (!box_holds(box_grown(deep, 1e-3f), culling->eye)) {
        culling->not_within = stirred;
    }
}

void face_pictures_cull(const FacePictures *pictures, const Gpu *gpu, Raster *raster,
                        const Stock *stock, const Frame *frame, float error_in_pixels)
{
    Culling culling = {
        .target_count = pictures->faces.count,
        .eye = frame->eye,
        .range = INFINITY,
        .error_by_distance = error_in_pixels * lens_pixel_angle(&pictures->lens),
        .least_size = LEAST_RADIUS_IN_PIXELS / error_in_pixels,
        .only_within = box_everything(),
        .not_within = box_empty(),
    };
    if (gpu->scene_features & FEATURE_WATER) {
        keep_to_own_side(&culling, &gpu->uniforms);
    }
    for (int i = 0; i < pictures->faces.count; i++) {
        Basis basis = face_in_world(pictures, i, frame);
        culling.targets[i] = face_target(&pictures->faces.faces[i], &basis);
    }
    draw_list_clear(&raster->list);
    draw_list_add(&raster->list, &culling, stock, &frame->moving, CULL_ALL);
    draw_list_add(&raster->list, &culling, stock, &stock->rooted, CULL_ALL);
    raster_send(raster);
}

/* From the eye's offsets to the face, with no far plane and a depth of near / distance. */
static Projection face_projection(const Face *face, const Basis *basis, const Driver *driver)
{
    vec2s size = {{face->high.x - face->low.x, face->high.y - face->low.y}};
    Projection projection;
    for (int axis = 0; axis < 3; axis++) {
        float ahead = -basis->back.raw[axis];
        projection.columns[axis] =
            v4((2.0f * basis->right.raw[axis] - (face->high.x + face->low.x) * ahead) / size.x,
               (2.0f * basis->up.raw[axis] - (face->high.y + face->low.y) * ahead) / size.y,
               driver->has_clip_control ? 0.0f : -ahead, ahead);
    }
    float near = driver->has_clip_control ? NEAR_PLANE : 2.0f * NEAR_PLANE_WITHOUT_CLIP_CONTROL;
    projection.columns[3] = v4(0.0f, 0.0f, near, 0.0f);
    return projection;
}

void face_pictures_draw(FacePictures *pictures, Gpu *gpu, Raster *raster, const Models *models,
                        const Frame *frame)
{
    glEnable(GL_SCISSOR_TEST);
    for (int i = 0; i < pictures->faces.count; i++) {
        const Face *face = &pictures->faces.faces[i];
        Basis basis = face_in_world(pictures, i, frame);
        glBindFramebuffer(GL_FRAMEBUFFER, pictures->framebuffer);
        glViewport(0, 0, face->width, face->height);
        glScissor(0, 0, face->width, face->height);
        glClearBufferfv(GL_COLOR, 0, (float[4]){0});
        glClearBufferfv(GL_DEPTH, 0, &(float){0.0f});
        raster_draw(raster, gpu, models, i, face_projection(face, &basis, &gpu->driver), false);
        gpu_attach(gpu, GL_DRAW_FRAMEBUFFER, &pictures->pictures, i);
        glBlitFramebuffer(0, 0, face->width, face->height, 0, 0, face->width, face->height,
                          GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
    glDisable(GL_SCISSOR_TEST);
}

void face_pictures_stop(FacePictures *pictures)
{
    texture_free(&pictures->pictures);
    glDeleteFramebuffers(1, &pictures->framebuffer);
    glDeleteRenderbuffers(1, &pictures->color);
    glDeleteRenderbuffers(1, &pictures->depth);
}
