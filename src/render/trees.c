#include "render/trees.h"

#include "base/parallel.h"

#include <string.h>

enum {
    TREE_ROWS = 3, /* as in tracer.glsl */
    TREE_ROOTED = 0,
    TREE_MOVING = 1,
    TREE_FIRST_MODEL = 2,
    POSES_A_STRETCH = 2
};

/* A tree's first row. Addresses are the table's, or within a mesh's own texels until it joins. */
typedef struct {
    int32_t nodes; /* 0 for an empty tree */
    int32_t stretch_size;
    int32_t stretches;
    int32_t leaves;
} TreePlaces;

typedef struct {
    TreePlaces places;
    NodeGrid grid;
    Texels texels;
} MeshTree;

typedef struct {
    const Stock *stock;
    MeshTree *trees;
} MeshWork;

static void describe_tree(Texels *texels, int tree, TreePlaces places, NodeGrid grid)
{
    Texel *rows = &texels->items[(size_t)tree * TREE_ROWS];
    vec4s grid_rows[2] = {v4_from(grid.origin, 0.0f), v4_from(grid.size, 0.0f)};
    memcpy(&rows[0], &places, sizeof places);
    memcpy(&rows[1], grid_rows, sizeof grid_rows);
}

/* Each triangle's box over `count` poses from `first`, and so over every blend of them. */
static void find_triangle_boxes(const Mesh *mesh, int first, int count, Box *boxes)
{
    for (int i = 0; i < mesh->levels[0].index_count; i++) {
        Box box = i % 3 == 0 ? box_empty() : boxes[i / 3];
        for (int pose = first; pose < first + count; pose++) {
            int vertex = pose % mesh->pose_count * mesh->vertex_count + (int)mesh->indices.items[i];
            box = box_with(box, mesh->poses[vertex].position);
        }
        boxes[i / 3] = box;
    }
}

static MeshTree mesh_tree(const Mesh *mesh)
{
    int triangles = mesh->levels[0].index_count / 3;
    Box *boxes = NEW(Box, triangles);
    Hierarchy hierarchy = {0};
    find_triangle_boxes(mesh, 0, 1, boxes);
    hierarchy_build(&hierarchy, boxes, triangles, 2);

    MeshTree tree = {.grid = hierarchy_grid(mesh->bounds)};
    tree.places.stretches = maxi(mesh->pose_count / POSES_A_STRETCH, 1);
    tree.places.stretch_size = hierarchy.links.count;
    for (int stretch = 0; stretch < tree.places.stretches; stretch++) {
        if (mesh->pose_count > 1) {
            find_triangle_boxes(mesh, stretch * POSES_A_STRETCH, POSES_A_STRETCH + 1, boxes);
        }
        int nodes = texels_add(&tree.texels, hierarchy.links.count);
        hierarchy_pack(&hierarchy, boxes, tree.grid, (PackedChild *)&tree.texels.items[nodes]);
    }
    tree.places.leaves = tree.texels.count;
    for (int i = 0; i < triangles; i++) {
        uint32_t triangle = hierarchy.order.items[i];
        const uint32_t *corners = &mesh->indices.items[3 * (size_t)triangle];
        ARRAY_PUSH(&tree.texels, (Texel){{corners[0], corners[1], corners[2], triangle}});
    }
    hierarchy_free(&hierarchy);
    free(boxes);
    return tree;
}

static void build_mesh_trees(void *context, int first, int end)
{
    const MeshWork *work = context;
    for (int i = first; i < end; i++) {
        work->trees[i] = mesh_tree(&work->stock->models.items[i].mesh);
    }
}

static void add_mesh_trees(Texels *texels, const Stock *stock)
{
    MeshWork work = {stock, NEW(MeshTree, stock->models.count)};
    parallel_for(stock->models.count, 1, build_mesh_trees, &work);
    for (int i = 0; i < stock->models.count; i++) {
        MeshTree *tree = &work.trees[i];
        tree->places.nodes =
            texels_append(texels, tree->texels.items, sizeof(Texel) * (size_t)tree->texels.count);
        tree->places.leaves += tree->places.nodes;
        describe_tree(texels, TREE_FIRST_MODEL + i, tree->places, tree->grid);
        free(tree->texels.items);
    }
    free(work.trees);
}

enum {
    CROWD_GRAIN = 4096
};

typedef struct {
    Trees *trees;
    const Stock *stock;
    const Instance *instances;
    Box *piece_bounds;
    int leaves;
} CrowdWork;

static void find_instance_boxes(void *context, int first, int end)
{
    const CrowdWork *work = context;
    Box bounds = box_empty();
    for (int i = first; i < end; i++) {
        const Instance *instance = &work->instances[i];
        Box box = instance_bounds(instance, work->stock->models.items[instance->model].mesh.bounds);
        work->trees->boxes.items[i] = box;
        bounds = box_union(bounds, box);
    }
    work->piece_bounds[first / CROWD_GRAIN] = bounds;
}

static void copy_into_leaves(void *context, int first, int end)
{
    const CrowdWork *work = context;
    Instance *leaves = (Instance *)&work->trees->texels.items[work->leaves];
    for (int i = first; i < end; i++) {
        leaves[i] = work->instances[work->trees->hierarchy.order.items[i]];
    }
}

static Box bound_instances(CrowdWork *work, int count)
{
    int pieces = (count + CROWD_GRAIN - 1) / CROWD_GRAIN;
    work->piece_bounds = NEW(Box, pieces);
    ARRAY_RESIZE(&work->trees->boxes, count);
    parallel_for(count, CROWD_GRAIN, find_instance_boxes, work);
    Box bounds = box_empty();
    for (int i = 0; i < pieces; i++) {
        bounds = box_union(bounds, work->piece_bounds[i]);
    }
    free(work->piece_bounds);
    return bounds;
}

static void add_crowd_tree(Trees *trees, int tree, const Stock *stock, const Crowd *crowd)
{
    int count = crowd ? crowd->instances.count : 0;
    if (count == 0) {
        describe_tree(&trees->texels, tree, (TreePlaces){.stretches = 1},
                      (NodeGrid){.size = v3_all(1.0f)});
        return;
    }
    CrowdWork work = {.trees = trees, .stock = stock, .instances = crowd->instances.items};
    Box bounds = bound_instances(&work, count);
    if (tree == TREE_MOVING) {
        hierarchy_build_quickly(&trees->hierarchy, trees->boxes.items, count, bounds);
    } else {
        hierarchy_build(&trees->hierarchy, trees->boxes.items, count, 1);
    }
    NodeGrid grid = hierarchy_grid(bounds);
    int nodes = texels_add(&trees->texels, trees->hierarchy.links.count);
    hierarchy_pack(&trees->hierarchy, trees->boxes.items, grid,
                   (PackedChild *)&trees->texels.items[nodes]);
    work.leaves = texels_add(&trees->texels, count * (int)(sizeof(Instance) / sizeof(Texel)));
    parallel_for(count, CROWD_GRAIN, copy_into_leaves, &work);
    describe_tree(&trees->texels, tree, (TreePlaces){nodes, 0, 1, work.leaves}, grid);
}

void trees_update(Trees *trees, Gpu *gpu, const Stock *stock, const Crowd *moving)
{
    if (trees->lasting_count == 0) {
        bool in_buffer = gpu->driver.has_compute;
        trees->table = (Table){UNIT_TREE_TABLE, !in_buffer, in_buffer};
        texels_add(&trees->texels, TREE_ROWS * (TREE_FIRST_MODEL + stock->models.count));
        add_mesh_trees(&trees->texels, stock);
        add_crowd_tree(trees, TREE_ROOTED, stock, &stock->rooted);
        trees->lasting_count = trees->texels.count;
    }
    trees->texels.count = trees->lasting_count;
    add_crowd_tree(trees, TREE_MOVING, stock, moving);
    gpu_send_table(gpu, &trees->table, &trees->texels, trees->lasting_count, trees->texels.count);
    gpu_send_table(gpu, &trees->table, &trees->texels, 0, TREE_ROWS * TREE_FIRST_MODEL);
}

void trees_stop(Trees *trees)
{
    free(trees->texels.items);
    free(trees->boxes.items);
    hierarchy_free(&trees->hierarchy);
    table_free(&trees->table);
}
