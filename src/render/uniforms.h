/* What every shader knows about the frame. */
#pragma once

#include "base/vector.h"

typedef struct {
#include "render/shaders/uniforms.h"
} Uniforms;
