#include "block.h"

/* The runner's rectangles leave out their left and top edges, and take in the other two. */
static Rect read_rect(const Block *block, size_t at)
{
    int32_t left = max32(block_signed(block, at + CONTROL_LEFT) + 1, 0);
    int32_t top = max32(block_signed(block, at + CONTROL_TOP) + 1, 0);
    return (Rect){ left, top, block_signed(block, at + CONTROL_RIGHT) + 1 - left,
                   block_signed(block, at + CONTROL_BOTTOM) + 1 - top };
}

static Control read_control(const Block *block, size_t at, Action action)
{
    uint8_t key = block->data[at + CONTROL_KEY];
    uint8_t button = block->data[at + CONTROL_BUTTON];
    Control control = { .action = action, .key = key == NO_KEY ? KIT_KEY_NONE : key };
    Rect rect = read_rect(block, at);
    if (rect.width > 0 && rect.height > 0 && button <= BUTTONS_BOTH) {
        control.rect = rect;
        control.button = button;
    }
    return control;
}

void block_read_controls(Block *block, size_t at, World *world)
{
    world->keys = PRESET_CLASSIC;
    for (Action action = 0; (int)action < KIT_ACTIONS; action++, at += CONTROL_SIZE) {
        Control control = read_control(block, at, action);
        Control usual = preset_control(world, PRESET_CLASSIC, action);
        if (record_equal(&control_record, &control, &usual))
            continue;
        if (action_names[action])
            ARRAY_PUSH(&world->controls, control);
        else
            block_note(block, "Skipped control %d, which has no use in a game", action);
    }
}
