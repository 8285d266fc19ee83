/* Each module has one square wave, and one pattern of 64 rows at 50 rows a second with a note in the first.
 */
#include "tunes.h"

#include "media.h"
#include "program.h"
#include "vrstudio/formats/file.h"

#include <math.h>
#include <string.h>

enum { SAMPLE_BYTES = 2048, CYCLE = 32, LEVEL = 100, ROWS = 64, C_RATE = 8363, TEMPO = 125, LOUDEST = 64 };

static void put_bytes(Bytes *file, int at, const void *bytes, size_t size)
{
    ARRAY_RESIZE(file, max32(file->count, at + (int)size));
    memcpy(file->items + at, bytes, size);
}

#define PUT(file, at, ...) put_bytes(file, at, (uint8_t[]){ __VA_ARGS__ }, sizeof((uint8_t[]){ __VA_ARGS__ }))
#define PUT_TEXT(file, at, text) put_bytes(file, at, text, sizeof(text) - 1)
#define WORD(number) (number) % 256, (number) / 256

static int square(int at)
{
    return at < 0 ? 0 : at % CYCLE < CYCLE / 2 ? LEVEL : -LEVEL;
}

static void put_sample(Bytes *file, int at, bool as_differences)
{
    for (int i = 0; i < SAMPLE_BYTES; i++)
        PUT(file, at + i, (uint8_t)(square(i) - (as_differences ? square(i - 1) : 0)));
}

static void build_mod(Bytes *file)
{
    enum { PATTERN = 1084, PERIOD = 428, SET_SPEED = 0xF };
    PUT(file, 42, SAMPLE_BYTES / 2 / 256, 0, 0, LOUDEST, 0, 0, 0, 1);
    PUT(file, 950, 1, 127);
    PUT_TEXT(file, 1080, "M.K.");
    PUT(file, PATTERN, PERIOD / 256, PERIOD % 256, 0x10 | SET_SPEED, 1);
    put_sample(file, PATTERN + ROWS * 16, false);
}

static void build_stk(Bytes *file)
{
    enum { PATTERN = 600, PERIOD = 428, SET_SPEED = 0xF };
    PUT(file, 42, SAMPLE_BYTES / 2 / 256, 0, 0, LOUDEST, 0, 0, 0, 1);
    PUT(file, 470, 1, 120);
    PUT(file, PATTERN, PERIOD / 256, PERIOD % 256, 0x10 | SET_SPEED, 1);
    put_sample(file, PATTERN + ROWS * 16, false);
}

static void build_s3m(Bytes *file)
{
    enum { INSTRUMENT = 112, PATTERN = 192, SAMPLE = 272, PARAGRAPH = 16 };
    PUT(file, 28, 0x1A, 16, 0, 0, WORD(2), WORD(1), WORD(1), WORD(0), WORD(0x1320), WORD(1));
    PUT_TEXT(file, 44, "SCRM");
    PUT(file, 48, LOUDEST, 1, TEMPO, 0x30);
    for (int channel = 0; channel < 32; channel++)
        PUT(file, 64 + channel, channel ? 255 : 0);
    PUT(file, 96, 0, 255, WORD(INSTRUMENT / PARAGRAPH), WORD(PATTERN / PARAGRAPH));
    PUT(file, INSTRUMENT, 1);
    PUT(file, INSTRUMENT + 14, WORD(SAMPLE / PARAGRAPH), WORD(SAMPLE_BYTES));
    PUT(file, INSTRUMENT + 28, LOUDEST, 0, 0, 0, WORD(C_RATE));
    PUT_TEXT(file, INSTRUMENT + 76, "SCRS");
    PUT(file, PATTERN, WORD(ROWS + 5), 0x20, 0x40, 1);
    put_sample(file, SAMPLE, false);
}

static void build_xm(Bytes *file)
{
    enum { PATTERN = 336, NOTES = PATTERN + 9, NOTE_BYTES = 2 * ROWS + 2, INSTRUMENT = NOTES + NOTE_BYTES };
    enum { INSTRUMENT_BYTES = 263, SAMPLE = INSTRUMENT + INSTRUMENT_BYTES, SAMPLE_HEADER = 40 };
    PUT_TEXT(file, 0, "Extended Module: ");
    PUT(file, 37, 0x1A);
    PUT(file, 58, WORD(0x104), WORD(276), WORD(0), WORD(1), WORD(0), WORD(2), WORD(1), WORD(1), WORD(1),
        WORD(1), WORD(TEMPO));
    PUT(file, PATTERN, 9, 0, 0, 0, 0, WORD(ROWS), WORD(NOTE_BYTES), 0x83, 49, 1);
    for (int at = NOTES + 3; at < INSTRUMENT; at++)
        PUT(file, at, 0x80);
    PUT(file, INSTRUMENT, WORD(INSTRUMENT_BYTES));
    PUT(file, INSTRUMENT + 27, WORD(1), SAMPLE_HEADER);
    PUT(file, SAMPLE, WORD(SAMPLE_BYTES));
    PUT(file, SAMPLE + 12, LOUDEST, 0, 0, 128);
    put_sample(file, SAMPLE + SAMPLE_HEADER, true);
}

static void build_it(Bytes *file)
{
    enum { HEADER = 202, PATTERN = HEADER + 80, SAMPLE = PATTERN + 8 + ROWS + 4 };
    PUT_TEXT(file, 0, "IMPM");
    PUT(file, 32, WORD(2), WORD(0), WORD(1), WORD(1), WORD(0x214), WORD(0x214), WORD(9), WORD(0), 128, 48, 1,
        TEMPO, 128);
    PUT(file, 64, 32);
    PUT(file, 128, LOUDEST);
    PUT(file, 192, 0, 255, WORD(HEADER), WORD(0), WORD(PATTERN));
    PUT_TEXT(file, HEADER, "IMPS");
    PUT(file, HEADER + 17, LOUDEST, 1, LOUDEST);
    PUT(file, HEADER + 46, 1, 0, WORD(SAMPLE_BYTES));
    PUT(file, HEADER + 60, WORD(C_RATE));
    PUT(file, HEADER + 72, WORD(SAMPLE));
    PUT(file, PATTERN, WORD(ROWS + 4), WORD(ROWS), 0, 0, 0, 0, 0x81, 3, 60, 1);
    put_sample(file, SAMPLE, false);
}

static const char *save_bytes(Folder *folder, const char *name, Bytes *file)
{
    const char *path = folder_path(folder, name);
    require(file_save(path, file->items, (size_t)file->count, SAVE_PLAIN, NULL));
    ARRAY_FREE(file);
    return path;
}

const char *save_module(Folder *folder, const char *name)
{
    static const struct {
        const char *extension;
        void (*build)(Bytes *file);
    } builders[] = { { ".mod", build_mod },
                     { ".stk", build_stk },
                     { ".s3m", build_s3m },
                     { ".xm", build_xm },
                     { ".it", build_it } };
    Bytes file = { 0 };
    for (int i = 0; i < COUNT_OF(builders); i++)
        if (string_same(path_extension(name), builders[i].extension))
            builders[i].build(&file);
    require(file.count > 0);
    return save_bytes(folder, name, &file);
}

const char *save_ogg(Folder *folder, const char *name, int rate, int channels, int milliseconds)
{
    int frames = (int)((int64_t)rate * milliseconds / 1000);
    Bytes wav = wav_header(rate, channels, frames);
    for (int i = 0; i < frames * channels; i++) {
        int frame = i / channels;
        double level = i % channels == 0 && frame < rate / 4 ? sin(2 * M_PI * TUNE_HZ * frame / rate) : 0;
        append_little_endian(&wav, (uint32_t)(int32_t)(16000 * level), 2);
    }
    const char *source = save_bytes(folder, "source.wav", &wav), *path = folder_path(folder, name);
    assert_int_equal(program_run(folder, ARGUMENTS("oggenc", "--quiet", "--output", path, source)).status, 0);
    return path;
}

Bytes bytes_of_file(const char *path)
{
    Bytes bytes;
    Error err;
    assert_ok(file_read(path, INT32_MAX, &bytes, &err), &err);
    return bytes;
}

void add_tune(World *world, int32_t id, const char *name, const char *path)
{
    Tune tune = { .id = id, .file = path ? bytes_of_file(path) : (Bytes){ 0 } };
    string_fit(tune.name, sizeof tune.name, name);
    ARRAY_PUSH(&world->tunes, tune);
}
