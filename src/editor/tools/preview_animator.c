/* Preview: a real game plays a copy of the world, in which a condition of ours starts one animator and keeps
 * triggering it. The view shows that game's objects from where the designer is. */
#include "preview_animator.h"

#include "../dialogs/record_chooser.h"
#include "../shell/message_box.h"
#include "../workbench.h"
#include "sketch.h"
#include "vrstudio/game/compose.h"
#include "vrstudio/render/shape.h"
#include "vrstudio/world/references.h"

#include <stdio.h>

enum { TICK_MS = 1000 / TICKS_PER_SECOND, PICTURE_MS = 16, LONGEST_LAG_MS = 200, MOST_PATH_LINES = 8000 };

typedef struct {
    World world;
    Game *game;
    int32_t area;
    int64_t version;       /* of the world that was copied */
    int64_t shown_at, due; /* the times of the game's last call and its next */
    int64_t picture_due;
    ARRAY(Vec3) places; /* by tag: where the middle of each object last was; zeros if unseen */
    ARRAY(Edge) path;
    char hint[HINT_SIZE];
} Preview;

static void drop_conditions(Conditions *conditions, int kept)
{
    for (int i = 0; i < conditions->count; i++)
        if (i != kept)
            string_replace(&conditions->items[i].fcl, NULL);
}

/* The initial condition stays, since it may set variables that the animator reads. */
static void set_scene(const Editor *editor, World *world, int32_t animator)
{
    Area *area = (Area *)world_area(world, editor->document.area);
    Entrance here = camera_as_entrance(&editor->viewport);
    here.id = references_free_number(world, RECORD_ENTRANCE, area->id);
    ARRAY_PUSH(&area->entrances, here);
    drop_conditions(&world->conditions, world->initial_condition - 1);
    drop_conditions(&area->conditions, -1);
    Text fcl = { 0 };
    text_print(&fcl, "GOTO (%d,%d)\n", here.id, area->id);
    ARRAY_EACH (const Animator, other, &area->animators)
        text_print(&fcl, "%s (%d)\n", other->id == animator ? "STARTANIM" : "STOPANIM", other->id);
    text_print(&fcl, "LOOP (%d) TRIGANIM (%d) LOOP (%d) WAIT AGAIN AGAIN", INT16_MAX, animator,
               max32(1, 2 * TICKS_PER_SECOND / world->ticks_per_frame));
    ARRAY_PUSH(&world->conditions, (Condition){ .fcl = fcl.items });
}

static bool start_game(Editor *editor, Preview *preview)
{
    GameStart start = { .area = preview->area,
                        .eye = camera_as_entrance(&editor->viewport).pos }; /* with no title screen */
    GameProblem problem;
    game_free(preview->game);
    preview->game = game_new(&preview->world, &editor->shell.ui.fonts[FONT_INSTRUMENT], &start, &problem);
    preview->places.count = preview->path.count = 0;
    preview->shown_at = preview->due = editor->shell.ui.now;
    if (!preview->game)
        alert(&editor->shell, "%s", problem.error.message);
    return preview->game != NULL;
}

/* Objects that move as one leave one line. */
static void extend_path(Preview *preview)
{
    Viewpoint unused;
    const Scene *scene = game_scene(preview->game, MOMENT_LATEST, &unused);
    Vec3 last_step = { 0 };
    ARRAY_EACH (const SceneItem, item, &scene->items) {
        if (item->tag < 0) /* the player's figure */
            continue;
        ARRAY_RESIZE(&preview->places, max32(preview->places.count, item->tag + 1));
        Vec3 *place = &preview->places.items[item->tag];
        Vec3 middle = box_centre(box_at(vec3(0, 0, 0), item->object->size));
        Vec3 now = fine_to_units(scene_corner(scene, item, middle));
        *place = vec3_equal(*place, vec3(0, 0, 0)) ? now : *place;
        Vec3 step = vec3_sub(now, *place);
        if (vec3_equal(now, *place))
            continue;
        if (!vec3_equal(step, last_step) && preview->path.count < MOST_PATH_LINES)
            ARRAY_PUSH(&preview->path, (Edge){ *place, now });
        last_step = step;
        *place = now;
    }
}

static bool is_current(const Document *document, const Preview *preview)
{
    return document_version(document) == preview->version && document->area == preview->area;
}

static bool play_frame(Shell *shell, Preview *preview)
{
    FrameResult result = game_frame(preview->game, &(GameInput){ 0 });
    const GameProblem *problem =
        game_fault(preview->game) ? game_fault(preview->game) : game_report(preview->game, 0);
    if (problem)
        shell_notice(shell, "%s", problem->error.message);
    preview->shown_at = preview->due;
    preview->due += max32(result.ticks * TICK_MS, 1);
    if (game_overlay(preview->game).area->id == preview->area)
        extend_path(preview);
    return result.status != FRAME_FAULTED;
}

static bool advance(Editor *editor, void *state)
{
    Preview *preview = state;
    int64_t now = editor->shell.ui.now;
    if (now - preview->due > LONGEST_LAG_MS)
        preview->due = now;
    while (preview->due <= now)
        if (!play_frame(&editor->shell, preview))
            return false;
    editor->shell.stale |= now >= preview->picture_due;
    if (editor->shell.stale)
        preview->picture_due = now + PICTURE_MS;
    shell_wake_at(&editor->shell, preview->picture_due);
    return is_current(&editor->document, preview);
}

static void stage(Editor *editor, void *state, Scene *scene)
{
    Preview *preview = state;
    const Area *area = game_overlay(preview->game).area;
    if (!is_current(&editor->document, preview) || area->id != preview->area || !preview->places.count)
        return;
    int64_t moment = (editor->shell.ui.now - preview->shown_at) * MOMENT_LATEST /
                     (preview->world.ticks_per_frame * TICK_MS);
    Viewpoint unused;
    const Scene *played = game_scene(preview->game, clamp32(moment, 0, MOMENT_LATEST), &unused);
    scene_clear(scene);
    for (int32_t rank = 0; rank < played->slots.count; rank++) {
        const SceneItem *item = scene_item(played, rank);
        if (item && hide_lock_of(&editor->document.statuses, area->id, item->object->id) != HIDE_LOCK_HIDDEN)
            scene_add_turned(scene, item->object, item->pos,
                             item->turn ? &played->turns.items[item->turn - 1] : NULL, 0);
    }
}

static bool run(Editor *editor, void *state, MouseState mouse)
{
    Preview *preview = state;
    if (!is_current(&editor->document, preview))
        return false;
    for (int i = 0; i < preview->path.count && ui_painting(&editor->shell.ui); i++)
        view_line(&editor->viewport, preview->path.items[i].from, preview->path.items[i].to, sketch_making);
    return !(mouse.pressed || ui_key(&editor->shell.ui, KEY_SPACE)) || start_game(editor, preview);
}

static void release(void *state)
{
    Preview *preview = state;
    game_free(preview->game);
    world_free(&preview->world);
    ARRAY_FREE(&preview->places);
    ARRAY_FREE(&preview->path);
    free(preview);
}

static void preview_animator(Editor *editor, RecordRef ref)
{
    Preview *preview = memory_new(sizeof *preview);
    int32_t id = ref_number(&editor->document.world, ref);
    preview->area = editor->document.area;
    preview->version = document_version(&editor->document);
    snprintf(
        preview->hint, sizeof preview->hint,
        "Animator %d is running, triggered every two seconds. Click or Space starts it again. Esc leaves",
        id);
    record_copy(&world_record, &preview->world, &editor->document.world);
    set_scene(editor, &preview->world, id);
    if (start_game(editor, preview))
        tool_start(&editor->shell, (Pane){ .hint = preview->hint,
                                           .view = run,
                                           .release = release,
                                           .state = preview,
                                           .stage = stage,
                                           .advance = advance });
    else
        release(preview);
}

/* Finds an animator that names the selected object; true if there is just one. */
static bool find_animator_of_selection(const Document *document, RecordRef *ref)
{
    if (!selection_has_objects(document))
        return false;
    int32_t area = document->area;
    References references =
        references_to(&document->world, (Referent){ RECORD_OBJECT, area, selected_object(document)->id });
    int count = 0;
    ARRAY_EACH (const Reference, reference, &references)
        if (reference->from.kind == RECORD_ANIMATOR && reference->from.area == area &&
            (!count || reference->from.index != ref->index)) {
            *ref = reference->from;
            count++;
        }
    ARRAY_FREE(&references);
    return count == 1;
}

void tool_preview(Editor *editor)
{
    RecordRef ref = { RECORD_ANIMATOR, editor->document.area, 0 };
    if (find_animator_of_selection(&editor->document, &ref) ||
        document_area(&editor->document)->animators.count == 1)
        preview_animator(editor, ref);
    else
        choose_record(editor, "Preview animator", ref, preview_animator);
}
