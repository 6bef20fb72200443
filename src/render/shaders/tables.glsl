// The two tables: of vertices (render/models.c) and of trees (render/trees.c). A compute pass reads
// them as buffers, because neighbouring rays that want the same entry then share one
// read, while a texture unit serves each in turn.

#if COMPUTE
layout(std430, binding = 0) readonly buffer VertexTable
{
    uvec4 vertex_entries[];
};
layout(std430, binding = 1) readonly buffer TreeTable
{
    uvec4 tree_entries[];
};
#define vertex_texel(index) vertex_entries[index]
#define tree_texel(index) tree_entries[index]
#else
uniform usampler2D vertex_table;
uniform usampler2D tree_table;
#define vertex_texel(index) table_texel(vertex_table, index)
#define tree_texel(index) table_texel(tree_table, index)
#endif
