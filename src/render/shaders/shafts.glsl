// Light shafts all run along the sun's direction, so a ray's share of them depends only on which
// way round that axis it goes and how far out from it. The shaft map holds just that.

// How far along a ray shafts still count.
float shaft_reach()
{
    return 0.16 * frame.water_extinction.w;
}

vec2 shaft_place(vec2 across, float out_distance)
{
    return vec2(atan(across.y, across.x + 1e-9) / TAU, sqrt(out_distance / shaft_reach()));
}
