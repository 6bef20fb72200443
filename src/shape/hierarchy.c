#include "shape/hierarchy.h"

#include "base/parallel.h"

#include <string.h>

enum {
    BINS = 12,
    DEEPEST_CHOSEN = 26, /* deeper than this, ranges are just halved, which bounds the depth */
    MORTON_BITS = 10,
    PARALLEL_ITEMS = 2048
};

static uint32_t leaf_link(int first, int count)
{
    return LINK_LEAF | (uint32_t)(2 * first + count - 1);
}

/* A tree needs a root with two children, so a lone item is named twice. */
static bool start_tree(Hierarchy *hierarchy, int count)
{
    ARRAY_RESIZE(&hierarchy->order, count);
    for (int i = 0; i < count; i++) {
        hierarchy->order.items[i] = (uint32_t)i;
    }
    hierarchy->links.count = 0;
    if (count == 1) {
        ARRAY_PUSH(&hierarchy->links, leaf_link(0, 1));
        ARRAY_PUSH(&hierarchy->links, leaf_link(0, 1));
    }
    return count > 1;
}

typedef struct {
    Hierarchy *hierarchy;
    const Box *boxes;
    int leaf_size;
} Builder;

typedef struct {
    Box box;
    int count;
} Bin;

static float bin_cost(Bin bin)
{
    vec3s size = box_size(bin.box);
    return bin.count ? (float)bin.count * (size.x * size.y + size.z * (size.x + size.y)) : 0.0f;
}

static Bin bin_union(Bin a, Bin b)
{
    return (Bin){box_union(a.box, b.box), a.count + b.count};
}

static int bin_of(Box box, Box centers, int axis)
{
    float low = centers.low.raw[axis];
    float share = (box_center(box).raw[axis] - low) / (centers.high.raw[axis] - low + 1e-20f);
    return mini((int)(share * BINS), BINS - 1);
}

/* The first bin of the cheapest split's second half. */
static int cheapest_cut(const Bin bins[BINS])
{
    float above[BINS];
    Bin sum = {box_empty(), 0};
    for (int i = BINS - 1; i > 0; i--) {
        sum = bin_union(sum, bins[i]);
        above[i] = bin_cost(sum);
    }
    sum = bins[0];
    int best = 1;
    float least = INFINITY;
    for (int i = 1; i < BINS; i++) {
        if (bin_cost(sum) + above[i] < least) {
            least = bin_cost(sum) + above[i];
            best = i;
        }
        sum = bin_union(sum, bins[i]);
    }
    return best;
}

/* Reorders a range into two halves along its longest axis, and returns where the second starts. */
static int split_by_area(const Builder *builder, int first, int end)
{
    uint32_t *order = builder->hierarchy->order.items;
    Box centers = box_empty();
    for (int i = first; i < end; i++) {
        centers = box_with(centers, box_center(builder->boxes[order[i]]));
    }
    vec3s size = box_size(centers);
    int axis = size.x == v3_largest(size) ? 0 : 1 + (size.z > size.y);
    Bin bins[BINS];
    for (int i = 0; i < BINS; i++) {
        bins[i] = (Bin){box_empty(), 0};
    }
    for (int i = first; i < end; i++) {
        Box box = builder->boxes[order[i]];
        Bin *bin = &bins[bin_of(box, centers, axis)];
        *bin = bin_union(*bin, (Bin){box, 1});
    }
    int cut = cheapest_cut(bins);
    int middle = first;
    for (int i = first; i < end; i++) {
        uint32_t item = order[i];
        if (bin_of(builder->boxes[item], centers, axis) < cut) {
            order[i] = order[middle];
            order[middle++] = item;
        }
    }
    return middle;
}

static uint32_t build_range(const Builder *builder, int first, int end, int depth)
{
    Hierarchy *hierarchy = builder->hierarchy;
    if (end - first <= builder->leaf_size && depth > 0) {
        return leaf_link(first, end - first);
    }
    int middle =
        depth < DEEPEST_CHOSEN && end - first > 2 ? split_by_area(builder, first, end) : first;
    if (middle == first || middle == end) {
        middle = (first + end) / 2;
    }
    int slot = hierarchy->links.count;
    ARRAY_RESIZE(&hierarchy->links, slot + 2);
    uint32_t left = build_range(builder, first, middle, depth + 1);
    uint32_t right = build_range(builder, middle, end, depth + 1);
    hierarchy->links.items[slot] = left;
    hierarchy->links.items[slot + 1] = right;
    return (uint32_t)slot / 2;
}

void hierarchy_build(Hierarchy *hierarchy, const Box *boxes, int count, int leaf_size)
{
    if (start_tree(hierarchy, count)) {
        build_range(&(Builder){hierarchy, boxes, leaf_size}, 0, count, 0);
    }
}

/* Puts two zero bits after each of ten. */
static uint32_t spread_bits(uint32_t bits)
{
    bits = (bits | bits << 16) & 0x030000ffu;
    bits = (bits | bits << 8) & 0x0300f00fu;
    bits = (bits | bits << 4) & 0x030c30c3u;
    return (bits | bits << 2) & 0x09249249u;
}

/* A subtree of n items has n - 1 nodes, so each can be built without the others. */
typedef struct {
    int first;
    int end;
    int node;
} Subtree;

typedef struct {
    Hierarchy *hierarchy;
    const Box *boxes;
    Box bounds;
    uint64_t *keys; /* a Morton code above an item's number */
    ARRAY(Subtree) subtrees;
} QuickBuilder;

static void find_keys(void *context, int first, int end)
{
    const QuickBuilder *builder = context;
    float scale = ((1 << MORTON_BITS) - 1) / (v3_largest(box_size(builder->bounds)) + 1e-20f);
    for (int i = first; i < end; i++) {
        vec3s cell = v3_scale(v3_sub(box_center(builder->boxes[i]), builder->bounds.low), scale);
        uint64_t code = spread_bits((uint32_t)cell.x) << 2 | spread_bits((uint32_t)cell.z) << 1 |
                        spread_bits((uint32_t)cell.y);
        builder->keys[i] = code << 32 | (uint64_t)i;
    }
}

/* A radix sort on the codes. Returns whichever of the two arrays holds the result. */
static uint64_t *sort_keys(uint64_t *keys, uint64_t *spare, int count)
{
    enum {
        DIGITS = 1 << MORTON_BITS
    };
    for (int shift = 32; shift < 32 + 3 * MORTON_BITS; shift += MORTON_BITS) {
        int starts[DIGITS + 1] = {0};
        for (int i = 0; i < count; i++) {
            starts[(keys[i] >> shift) % DIGITS + 1]++;
        }
        for (int digit = 1; digit < DIGITS; digit++) {
            starts[digit] += starts[digit - 1];
        }
        for (int i = 0; i < count; i++) {
            spare[starts[(keys[i] >> shift) % DIGITS]++] = keys[i];
        }
        uint64_t *sorted = spare;
        spare = keys;
        keys = sorted;
    }
    return keys;
}

/* Where the highest bit that differs within the range turns on. */
static int split_by_code(const uint64_t *keys, int first, int end)
{
    uint64_t differing = (keys[first] ^ keys[end - 1]) >> 32;
    if (!differing) {
        return (first + end) / 2;
    }
    uint64_t bit = (uint64_t)1 << (95 - __builtin_clzll(differing));
    int high = end - 1;
    while (first + 1 < high) {
        int middle = (first + high) / 2;
        *(keys[middle] & bit ? &high : &first) = middle;
    }
    return high;
}

/* With `defer`, small subtrees are only listed, to be built side by side afterward. */
static uint32_t link_range(QuickBuilder *builder, Subtree tree, bool defer)
{
    if (tree.end - tree.first == 1) {
        builder->hierarchy->order.items[tree.first] = (uint32_t)builder->keys[tree.first];
        return leaf_link(tree.first, 1);
    }
    if (defer && tree.end - tree.first <= PARALLEL_ITEMS) {
        ARRAY_PUSH(&builder->subtrees, tree);
        return (uint32_t)tree.node;
    }
    int middle = split_by_code(builder->keys, tree.first, tree.end);
    uint32_t *links = &builder->hierarchy->links.items[2 * (size_t)tree.node];
    links[0] = link_range(builder, (Subtree){tree.first, middle, tree.node + 1}, defer);
    links[1] =
        link_range(builder, (Subtree){middle, tree.end, tree.node + middle - tree.first}, defer);
    return (uint32_t)tree.node;
}

static void link_subtrees(void *context, int first, int end)
{
    QuickBuilder *builder = context;
    for (int i = first; i < end; i++) {
        link_range(builder, builder->subtrees.items[i], false);
    }
}

void hierarchy_build_quickly(Hierarchy *hierarchy, const Box *boxes, int count, Box bounds)
{
    if (!start_tree(hierarchy, count)) {
        return;
    }
    uint64_t *memory = NEW(uint64_t, 2 * count);
    QuickBuilder builder = {hierarchy, boxes, bounds, .keys = memory};
    parallel_for(count, 4 * PARALLEL_ITEMS, find_keys, &builder);
    builder.keys = sort_keys(memory, memory + count, count);
    ARRAY_RESIZE(&hierarchy->links, 2 * (count - 1));
    link_range(&builder, (Subtree){0, count, 0}, true);
    parallel_for(builder.subtrees.count, 1, link_subtrees, &builder);
    free(builder.subtrees.items);
    free(memory);
}

void hierarchy_free(Hierarchy *hierarchy)
{
    free(hierarchy->order.items);
    free(hierarchy->links.items);
    *hierarchy = (Hierarchy){0};
}
