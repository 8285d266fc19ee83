#include "animation.h"

enum { MILLISECONDS = 10, SHORTEST_WAIT = 4 }; /* in a hundredth of a second; and so many of those */

int32_t animation_time(const Shell *shell)
{
    return (int32_t)(shell->ui.now / MILLISECONDS & INT32_MAX);
}

/* One that plays once has long since ended. */
int animation_frame(Shell *shell, const Bitmap *bitmap)
{
    int32_t time = animation_time(shell), wait = SHORTEST_WAIT;
    int frame = bitmap_frame_at(bitmap, time);
    if (bitmap->times.count < 2 || bitmap->once)
        return frame;
    while (wait < bitmap->times.items[frame] && bitmap_frame_at(bitmap, (int64_t)time + wait) == frame)
        wait += 1 + wait / 8;
    int64_t due = shell->ui.now + (int64_t)wait * MILLISECONDS;
    if (!shell->next_frame_at || due < shell->next_frame_at)
        shell->next_frame_at = due;
    shell_wake_at(shell, due);
    return frame;
}

void animation_show(Shell *shell, Scene *scene)
{
    bool seen[MOST_BITMAPS + 1] = { true };
    scene->time = animation_time(shell);
    ARRAY_EACH (const SceneItem, item, &scene->items)
        ARRAY_EACH (const Skin, skin, &item->object->skins) {
            const Bitmap *bitmap = seen[skin->picture] ? NULL : bitmap_find(scene->pictures, skin->picture);
            seen[skin->picture] = true;
            if (bitmap)
                animation_frame(shell, bitmap);
        }
}

void animation_advance(Shell *shell)
{
    if (shell->next_frame_at && shell->ui.now >= shell->next_frame_at) {
        shell->next_frame_at = 0;
        shell->stale = true;
    } else if (shell->next_frame_at) {
        shell_wake_at(shell, shell->next_frame_at);
    }
}
