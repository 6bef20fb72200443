// Runs pass_pixel() once for each pixel of a rectangle: as a compute pass where there is one, and
// as a fragment pass elsewhere (render/pass.c).

uniform ivec4 pass_rectangle; // of the picture: left, bottom, width, height
uniform ivec2 pass_shift;     // from a pixel to its place in the target

#if WORDS
#define PassValue uvec4
#else
#define PassValue vec4
#endif

void pass_pixel(ivec2 pixel);

#if COMPUTE
layout(local_size_x = 8, local_size_y = 8) in;

#if WORDS
layout(rgba32ui, binding = 0) writeonly uniform highp uimage2D pass_target;
#else
layout(rgba8, binding = 0) writeonly uniform highp image2D pass_target;
#endif

void pass_store(ivec2 pixel, PassValue value)
{
    imageStore(pass_target, pixel + pass_shift, value);
}

void main()
{
    // Neighbouring invocations take a 4 × 2 block, whose rays keep together better than a row's.
    uint index = gl_LocalInvocationIndex;
    uvec2 local = uvec2((index & 3u) | (index >> 2 & 4u), (index >> 2 & 3u) | (index >> 3 & 4u));
    // A software driver gives each thread one run of rows, so rows are shuffled to even out the
    // work.
    uvec2 group = uvec2(gl_WorkGroupID.x, gl_WorkGroupID.y * 2699u % gl_NumWorkGroups.y);
    ivec2 within = ivec2(8u * group + local);
    if (all(lessThan(within, pass_rectangle.zw))) {
        pass_pixel(pass_rectangle.xy + within);
    }
}
#elif defined(VERTEX)
void pass_store(ivec2 pixel, PassValue value)
{
}

void main()
{
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
}
#else
out PassValue pass_value;

void pass_store(ivec2 pixel, PassValue value)
{
    pass_value = value;
}

void main()
{
    pass_pixel(ivec2(gl_FragCoord.xy) - pass_shift);
}
#endif
