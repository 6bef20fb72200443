// Draws one tile of caustics. A grid of sunlight is bent by the ripples' slopes and lands on a
// plane; each triangle is as bright as it has shrunk, and overlaps add.
#include "common.glsl"
#include "water.glsl"

#ifdef VERTEX
uniform ivec2 caustic_grid; // cells across the tile, and in the margin on each side
out vec2 source;

void main()
{
    int corners = caustic_grid.x + 2 * caustic_grid.y + 1;
    ivec2 corner = ivec2(gl_VertexID % corners, gl_VertexID / corners) - caustic_grid.y;
    source = vec2(corner) / float(caustic_grid.x);
    vec2 place = source / frame.caustics.x;
    vec2 slope = wave_layer(2, place).yz + wave_layer(3, place).yz;
    vec2 landing = source + 0.25 * frame.caustics.y * slope * frame.caustics.x;
    gl_Position = vec4(2.0 * landing - 1.0, 0.0, 1.0);
}
#else
in vec2 source;
out vec4 light;

void main()
{
    const float TEXELS = 512.0;
    float gathered = abs(determinant(mat2(dFdx(source), dFdy(source)) * TEXELS));
    light = vec4(min(gathered, 0.7 * CAUSTIC_PEAK) / CAUSTIC_PEAK);
}
#endif
