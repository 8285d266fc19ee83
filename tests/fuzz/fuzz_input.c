/* Input files: what reads must play, and be written as text that reads again. */
#include "fuzz.h"
#include "vrstudio/game/recording.h"

enum { FRAMES_PLAYED = 100 };

static void play(const Recording *recording)
{
    Replay *replay = replay_new(recording);
    GameInput input;
    int frames = 0;
    while (frames < FRAMES_PLAYED && replay_next(replay, &input))
        frames++;
    promise(frames == min32(recording->frames, FRAMES_PLAYED));
    replay_free(replay);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Recording recording;
    Recording again;
    Error err;
    if (!recording_read((const char *)data, size, &recording, &err))
        return 0;
    play(&recording);
    Text text = { 0 };
    recording_write(&recording, &text);
    promise(recording_read(string_or_empty(text.items), (size_t)text.count, &again, NULL));
    promise(again.frames == recording.frames);
    recording_free(&again);
    recording_free(&recording);
    ARRAY_FREE(&text);
    return 0;
}
