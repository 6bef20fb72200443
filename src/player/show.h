/* One running show: a scene, its site and its World, and the Frame that they make. */
#pragma once

#include "render/frame.h"
#include "sim/world.h"

typedef struct {
    Scene scene;
    Site *site;
    World *world;
    Stock *stock; /* NULL until show_stock() */
    Frame frame;
    double seconds;
} Show;

/* Takes the scene over, also on failure. The World has yet to settle. */
Show *show_create(Scene scene, Error *error);

/* Generates the models when first asked. */
const Stock *show_stock(Show *show);

/* Runs forward to a time, giving each tick on the way this input. Settling takes no input. */
void show_advance(Show *show, double seconds, const Input *input);

/* The present moment, between two ticks. The head is the World's; a player may put in a newer. */
Frame *show_frame(Show *show);

void show_free(Show *show);
