#include "render/raster.h"

enum {
    INSTANCE_TEXELS = sizeof(Instance) / sizeof(Texel)
};

/* GL takes a buffer's offset as a pointer. */
static const void *buffer_offset(size_t bytes)
{
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr)
}

void raster_start(Raster *raster, const Models *models)
{
    *raster = (Raster){0};
    glGenBuffers(1, &raster->instance_buffer);
    glGenVertexArrays(1, &raster->vertex_array);
    glBindVertexArray(raster->vertex_array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, models->index_buffer);
    for (GLuint i = 0; i < INSTANCE_TEXELS; i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribDivisor(i, 1);
    }
}

void raster_send(Raster *raster)
{
    draw_list_sort(&raster->list);
    glBindBuffer(GL_ARRAY_BUFFER, raster->instance_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof(Instance) * raster->list.instances.count,
                 raster->list.instances.items, GL_STREAM_DRAW);
}

static uint32_t features_for(const Material *material, bool depth_only)
{
    if (depth_only) {
        return FEATURE_DEPTH_ONLY;
    }
    return material->skin ? FEATURE_SKINS : FEATURE_GRAINS;
}

/* The program in use, and where its uniforms are. */
typedef struct {
    uint32_t features;
    GLint model_rows;
    GLint level;
} Current;

static Current use_program(Gpu *gpu, uint32_t features, Projection projection)
{
    GLuint program = gpu_use(gpu, "raster.glsl", features);
    glUniformMatrix4fv(glGetUniformLocation(program, "projection"), 1, GL_FALSE,
                       projection.columns[0].raw);
    return (Current){features, glGetUniformLocation(program, "model_rows"),
                     glGetUniformLocation(program, "level")};
}

static void issue(Raster *raster, const Models *models, Current current, Draw draw)
{
    const GpuModel *model = &models->models[draw.model];
    MeshLevel level = models->stock->models.items[draw.model].mesh.levels[draw.level];
    glUniform4uiv(current.model_rows, MODEL_ROWS, model->rows[0].words);
    glUniform1ui(current.level, (GLuint)draw.level);
    for (GLuint i = 0; i < INSTANCE_TEXELS; i++) {
        size_t offset = sizeof(Instance) * (size_t)draw.first + sizeof(Texel) * i;
        glVertexAttribIPointer(i, 4, GL_UNSIGNED_INT, sizeof(Instance), buffer_offset(offset));
    }
    size_t first_index = (size_t)model->first_index + (size_t)level.first_index;
    glDrawElementsInstanced(GL_TRIANGLES, level.index_count, GL_UNSIGNED_INT,
                            buffer_offset(first_index * sizeof(uint32_t)), draw.count);
    raster->triangles += (long)draw.count * (level.index_count / 3);
    raster->draw_calls++;
}

void raster_draw(Raster *raster, Gpu *gpu, const Models *models, int target, Projection projection,
                 bool depth_only)
{
    glBindVertexArray(raster->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, raster->instance_buffer);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_GREATER);
    Current current = {0};
    for (int i = 0; i < raster->list.draws.count; i++) {
        Draw draw = raster->list.draws.items[i];
        if (draw.target != target) {
            continue;
        }
        const Material *material = &models->stock->models.items[draw.model].material;
        if (features_for(material, depth_only) != current.features) {
            current = use_program(gpu, features_for(material, depth_only), projection);
        }
        (material->two_sided ? glDisable : glEnable)(GL_CULL_FACE);
        issue(raster, models, current, draw);
    }
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
}

void raster_stop(Raster *raster)
{
    draw_list_free(&raster->list);
    glDeleteBuffers(1, &raster->instance_buffer);
    glDeleteVertexArrays(1, &raster->vertex_array);
}
