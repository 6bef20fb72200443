/* The members of the one uniform block, for both C (render/uniforms.h) and GLSL (common.glsl). All
 * are four floats, so the two lay them out alike. Light is linear, with the exposure applied. */

vec4s eye;    /* w: the angle of a pixel */
vec4s moment; /* x: the current's phase; yz: the clouds' drift */

vec4s sun_direction; /* toward the sun */
vec4s sun_light;
vec4s ambient_above;
vec4s ambient_below;
vec4s sky_zenith;  /* or the plain colour; w: cloud cover */
vec4s sky_horizon; /* w: air's haze, per metre */

vec4s water_low;        /* w: the refractive index */
vec4s water_high;       /* y: the calm level; w: the waves' amplitude */
vec4s water_extinction; /* per metre along a ray; w: the range past which haze hides all */
vec4s water_dimming;    /* per metre of depth; w: the lamp */
vec4s water_haze;       /* looking level, just under the surface; w: the shafts' contrast */
vec4s water_sun_direction;
vec4s water_sun_shear; /* per metre of depth: makes the sun's bent path straight */

vec4s wave_layers[4]; /* xy: turn; zw: offset */
vec4s wave_heights;
vec4s caustics; /* x: tiles a metre; y: the depth of focus; z: the steepest slope */

vec4s shadow_axes[3];     /* across, up, and along the light; w: the depth's offset in the last */
vec4s shadow_cascades[3]; /* xy: the centre on those axes; z: 1 / the width; w: a texel's width */

vec4s lens_axes[3]; /* right, up and back, in the world */
vec4s lens_mapping; /* xy: scale; zw: offset */
vec4s lens_form;    /* x: kind; y: rim; z: one eye's height; w: half the eyes' distance */
vec4s head_up;
vec4s face_mappings[6]; /* by side, from tangents to the texture: xy scale, zw offset */
vec4s face_layers[6];   /* x: by side */
