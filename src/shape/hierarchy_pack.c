#include "shape/hierarchy.h"

#include "base/parallel.h"

#define STEPS 65536.0f
#define SPARE_STEPS 2.0f /* either way, for the tracer's rounding */

typedef struct {
    const Hierarchy *hierarchy;
    const Box *boxes;
    NodeGrid grid;
    PackedChild *nodes;
} Packing;

NodeGrid hierarchy_grid(Box bounds)
{
    bounds = box_grown(bounds, 0.002f * v3_largest(box_size(bounds)) + 1e-6f);
    return (NodeGrid){bounds.low, box_size(bounds)};
}

static void pack_leaves(void *context, int first, int end)
{
    const Packing *packing = context;
    const uint32_t *order = packing->hierarchy->order.items;
    vec3s scale = v3_div(v3_all(STEPS), packing->grid.size);
    for (int i = first; i < end; i++) {
        uint32_t link = packing->hierarchy->links.items[i];
        packing->nodes[i].link = link;
        if (!(link & LINK_LEAF)) {
            continue;
        }
        uint32_t place = (link & ~LINK_LEAF) / 2;
        Box box = box_union(packing->boxes[order[place]], packing->boxes[order[place + link % 2]]);
        vec3s low = v3_mul(v3_sub(box.low, packing->grid.origin), scale);
        vec3s high = v3_mul(v3_sub(box.high, packing->grid.origin), scale);
        for (int axis = 0; axis < 3; axis++) {
            uint32_t from = (uint32_t)maxf(low.raw[axis] - SPARE_STEPS, 0.0f);
            uint32_t to = (uint32_t)minf(high.raw[axis] + 1.0f + SPARE_STEPS, STEPS - 1.0f);
            packing->nodes[i].bounds[axis] = from | to << 16;
        }
    }
}

static uint32_t bounds_union(uint32_t a, uint32_t b)
{
    uint32_t low = (a & 0xffffu) < (b & 0xffffu) ? a : b;
    uint32_t high = a > b ? a : b;
    return (low & 0xffffu) | (high & 0xffff0000u);
}

/* From low and high bounds, which are easier to join, to the form that the tracer reads. */
static void center_bounds(void *context, int first, int end)
{
    PackedChild *nodes = context;
    for (int i = first; i < end; i++) {
        for (int axis = 0; axis < 3; axis++) {
            uint32_t low = nodes[i].bounds[axis] & 0xffffu;
            uint32_t high = nodes[i].bounds[axis] >> 16;
            uint32_t middle = (low + high) / 2;
            nodes[i].bounds[axis] = middle << 16 | (high - middle);
        }
    }
}

void hierarchy_pack(const Hierarchy *hierarchy, const Box *boxes, NodeGrid grid, PackedChild *nodes)
{
    parallel_for(hierarchy->links.count, 16384, pack_leaves,
                 &(Packing){hierarchy, boxes, grid, nodes});
    for (int i = hierarchy->links.count - 1; i >= 0; i--) {
        if (!(nodes[i].link & LINK_LEAF)) {
            const PackedChild *children = &nodes[2 * (size_t)nodes[i].link];
            for (int axis = 0; axis < 3; axis++) {
                nodes[i].bounds[axis] =
                    bounds_union(children[0].bounds[axis], children[1].bounds[axis]);
            }
        }
    }
    parallel_for(hierarchy->links.count, 16384, center_bounds, nodes);
}
