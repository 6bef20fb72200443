/* Reading scenes: values, defaults, --set, files as people save them, and messages. */
#include "support.h"

#include "load/document.h"
#include "load/scene_file.h"

#include <string.h>

static bool parse(const char *text, size_t size, const char *set, Scene *scene, Error *error)
{
    return scene_parse((SceneText){"reef.yaml", text, size}, (SceneChanges){&set, set != NULL},
                       scene, error);
}

static Scene scene_of(const char *text, const char *set)
{
    Scene scene;
    Error error;
    require(parse(text, strlen(text), set, &scene, &error), &error);
    return scene;
}

static void assert_message(const char *text, const char *set, const char *start, const char *mend)
{
    Scene scene;
    Error error;
    if (parse(text, strlen(text), set, &scene, &error)) {
        fail_msg("this was accepted: %s", text);
    }
    if (strncmp(error.text, start, strlen(start)) != 0 || !strstr(error.text, mend)) {
        fail_msg("wanted \"%s ... %s\", but got: %s", start, mend, error.text);
    }
}

static void values_are_read_and_defaults_filled(void **state)
{
    (void)state;
    Scene scene =
        scene_of("title: Example\nseed: 7\nsky: {color: \"#102030\"}\n"
                 "terrain: {shape: flat, height: -10, size: 200}\n"
                 "props:\n  - {shape: box, position: [3, -8, 0], size: [1, 4, 6], color: '#f80'}\n"
                 "  - {size: 0.2, unlit: true}\n",
                 NULL);
    assert_string_equal(scene.title, "Example");
    assert_int_equal(scene.seed.value, 7);
    assert_int_equal(scene.sky.color.blue, 0x30);
    assert_near(scene.terrain.size.y, 200, 0);
    assert_int_equal(scene.props.items[0].shape, SHAPE_BOX);
    assert_near(scene.props.items[0].size.z, 6, 0);
    assert_int_equal(scene.props.items[0].color.green, 0x88);
    assert_near(scene.props.items[1].size.y, 0.2, 1e-7);
    assert_true(scene.props.items[1].unlit && !scene.props.items[0].unlit);
    assert_false(origin_given(scene.water.origin));
    assert_near(scene.dome.tilt, 15, 0);
    assert_near(scene.water.index, 1.333, 1e-6);
    scene_free(&scene);
}

static void mistakes_name_the_place_and_the_mend(void **state)
{
    (void)state;
    static const char *const CASES[][3] = {
        {"schools:\n  - {species: clownfsh}", "reef.yaml:2:15: unknown species \"clownfsh\"",
         "; did you mean \"clownfish\"?"},
        {"titel: x", "reef.yaml:1:1: unknown key \"titel\"", "did you mean \"title\"?"},
        {"sky:\n  colour: '#000000'", "reef.yaml:2:3: unknown key", "did you mean \"color\"?"},
        {"water: {type: see}", "reef.yaml:1:15: unknown type", "ocean, coastal, pond, clear"},
        {"water: {waves: high}", "reef.yaml:1:16: \"waves\" needs a number", "high"},
        {"water: {waves: -1}", "reef.yaml:1:16: \"waves\" is -1", "from 0 to 20"},
        {"water: {waves: 20cm}", "reef.yaml:1:16:", "in m, without the unit"},
        {"settle: .nan", "reef.yaml:1:9: \"settle\"", "number"},
        {"settle: 1e999", "reef.yaml:1:9: \"settle\"", "number"},
        {"settle: 1,5", "reef.yaml:1:9:", "decimals with a point"},
        {"water: {waves: 1,5}", "reef.yaml:1:18:", "decimals with a point"},
        {"schools: [{count: 5.000}]", "reef.yaml:1:19:", "whole number"},
        {"viewer: {position: [0, 1]}", "reef.yaml:1:20: \"position\"", "three numbers"},
        {"sky:\n  color: #ff0000", "reef.yaml:2:", "in quotes"},
        {"sky: {color: #ff0000}\nseed: 1", "reef.yaml:1:6:", "in quotes"},
        {"sky: {color: red}", "reef.yaml:1:14:", "#ff8800"},
        {"water:\n\tlevel: 1", "reef.yaml:2:1:", "use spaces"},
        {"water:\n  level: 1\n waves: 0", "reef.yaml:3:2:", "indent"},
        {"water:\n  level: 1\n    waves: 0", "reef.yaml:3:", "indent"},
        {"water:\nlevel: 1", "reef.yaml:2:1: unknown key \"level\"", "indent it under"},
        {"water:\n  level: 1\n  title: x", "reef.yaml:3:3:", "no indent"},
        {"seed: 1\nseed: 2", "reef.yaml:2:1: \"seed\" is given twice", "line 1"},
        {"props: {shape: box}", "reef.yaml:1:8:", "\"- \""},
        {"water: 3", "reef.yaml:1:8:", "keys and values"},
        {"seed: 1\n---\nseed: 2", "reef.yaml:3:1:", "second document"},
        {"title:\xc2\xa0x\nseed: 1", "reef.yaml:1:7:", "no-break space"},
        {"```yaml\nseed: 1\n```", "reef.yaml:1:1:", "remove the ```"},
        {"seed: *gone", "reef.yaml:1:7:", "&gone"},
        {"# nothing\n", "reef.yaml:1:1:", "snell new"},
        {"title: caf\xe9\n", "reef.yaml:1:", "UTF-8"},
        {"species: [{length: 1}]", "reef.yaml:1:11:", "\"name\""},
        {"water: {}\nschools: [{area: {center: [0, 20, 0]}}]",
         "reef.yaml:2:11:", "out of the water"},
        {"schools: [{count: 3000000}, {count: 3000000}]", "reef.yaml:1:29:", "4000000"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_message(CASES[i][0], NULL, CASES[i][1], CASES[i][2]);
    }
}

static void set_changes_and_adds(void **state)
{
    (void)state;
    const char *text = "schools:\n  - {count: 5, area: &a {size: 3}}\n  - {count: 6, area: *a}\n";
    Scene scene = scene_of(text, "schools.1.area.size=[1, 2, 4]");
    assert_near(scene.schools.items[1].area.size.z, 4, 0);
    assert_near(scene.schools.items[0].area.size.z, 3, 0);
    scene_free(&scene);

    scene = scene_of(text, "sky.color=#0000ff");
    assert_int_equal(scene.sky.color.blue, 255);
    scene_free(&scene);

    scene = scene_of(text, "schools.2={species: Clownfish}");
    assert_string_equal(scene.species.items[scene.schools.items[2].species].name.text, "clownfish");
    scene_free(&scene);

    assert_message(text, "schools.0.cuont=1", "--set schools.0.cuont=1: unknown key", "\"count\"");
    assert_message(text, "schools.7.count=1", "--set schools.7.count=1:", "list of 2");
    assert_message(text, "schools.0.count=-1", "--set schools.0.count=-1:", "from 0");
    assert_message(text, "seed", "--set seed:", "KEY=VALUE");
}

static void assert_is_example(const char *text, size_t size)
{
    Scene scene;
    Error error;
    require(parse(text, size, NULL, &scene, &error), &error);
    assert_string_equal(scene.title, "R\xc3\xa9"
                                     "cif");
    assert_int_equal(scene.water.type, WATER_POND);
    assert_near(scene.water.level, 1.5, 0);
    scene_free(&scene);
}

static void files_as_people_save_them_agree(void **state)
{
    (void)state;
    static const char *const TEXTS[] = {
        "title: Récif\nwater:\n  type: pond\n  level: 1.5\n",
        "\xef\xbb\xbftitle: Récif\r\nwater:\r\n  type: pond\r\n  level: 1.5",
        "---\nTitle: Récif  \n\nWATER:  \n    Type: Pond # still\n    level: \"1.5\"\n---\n",
        "{\"title\": \"R\\u00e9cif\", \"water\": {\"type\": \"pond\", \"level\": 15e-1}}",
    };
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_is_example(TEXTS[i], strlen(TEXTS[i]));
    }
    static const uint16_t WIDE[] = u"\ufefftitle: Récif\r\nwater: {type: pond, level: 1.5}\r\n";
    assert_is_example((const char *)WIDE, sizeof WIDE - sizeof WIDE[0]);
}

static void deep_nesting_is_refused(void **state)
{
    (void)state;
    char text[4096] = "props: ";
    memset(text + strlen(text), '[', 2000);
    assert_message(text, NULL, "reef.yaml:1:", "nested over");
}

static void a_scene_may_define_and_replace_species(void **state)
{
    (void)state;
    Scene scene =
        scene_of("species: [{name: sardine, length: 2}, {name: unused}]\n"
                 "schools: [{species: sardine}, {species: blue tang}, {species: Sardine}]",
                 NULL);
    assert_int_equal(scene.species.count, 2);
    assert_near(scene.species.items[scene.schools.items[2].species].length, 2, 0);
    assert_string_equal(scene.species.items[scene.schools.items[1].species].name.text, "blue-tang");
    scene_free(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_read_and_defaults_filled),
        cmocka_unit_test(mistakes_name_the_place_and_the_mend),
        cmocka_unit_test(set_changes_and_adds),
        cmocka_unit_test(files_as_people_save_them_agree),
        cmocka_unit_test(deep_nesting_is_refused),
        cmocka_unit_test(a_scene_may_define_and_replace_species),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
