#include "render/gpu.h"

#include <string.h>

static const char *const SAMPLER_NAMES[UNIT_SPARE] = {
    [UNIT_VERTEX_TABLE] = "vertex_table",
    [UNIT_TREE_TABLE] = "tree_table",
    [UNIT_SKINS] = "skins",
    [UNIT_GRAIN_TILE] = "grain_tile",
    [UNIT_WAVE_TILE] = "wave_tile",
    [UNIT_CAUSTIC_TILE] = "caustic_tile",
    [UNIT_SHAFT_MAP] = "shaft_map",
    [UNIT_SHADOW_MAP] = "shadow_map",
    [UNIT_FACE_PICTURES] = "face_pictures",
    [UNIT_ROUGH_PICTURE] = "rough_picture",
    [UNIT_PASS_SOURCE] = "pass_source",
};

void gpu_start(Gpu *gpu, uint32_t scene_features, bool allow_compute)
{
    *gpu = (Gpu){.driver = gl_start(allow_compute), .scene_features = scene_features};
    glGenBuffers(1, &gpu->uniform_buffer);
    glGenFramebuffers(1, &gpu->framebuffer);
    glGenVertexArrays(1, &gpu->no_vertices);
}

static void note_failure(Gpu *gpu, const char *name, const char *log)
{
    if (gpu->has_failed) {
        return;
    }
    gpu->has_failed = true;
    error_set(&gpu->failure, "the graphics driver (%s) refused the shader %s:\n%s\nIts files are",
              glGetString(GL_RENDERER), name, log);
    for (int i = 0; shader_file_name(i); i++) {
        error_append(&gpu->failure, " %d:%s", i, shader_file_name(i));
    }
}

static void attach_stage(Gpu *gpu, GLuint program, const char *name, Stage stage, uint32_t features)
{
    static const GLenum TYPES[] = {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER, GL_COMPUTE_SHADER};
    char *text = shader_text(name, stage, features);
    GLuint shader = glCreateShader(TYPES[stage]);
    glShaderSource(shader, 1, (const char *const *)&text, NULL);
    glCompileShader(shader);
    free(text);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[480] = "";
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        note_failure(gpu, name, log);
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static GLuint build_program(Gpu *gpu, const char *name, uint32_t features)
{
    GLuint program = glCreateProgram();
    if (features & FEATURE_COMPUTE) {
        attach_stage(gpu, program, name, STAGE_COMPUTE, features);
    } else {
        attach_stage(gpu, program, name, STAGE_VERTEX, features);
        attach_stage(gpu, program, name, STAGE_FRAGMENT, features);
    }
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[480] = "";
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        note_failure(gpu, name, log);
        return program;
    }
    glUseProgram(program);
    for (int unit = 0; unit < COUNT_OF(SAMPLER_NAMES); unit++) {
        glUniform1i(glGetUniformLocation(program, SAMPLER_NAMES[unit]), unit);
    }
    return program;
}

GLuint gpu_use(Gpu *gpu, const char *name, uint32_t features)
{
    for (int i = 0; i < gpu->programs.count; i++) {
        const Program *known = &gpu->programs.items[i];
        if (known->features == features && strcmp(known->name, name) == 0) {
            glUseProgram(known->program);
            return known->program;
        }
    }
    GLuint program = build_program(gpu, name, features | gpu->scene_features);
    ARRAY_PUSH(&gpu->programs, (Program){name, features, program});
    return program;
}

GLuint gpu_use_pass(Gpu *gpu, const char *name, uint32_t features)
{
    return gpu_use(gpu, name, features | (gpu->driver.has_compute ? FEATURE_COMPUTE : 0));
}

void gpu_attach(Gpu *gpu, GLenum binding, const Texture *texture, int layer)
{
    bool is_depth = texture->form.format == GL_DEPTH_COMPONENT32F;
    GLenum attachment = is_depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0;
    glBindFramebuffer(binding, gpu->framebuffer);
    glFramebufferTexture2D(binding, is_depth ? GL_COLOR_ATTACHMENT0 : GL_DEPTH_ATTACHMENT,
                           GL_TEXTURE_2D, 0, 0);
    if (texture->form.target == GL_TEXTURE_2D) {
        glFramebufferTexture2D(binding, attachment, GL_TEXTURE_2D, texture->name, 0);
    } else {
        glFramebufferTextureLayer(binding, attachment, texture->name, 0, layer);
    }
}

void gpu_run_pass(Gpu *gpu, GLuint program, const Texture *target, Region region)
{
    int shift_x = region.to_corner ? -region.left : 0;
    int shift_y = region.to_corner ? -region.bottom : 0;
    glUniform4i(glGetUniformLocation(program, "pass_rectangle"), region.left, region.bottom,
                region.width, region.height);
    glUniform2i(glGetUniformLocation(program, "pass_shift"), shift_x, shift_y);
    if (gpu->driver.has_compute) {
        gl_dispatch(target->name, target->form.format, region.width, region.height);
        return;
    }
    gpu_attach(gpu, GL_FRAMEBUFFER, target, 0);
    glViewport(region.left + shift_x, region.bottom + shift_y, region.width, region.height);
    glBindVertexArray(gpu->no_vertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void gpu_send_uniforms(Gpu *gpu)
{
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, gpu->uniform_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof gpu->uniforms, &gpu->uniforms, GL_DYNAMIC_DRAW);
}

void gpu_send_table(Gpu *gpu, Table *table, Texels *texels, int first, int end)
{
    if (!gpu->has_failed) {
        gpu->has_failed = !table_send(table, texels, first, end, &gpu->driver, &gpu->failure);
    }
}

bool gpu_check(Gpu *gpu, const char *doing, Error *error)
{
    bool is_sound = gl_check(doing, error);
    if (gpu->has_failed) {
        *error = gpu->failure;
    }
    return is_sound && !gpu->has_failed;
}

void gpu_stop(Gpu *gpu)
{
    for (int i = 0; i < gpu->programs.count; i++) {
        glDeleteProgram(gpu->programs.items[i].program);
    }
    free(gpu->programs.items);
    glDeleteBuffers(1, &gpu->uniform_buffer);
    glDeleteFramebuffers(1, &gpu->framebuffer);
    glDeleteVertexArrays(1, &gpu->no_vertices);
    *gpu = (Gpu){0};
}
