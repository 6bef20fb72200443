/* Bounding volume hierarchies over boxes: a mesh's triangles, or a crowd's instances. A Hierarchy
 * is only the tree's shape. Packing it with any boxes for the same items gives the nodes that
 * tracer.glsl walks, so a moving mesh has one shape and a set of nodes for each stretch of phase.
 */
#pragma once

#include "base/memory.h"
#include "base/vector.h"

#include <stdint.h>

/* A link is a node's number or, with this bit, a leaf: 2 × its first place in `order`, plus 1 if
 * it holds two items. */
#define LINK_LEAF 0x80000000u

typedef struct {
    ARRAY(uint32_t) order; /* the items, leaf by leaf */
    ARRAY(uint32_t) links; /* two for each node; the root is node 0, and children follow parents */
} Hierarchy;

/* One child of a node: a texel. Each axis has its half width in the low 16 bits, and its middle
 * above. */
typedef struct {
    uint32_t bounds[3];
    uint32_t link;
} PackedChild;

/* Bounds count 65536 steps across a grid. The tracer reads a step as a float from 1 to 2. */
typedef struct {
    vec3s origin;
    vec3s size;
} NodeGrid;

/* By the surface area heuristic: slower to build and quicker to walk. `leaf_size` is 1 or 2. */
void hierarchy_build(Hierarchy *hierarchy, const Box *boxes, int count, int leaf_size);

/* By Morton order, one item a leaf: quick enough for every frame. */
void hierarchy_build_quickly(Hierarchy *hierarchy, const Box *boxes, int count, Box bounds);

NodeGrid hierarchy_grid(Box bounds);

/* Writes two children for each node. */
void hierarchy_pack(const Hierarchy *hierarchy, const Box *boxes, NodeGrid grid,
                    PackedChild *nodes);

void hierarchy_free(Hierarchy *hierarchy);
