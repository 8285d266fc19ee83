#include "support/game_driver.h"

#include "vrstudio/formats/assets.h"

#include <stdio.h>
#include <string.h>

const Font *playing_font(void)
{
    static Font font;
    Error err;
    if (font.glyphs.count == 0)
        assert_ok(font_load(FONT_INSTRUMENT, &font, &err), &err);
    return &font;
}

Playing *playing_of(World world)
{
    Playing *playing = memory_new(sizeof *playing);
    playing->world = world;
    GameProblem problem;
    playing->game = game_new(&playing->world, playing_font(), NULL, &problem);
    assert_ok(playing->game, &problem.error);
    return playing;
}

Playing *playing_new(const char *format, ...)
{
    char text[16384] = "vrstudio: 1\n";
    size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text + used, sizeof text - used, format, arguments);
    va_end(arguments);
    require((size_t)length < sizeof text - used);
    return playing_of(world_from_text(text));
}

Playing *playing_joined(const char *piece, ...)
{
    Text text = { 0 };
    va_list pieces;
    va_start(pieces, piece);
    for (; piece; piece = va_arg(pieces, const char *))
        text_print(&text, "%s", piece);
    va_end(pieces);
    Playing *playing = playing_new("%s", text.items);
    ARRAY_FREE(&text);
    return playing;
}

void playing_free(Playing *playing)
{
    game_free(playing->game);
    world_free(&playing->world);
    ARRAY_FREE(&playing->trace);
    free(playing);
}

bool playing_try(Playing *playing, const char *input)
{
    Recording recording;
    Error err;
    assert_ok(recording_read(input, strlen(input), &recording, &err), &err);
    ARRAY_FREE(&playing->trace);
    bool played = recording_trace(&recording, playing->game, &playing->trace);
    recording_free(&recording);
    return played;
}

const char *playing_run(Playing *playing, const char *input)
{
    assert_ok(playing_try(playing, input), &game_fault(playing->game)->error);
    return playing->trace.items;
}

int32_t playing_variable(const Playing *playing, int number)
{
    return game_variables(playing->game)[number];
}

Vec3 playing_eye(const Playing *playing)
{
    return vec3(playing_variable(playing, 0), playing_variable(playing, 1), playing_variable(playing, 2));
}

uint8_t playing_pixel(Playing *playing, int x, int y)
{
    game_paint(playing->game, MOMENT_LATEST, false, playing->screen);
    return playing->screen[y * SCREEN_WIDTH + x];
}

int32_t variable_after(Playing *playing, const char *input, int number)
{
    playing_run(playing, input);
    int32_t value = playing_variable(playing, number);
    playing_free(playing);
    return value;
}

Vec3 eye_after(Playing *playing, const char *input)
{
    playing_run(playing, input);
    Vec3 eye = playing_eye(playing);
    playing_free(playing);
    return eye;
}
