/* The cases recorded from the 1991 DOS runner. A trace must be the same to the letter, and a picture the same
 * outside the view. Inside it the original rounds coarsely, so a pixel matches if the original has its shade
 * close by, and each case says what share of them must. */
#include "support/game_driver.h"

#include <SDL_image.h>
#include <glob.h>

enum { SLACK = 2, PLAINLY_THERE = 30, LARGEST_CASE = 1 << 20 };

static char *read_beside(const char *world_path, const char *extension)
{
    char *path = path_with_extension(world_path, extension);
    Bytes bytes;
    Error err;
    assert_ok(file_read(path, LARGEST_CASE, &bytes, &err), &err);
    free(path);
    return (char *)bytes.items;
}

static uint8_t recorded_at(const SDL_Surface *recorded, int x, int y)
{
    return ((const uint8_t *)recorded->pixels)[y * recorded->pitch + x];
}

static bool has_nearby(const SDL_Surface *recorded, Rect view, int x, int y, uint8_t shade)
{
    Rect near = rect_intersect(view, rect_inset((Rect){ x, y, 1, 1 }, -SLACK));
    for (int i = 0; i < near.width * near.height; i++)
        if (recorded_at(recorded, near.left + i % near.width, near.top + i / near.width) == shade)
            return true;
    return false;
}

/* Reads "# view LEFT TOP WIDTH HEIGHT match PERCENT", and returns the share. */
static double read_view(const char *input, Rect *view)
{
    char *at = strstr(input, "# view ");
    require(at);
    at += strlen("# view ");
    int32_t *sides[] = { &view->left, &view->top, &view->width, &view->height };
    for (int i = 0; i < COUNT_OF(sides); i++)
        *sides[i] = (int32_t)strtol(at, &at, 10);
    return strtod(at + strlen(" match "), NULL);
}

/* Returns what is wrong, or NULL. */
static const char *picture_fault(const uint8_t *ours, const SDL_Surface *recorded, const char *input)
{
    Rect view;
    double share = read_view(input, &view);
    int matches = 0, in_ours[256] = { 0 }, in_recorded[256] = { 0 };
    for (int i = 0; i < SCREEN_PIXELS; i++) {
        int x = i % SCREEN_WIDTH, y = i / SCREEN_WIDTH;
        uint8_t theirs = recorded_at(recorded, x, y);
        if (rect_contains(view, x, y)) {
            matches += ours[i] == theirs || has_nearby(recorded, view, x, y, ours[i]);
            in_ours[ours[i]]++;
            in_recorded[theirs]++;
        } else if (ours[i] != theirs) {
            return "a pixel outside the view differs";
        }
    }
    for (int shade = 0; shade < COUNT_OF(in_ours); shade++)
        if (in_recorded[shade] >= PLAINLY_THERE && !in_ours[shade])
            return "a shade is missing from the view";
    return 100.0 * matches / (view.width * view.height) < share ? "too little of the view matches" : NULL;
}

static const char *screen_fault(Playing *playing, const char *world_path, const char *input)
{
    char *path = path_with_extension(world_path, ".png");
    const char *fault = NULL;
    if (file_exists(path)) {
        SDL_Surface *recorded = IMG_Load(path);
        require(recorded && recorded->format->BytesPerPixel == 1);
        game_paint(playing->game, MOMENT_LATEST, false, playing->screen);
        fault = picture_fault(playing->screen, recorded, input);
        SDL_FreeSurface(recorded);
    }
    free(path);
    return fault;
}

static bool case_passes(const char *path, World world)
{
    char *input = read_beside(path, ".input"), *trace = read_beside(path, ".trace");
    Playing *playing = playing_of(world);
    bool same = strcmp(playing_run(playing, input), trace) == 0;
    const char *fault = same ? screen_fault(playing, path, input) : "the trace differs";
    if (fault)
        print_error("%s: %s\n%s", path, fault, same ? "" : playing->trace.items);
    playing_free(playing);
    free(input);
    free(trace);
    return !fault;
}

static World converted_from_file(const char *path)
{
    World original = world_from_file(path);
    Text text = { 0 };
    world_write(&original, FORMAT_WORLD, &text);
    World converted = world_from_text(text.items);
    ARRAY_FREE(&text);
    world_free(&original);
    return converted;
}

static void play_every_case(World (*load)(const char *path))
{
    glob_t found;
    require(glob(PROJECT_DIR "/tests/conformance/*/*.kit", 0, NULL, &found) == 0);
    int failures = 0;
    for (size_t i = 0; i < found.gl_pathc; i++)
        failures += !case_passes(found.gl_pathv[i], load(found.gl_pathv[i]));
    globfree(&found);
    assert_int_equal(failures, 0);
}

TEST(every_recorded_case_plays_as_it_did_in_1991)
{
    play_every_case(world_from_file);
}

TEST(and_does_so_after_conversion_to_our_own_format)
{
    play_every_case(converted_from_file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_recorded_case_plays_as_it_did_in_1991),
        cmocka_unit_test(and_does_so_after_conversion_to_our_own_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
