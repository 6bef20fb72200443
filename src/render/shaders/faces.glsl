// Reads the rasterised faces (view/faces.c) in a direction of the lens's frame.

uniform sampler2DArray face_pictures;

// The colour is multiplied by the alpha, which is the share of the pixel that was drawn.
vec4 faces_color(vec3 ray, bool is_flat)
{
    vec3 size = abs(ray);
    int axis = size.x >= max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    vec3 turned = axis == 0 ? ray : axis == 1 ? ray.yzx : ray.zxy;
    int side = is_flat ? 0 : 2 * axis + int(turned.x < 0.0);
    vec2 tangent = is_flat ? ray.xy / -ray.z : vec2(-turned.y / turned.x, turned.z / abs(turned.x));
    vec4 mapping = frame.face_mappings[side];
    return textureLod(face_pictures,
                      vec3(tangent * mapping.xy + mapping.zw, frame.face_layers[side].x), 0.0);
}
