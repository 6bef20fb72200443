/* A Mesh is a loop of poses over one table of vertices, with detail levels that index that table.
 * Each level is the one before with some vertices moved onto others, their parents. Sliding them
 * there as a thing recedes turns one level into the next without a jump. The vertex structs are
 * laid out as the shaders read them: one texel of four 32-bit words each. */
#pragma once

#include "shape/sketch.h"

enum {
    MESH_MOST_LEVELS = 10,
    MESH_POSES = 16 /* of a mesh that moves */
};

typedef struct {
    vec3s position;
    uint32_t normal; /* x, y and z in ten bits each */
} PosedVertex;

typedef struct {
    int16_t uv[2];
    uint32_t paint; /* and, in the top byte, how much it is tinted */
    uint8_t open;
    uint8_t rough;
    uint8_t thin;
    uint8_t last_level; /* the coarsest level that has this vertex */
    uint32_t parent;
} SurfaceVertex;

typedef struct {
    int first_index;
    int index_count;
    float error; /* how far it may stray from level 0, in the mesh's units */
} MeshLevel;

typedef struct {
    int vertex_count;
    int pose_count;
    PosedVertex *poses; /* pose after pose */
    ARRAY(SurfaceVertex) surfaces;
    ARRAY(uint32_t) indices;
    MeshLevel levels[MESH_MOST_LEVELS];
    int level_count;
    Box bounds; /* of every pose */
} Mesh;

/* Frees the sketch. */
Mesh mesh_bake(Sketch *sketch);

void mesh_free(Mesh *mesh);
