#include "sim/obstacles.h"

#define STEEPEST_MINDED 3.0f /* ground farther below than this many reaches is never near */

Nearest obstacles_ground(const Site *site, vec3s point, float reach)
{
    float above = point.y - ground_height(&site->ground, point.x, point.z);
    if (above > STEEPEST_MINDED * reach) {
        return (Nearest){reach, V3_UP};
    }
    vec3s normal = ground_normal(&site->ground, point.x, point.z);
    return (Nearest){minf(above * maxf(normal.y, 1.0f / STEEPEST_MINDED), reach), normal};
}

float obstacles_room(const Site *site, vec3s point, float reach)
{
    return minf(obstacles_ground(site, point, reach).distance,
                solids_nearest(&site->solids, point, reach).distance);
}

float obstacles_top(const Site *site, Box box)
{
    float top = site->ground.bounds.high.y;
    for (int i = 0; i < site->solids.all.count; i++) {
        Box bounds = site->solids.all.items[i].bounds;
        if (!box_is_empty(box_intersection(bounds, box))) {
            top = maxf(top, bounds.high.y);
        }
    }
    return top;
}
