/* A scene's light, air and water, as the shaders' uniforms and features. */
#pragma once

#include "render/uniforms.h"
#include "shape/waves.h"

uint32_t atmosphere_features(const Scene *scene);

/* Fills in what holds for the whole scene. */
void atmosphere_set(Uniforms *uniforms, const Scene *scene, const Waves *waves);

/* Fills in what drifts. */
void atmosphere_set_time(Uniforms *uniforms, const Waves *waves, double seconds);
