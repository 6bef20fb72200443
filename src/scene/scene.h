/* A Scene is a world's description as plain data: what its file says, with defaults filled in.
 * scene/keys.c gives each field's name, unit, range and meaning. A section that was left out has
 * its defaults and an origin that is not given. */
#pragma once

#include "base/memory.h"
#include "scene/species.h"

typedef struct {
    uint32_t value;
    bool is_random;
} Seed;

typedef struct {
    Origin origin;
    Color color;
    float clouds;
    float visibility;
} Sky;

typedef struct {
    Origin origin;
    float heading;
    float elevation;
    Color color;
    float strength;
    float ambient;
} Sun;

typedef enum {
    TERRAIN_FLAT,
    TERRAIN_DUNES,
    TERRAIN_HILLS
} TerrainShape;

typedef enum {
    COVER_SAND,
    COVER_GRAVEL,
    COVER_SOIL
} TerrainCover;

typedef struct {
    Origin origin;
    vec2s center;
    vec2s size;
    float height;
    float plateau;
} Mound;

typedef struct {
    Origin origin;
    int shape; /* TerrainShape */
    int cover; /* TerrainCover */
    float height;
    vec2s center;
    vec2s size;
    float relief;
    float spacing;
    Color color;
    Color steep_color;
    Color land_color;
    LIST(Mound) mounds;
} Terrain;

typedef enum {
    WATER_OCEAN,
    WATER_COASTAL,
    WATER_POND,
    WATER_CLEAR
} WaterType;

typedef struct {
    Origin origin;
    float level;
    float waves;
    float wavelength;
    int type; /* WaterType */
    float clarity;
    float silt;
    float index;
    Color color;
    float lamp;
    float specks;
    Area area;
} Water;

typedef struct {
    Origin origin;
    float tilt;
} Dome;

typedef enum {
    VIEWER_FIXED,
    VIEWER_SWIM,
    VIEWER_FLY
} ViewerMode;

typedef struct {
    Origin origin;
    int mode; /* ViewerMode */
    vec3s position;
    float heading;
    float pitch;
    float speed;
} ViewerStart;

typedef enum {
    SHAPE_SPHERE,
    SHAPE_BOX,
    SHAPE_ROCK,
    SHAPE_TOWER,
    SHAPE_ARCH,
    SHAPE_PEBBLE,
    SHAPE_STAGHORN_CORAL,
    SHAPE_FINGER_CORAL,
    SHAPE_TABLE_CORAL,
    SHAPE_PLATE_CORAL,
    SHAPE_BRAIN_CORAL,
    SHAPE_SEA_FAN,
    SHAPE_SPONGE,
    SHAPE_ANEMONE,
    SHAPE_KELP,
    SHAPE_SEAGRASS,
    SHAPE_SWORD_PLANT,
    SHAPE_LILY_PAD,
    SHAPE_LILY,
    SHAPE_REEDS,
    SHAPE_GRASS,
    SHAPE_SHRUB,
    SHAPE_MAPLE,
    SHAPE_COUNT
} Shape;

typedef struct {
    Origin origin;
    int shape; /* Shape */
    vec3s position;
    vec3s size;
    vec3s rotation;
    Color color;
    bool unlit;
    bool solid;
    bool grounded;
} Prop;

typedef enum {

    FOOTING_GROUND,
    FOOTING_ROCK,
    FOOTING_WATER
} Footing;

typedef struct {
    Origin origin;
    int shape; /* Shape */
    int count;
    Area area;
    vec2s size;
    vec3s stretch;
    Colors colors;
    int on; /* Footing */
    int clump;
} Scatter;

typedef struct {
    Origin origin;
    Name species_name;
    int species; /* its place in Scene.species */
    int count;
    Area area;
    float sight;
    float field_of_view;
    float spacing;
    float align;
    float gather;
    float avoid;
    float interest;
    int interest_ticks;
} SchoolPlan;

typedef struct {
    Origin origin;
    const char *title;
    Seed seed;
    float settle;
    float exposure;
    Sky sky;
    Sun sun;
    Terrain terrain;
    Water water;
    Dome dome;
    ViewerStart viewer;
    LIST(Prop) props;
    LIST(Scatter) scatter;
    LIST(SchoolPlan) schools;
    LIST(Species) species; /* once resolved: those in use, the scene's own or built in */
    Arena arena;           /* owns every list and text above */
} Scene;

/* Fills in what depends on other keys, finds each school's species (the scene's own first, then
 * those of `table`) and checks the rules that span keys. The table's memory must be the scene's. */
bool scene_resolve(Scene *scene, const Scene *table, Error *error);

/* The box that the water fills when calm. Endless sides are infinite; no water is an empty box. */
Box scene_water_box(const Scene *scene);

/* The part of a school's area that lies under water, or all of it in a world without water. */
Box scene_school_box(const Scene *scene, const SchoolPlan *plan);

void scene_free(Scene *scene);
