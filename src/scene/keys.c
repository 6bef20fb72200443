#include "scene/keys.h"

#include "scene/scene.h"

#define PLACE RANGE(-100000, 100000, "m")
#define EXTENT RANGE(0.0001, 100000, "m"), .one_for_all = true
#define WEIGHT RANGE(0, 10, NULL)

const char *const SHAPE_NAMES[SHAPE_COUNT + 1] = {
    [SHAPE_SPHERE] = "sphere",
    [SHAPE_BOX] = "box",
    [SHAPE_ROCK] = "rock",
    [SHAPE_TOWER] = "tower",
    [SHAPE_ARCH] = "arch",
    [SHAPE_PEBBLE] = "pebble",
    [SHAPE_STAGHORN_CORAL] = "staghorn-coral",
    [SHAPE_FINGER_CORAL] = "finger-coral",
    [SHAPE_TABLE_CORAL] = "table-coral",
    [SHAPE_PLATE_CORAL] = "plate-coral",
    [SHAPE_BRAIN_CORAL] = "brain-coral",
    [SHAPE_SEA_FAN] = "sea-fan",
    [SHAPE_SPONGE] = "sponge",
    [SHAPE_ANEMONE] = "anemone",
    [SHAPE_KELP] = "kelp",
    [SHAPE_SEAGRASS] = "seagrass",
    [SHAPE_SWORD_PLANT] = "sword-plant",
    [SHAPE_LILY_PAD] = "lily-pad",
    [SHAPE_LILY] = "lily",
    [SHAPE_REEDS] = "reeds",
    [SHAPE_GRASS] = "grass",
    [SHAPE_SHRUB] = "shrub",
    [SHAPE_MAPLE] = "maple",
};
static const char *const TERRAIN_SHAPES[] = {"flat", "dunes", "hills", NULL};
static const char *const TERRAIN_COVERS[] = {"sand", "gravel", "soil", NULL};
static const char *const WATER_TYPES[] = {"ocean", "coastal", "pond", "clear", NULL};
static const char *const VIEWER_MODES[] = {"fixed", "swim", "fly", NULL};
static const char *const FOOTINGS[] = {"ground", "rock", "water", NULL};

// clang-format off
#define OWNER Area
static const Key AREA_KEYS[] = {
    KEY("center", KEY_TRIPLE, center, "[0, -5, 0]", "The middle of the box.", PLACE),
    KEY("size", KEY_TRIPLE, size, "[20, 10, 20]", "Its full extent along x, y and z.", EXTENT),
    {0},
};
#undef OWNER

#define OWNER Sky
static const Key SKY_KEYS[] = {
    KEY("color", KEY_COLOR, color, NULL, "A plain colour, shown as written, in place of daylight.",
        PLAIN),
    KEY("clouds", KEY_NUMBER, clouds, "0.35", "How much of the daylight sky is cloud.",
        RANGE(0, 1, NULL)),
    KEY("visibility", KEY_NUMBER, visibility, "20000", "How far one sees through daylight's haze.",
        RANGE(10, 1000000, "m")),
    {0},
};
#undef OWNER

#define OWNER Sun
static const Key SUN_KEYS[] = {
    KEY("heading", KEY_NUMBER, heading, "140", "Where the sun stands.", RANGE(-360, 360, "°")),
    KEY("elevation", KEY_NUMBER, elevation, "55", "Its height above the horizon.",
        RANGE(1, 90, "°")),
    KEY("color", KEY_COLOR, color, "\"#fff4e0\"", "The colour of its light.", PLAIN),
    KEY("strength", KEY_NUMBER, strength, "1", "Its brightness; 1 is a clear day.", WEIGHT),
    KEY("ambient", KEY_NUMBER, ambient, "1", "The brightness of the light from all round.", WEIGHT),
    {0},
};
#undef OWNER

#define OWNER Mound
static const Key MOUND_KEYS[] = {
    KEY("center", KEY_PAIR, center, "[0, 0]", "Its middle, as x and z.", PLACE),
    KEY("size", KEY_PAIR, size, "10", "Its full extent along x and z.", EXTENT),
    KEY("height", KEY_NUMBER, height, "2", "How far it lifts the ground; negative digs a hollow.",
        RANGE(-10000, 10000, "m")),
    KEY("plateau", KEY_NUMBER, plateau, "0", "The share of its width that is level.",
        RANGE(0, 0.95, NULL)),
    {0},
};
#undef OWNER

#define OWNER Terrain
static const Key TERRAIN_KEYS[] = {
    KEY("shape", KEY_CHOICE, shape, "dunes", "The lie of the ground.", .choices = TERRAIN_SHAPES),
    KEY("height", KEY_NUMBER, height, "-10", "Its mean height.", PLACE),
    KEY("size", KEY_PAIR, size, "200", "Its full extent along x and z.", EXTENT),
    KEY("center", KEY_PAIR, center, "[0, 0]", "Its middle, as x and z.", PLACE),
    KEY("relief", KEY_NUMBER, relief, "2", "The rise from hollow to crest, unless flat.",
        RANGE(0, 10000, "m")),
    KEY("spacing", KEY_NUMBER, spacing, "20", "The distance between crests.",
        RANGE(0.01, 100000, "m")),
    KEY("cover", KEY_CHOICE, cover, "sand", "What it is made of.", .choices = TERRAIN_COVERS),
    KEY("color", KEY_COLOR, color, "\"#d9c9a3\"", "Its colour.", PLAIN),
    KEY("steep_color", KEY_COLOR, steep_color, "\"#77706a\"", "Its colour on steep slopes.", PLAIN),
    KEY("land_color", KEY_COLOR, land_color, NULL, "Its colour above the water, if different.",
        PLAIN),
    KEY("mounds", KEY_LIST, mounds, NULL, "Hills and hollows placed by hand.",
        ITEMS(Mound, MOUND_KEYS, 256)),
    {0},
};
#undef OWNER

#define OWNER Water
static const Key WATER_KEYS[] = {
    KEY("level", KEY_NUMBER, level, NULL,
        "The height of the calm surface: 0, or the top of `area`, unless given.", PLACE),
    KEY("waves", KEY_NUMBER, waves, NULL,
        "Crest to trough; 0 is a flat plane. Unless given: 0.2, less in a pond or tank.",
        RANGE(0, 20, "m")),
    KEY("wavelength", KEY_NUMBER, wavelength, NULL,
        "Crest to crest, at least 8 times `waves`. Unless given: 22 times.", RANGE(0.02, 1000, "m")),
    KEY("type", KEY_CHOICE, type, "ocean", "How it colours light; `clear` does not at all.",
        .choices = WATER_TYPES),
    KEY("clarity", KEY_NUMBER, clarity, "1", "How many times farther than usual light travels.",
        RANGE(0.05, 100, NULL)),
    KEY("silt", KEY_NUMBER, silt, "0", "Light of every colour lost as well, which thickens the haze.",
        RANGE(0, 10, "per m")),
    KEY("index", KEY_NUMBER, index, "1.333", "The refractive index.", RANGE(1, 3, NULL)),
    KEY("color", KEY_COLOR, color, NULL, "The colour of the haze, in place of the type's own.",
        PLAIN),
    KEY("lamp", KEY_NUMBER, lamp, "0", "Added light that falls only in the water, as in a tank.",
        WEIGHT),
    KEY("specks", KEY_NUMBER, specks, "1", "How many specks drift in endless, hazy water.",
        RANGE(0, 5, NULL)),
    KEY("area", KEY_SECTION, area, NULL, "Makes the water a tank, whose sides refract too.",
        .keys = AREA_KEYS),
    {0},
};
#undef OWNER

#define OWNER Dome
static const Key DOME_KEYS[] = {
    KEY("tilt", KEY_NUMBER, tilt, "15", "The default for `--tilt`: 0 is level and 90 upright.",
        RANGE(-90, 180, "°")),
    {0},
};
#undef OWNER

#define OWNER ViewerStart
static const Key VIEWER_KEYS[] = {
    KEY("mode", KEY_CHOICE, mode, "fixed",
        "`fixed` only looks round, `swim` keeps to the water and `fly` goes anywhere.",
        .choices = VIEWER_MODES),
    KEY("position", KEY_TRIPLE, position, "[0, 0, 0]", "Where the eye starts.", PLACE),
    KEY("heading", KEY_NUMBER, heading, "0", "0 looks along -z and 90 along +x.",
        RANGE(-360, 360, "°")),
    KEY("pitch", KEY_NUMBER, pitch, "0", "Positive looks up.", RANGE(-90, 90, "°")),
    KEY("speed", KEY_NUMBER, speed, "2", "How fast the keys move it.", RANGE(0.01, 1000, "m/s")),
    {0},
};
#undef OWNER

#define OWNER Prop
static const Key PROP_KEYS[] = {
    KEY("shape", KEY_CHOICE, shape, "sphere", "What it is.", .choices = SHAPE_NAMES),
    KEY("position", KEY_TRIPLE, position, "[0, 0, 0]", "The middle of its box.", PLACE),
    KEY("size", KEY_TRIPLE, size, "1",
        "The full extent of its box. A grown shape keeps its proportions within a cube.", EXTENT),
    KEY("rotation", KEY_TRIPLE, rotation, "[0, 0, 0]", "Heading, pitch and roll.",
        RANGE(-360, 360, "°")),
    KEY("color", KEY_COLOR, color, NULL, "Its colour, in place of the shape's own.", PLAIN),
    KEY("unlit", KEY_FLAG, unlit, "false", "Shows the colour as written, and casts no shadow.",
        PLAIN),
    KEY("solid", KEY_FLAG, solid, "true", "Fish and the viewer go round it, unless it is a plant.",
        PLAIN),
    KEY("grounded", KEY_FLAG, grounded, "false",
        "Stands it on the terrain; the y of `position` then lifts or sinks it.", PLAIN),
    {0},
};
#undef OWNER

#define OWNER Scatter
static const Key SCATTER_KEYS[] = {
    KEY("shape", KEY_CHOICE, shape, "rock", "What is scattered.", .choices = SHAPE_NAMES),
    KEY("count", KEY_INTEGER, count, "100", "How many; fewer grow where there is no room.",
        RANGE(0, MOST_SCATTERED, NULL)),
    KEY("area", KEY_SECTION, area, NULL, "The box that their feet stand in; else all the terrain.",
        .keys = AREA_KEYS),
    KEY("size", KEY_PAIR, size, "[0.5, 1.5]", "The smallest and the largest; most are small.",
        EXTENT),
    KEY("stretch", KEY_TRIPLE, stretch, "1", "Multiplies their width, height and depth.",
        RANGE(0.05, 20, NULL), .one_for_all = true),
    KEY("colors", KEY_COLORS, colors, NULL, "Each clump takes one, in place of the shape's own.",
        PLAIN),
    KEY("on", KEY_CHOICE, on, "ground",
        "What they stand on: the terrain, rocks and props listed earlier, or the water's surface.",
        .choices = FOOTINGS),
    KEY("clump", KEY_INTEGER, clump, "1", "About how many grow together.", RANGE(1, 10000, NULL)),
    {0},
};
#undef OWNER

#define OWNER SchoolPlan
static const Key SCHOOL_KEYS[] = {
    KEY("species", KEY_NAME, species_name, "sardine", "A name that `snell species` lists, or "
        "one of the scene's own.", PLAIN),
    KEY("count", KEY_INTEGER, count, "100", "How many fish.", RANGE(0, MOST_FISH, NULL)),
    KEY("area", KEY_SECTION, area, NULL, "The box that they start in and keep to.",
        .keys = AREA_KEYS),
    KEY("sight", KEY_NUMBER, sight, "2.5", "How far a fish sees.", RANGE(1, 30, "body lengths")),
    KEY("field_of_view", KEY_NUMBER, field_of_view, "270", "The full angle that it sees.",
        RANGE(30, 360, "°")),
    KEY("spacing", KEY_NUMBER, spacing, "1.3", "The hitbox: how near it lets another come.",
        RANGE(0.3, 20, "body lengths")),
    KEY("align", KEY_NUMBER, align, "1", "How keenly it matches its neighbours' heading.", WEIGHT),
    KEY("gather", KEY_NUMBER, gather, "1", "How keenly it heads for the largest cluster in view.",
        WEIGHT),
    KEY("avoid", KEY_NUMBER, avoid, "1", "How keenly it turns from other fish.", WEIGHT),
    KEY("interest", KEY_NUMBER, interest, "1", "The pull toward the point of interest.", WEIGHT),
    KEY("interest_ticks", KEY_INTEGER, interest_ticks, "20", "How often that point moves.",
        RANGE(1, 100000, "ticks")),
    {0},
};
#undef OWNER

#define OWNER Scene
const Key SCENE_KEYS[] = {
    KEY("title", KEY_TEXT, title, "Untitled", "The world's name.", PLAIN),
    KEY("seed", KEY_SEED, seed, "1",
        "Chooses all that is left to chance. `random` is new at each `play`, and 1 elsewhere.",
        RANGE(0, 4294967295.0, NULL)),
    KEY("settle", KEY_NUMBER, settle, "5", "How long creatures live before time 0.",
        RANGE(0, 600, "s")),
    KEY("exposure", KEY_NUMBER, exposure, "1", "Multiplies the brightness of all that is lit.",
        RANGE(0.01, 100, NULL)),
    KEY("sky", KEY_SECTION, sky, NULL, "What lies beyond everything. Daylight when left out.",
        .keys = SKY_KEYS),
    KEY("sun", KEY_SECTION, sun, NULL, "The light.", .keys = SUN_KEYS),
    KEY("terrain", KEY_SECTION, terrain, NULL, "The ground. None when left out.",
        .keys = TERRAIN_KEYS),
    KEY("water", KEY_SECTION, water, NULL, "A sea, pond or tank. None when left out.",
        .keys = WATER_KEYS),
    KEY("dome", KEY_SECTION, dome, NULL, "How the world sits in a dome.", .keys = DOME_KEYS),
    KEY("viewer", KEY_SECTION, viewer, NULL, "The audience's eye.", .keys = VIEWER_KEYS),
    KEY("props", KEY_LIST, props, NULL, "Things placed one by one.",
        ITEMS(Prop, PROP_KEYS, 100000)),
    KEY("scatter", KEY_LIST, scatter, NULL, "Things strewn at random, in the order listed.",
        ITEMS(Scatter, SCATTER_KEYS, 1000)),
    KEY("schools", KEY_LIST, schools, NULL, "Fish that swim together.",
        ITEMS(SchoolPlan, SCHOOL_KEYS, 200)),
    KEY("species", KEY_LIST, species, NULL, "The scene's own species.",
        ITEMS(Species, SPECIES_KEYS, 1000)),
    {0},
};
#undef OWNER
// clang-format on
