/* docs/manual/tutorial.md tells the same steps. */
#include "steps.h"

#include "vrstudio/base/array.h"
#include "vrstudio/base/event.h"

const char *const lesson_titles[] = { "A room", "A doorway", "Door, key", "A prize", "Talk", "Test", "Make" };
const int lesson_count = COUNT_OF(lesson_titles);

#define SPEECH "SAY (\"The key is behind the house.\")"
#define WRITTEN (FACT_SPEECH_CLEARED | FACT_LISTENS | FACT_SPEAKS)

#define PICKS(title, letters, why)                                                                         \
    .sight = SEEN_FROM_ABOVE, .command = "file.load_object", .invitation = (why), .gesture = GESTURE_TYPE, \
    .text = (letters), .piece = (title),                                                                   \
    .words = "This game needs \"" title "\". Find it in the list, or type: " letters
#define LOADS                                                                          \
    .when = FACT_PIECE_SHOWN, .sight = SEEN_FROM_ABOVE, .command = "file.load_object", \
    .gesture = GESTURE_CLICK, .widgets = { "LOAD" },                                   \
    .words = "The library is open at the piece that you need, and it already works. Click LOAD."
#define DRAGS(piece, advice) \
    .sight = SEEN_FROM_ABOVE, .gesture = GESTURE_DRAG, .from = (piece), .to = (piece) + 1, .words = (advice)
#define IN_CONDITION                                      \
    .command = "object.condition", .button = "CONDITION", \
    .invitation = "What he says is in his condition: a script that runs when he is activated."
#define MAKES(kind)                                                                            \
    .command = "file.make", .gesture = GESTURE_CLICK, .widgets = { "MAKE", kind, "OKAY" },     \
    .invitation = "Make turns the world into a game that anyone can play without the studio.", \
    .words = "Name the game and click OKAY. Then choose " kind ", and click MAKE."

const GuideStep guide_steps[] = {
    { 0, .until = FACT_SOUND, .command = "general.undo", .invitation = "Take it back." },

    { 1, .when = FACT_PULLING, .until = FACT_BLOCK, .sight = SEEN_FROM_ABOVE, .command = "tools.draw",
      .gesture = GESTURE_PULL,
      .words =
          "Now move the pointer up to the mark, until the middle number is about 640. That is the height. "
          "Then click." },
    { 1, .until = FACT_BLOCK, .sight = SEEN_FROM_ABOVE, .command = "tools.draw",
      .invitation = "The arrow on the grass is where the player starts. Build a house in front of it.",
      .gesture = GESTURE_DRAG, .from = PLACE_FAR_CORNER, .to = PLACE_NEAR_CORNER,
      .words = "Hold the left button down at 1, drag to 2, and let go. That is the base of the house." },
    { 1, .until = FACT_ROOM, .sight = SEEN_FROM_ABOVE, .command = "tools.hollow",
      .invitation = "That block is solid, and a room needs an inside.", .gesture = GESTURE_CLICK_PLACE,
      .from = PLACE_ROOF, .words = "Click the block, to turn it into a floor, four walls and a ceiling." },
    { 1, .when = FACT_ROOF_SELECTED, .until = FACT_ROOFLESS, .command = "object.delete", .button = "DELETE",
      .invitation = "Take the ceiling off, so that you can see in." },
    { 1, .until = FACT_ROOFLESS, .sight = SEEN_FROM_ABOVE, .gesture = GESTURE_CLICK_PLACE, .from = PLACE_ROOF,
      .keys = { KEY_CTRL },
      .words = "A click selects the whole room. Hold Ctrl and click, to select only its ceiling." },

    { 2, .until = FACT_DOORWAY, .sight = SEEN_FROM_FRONT, .command = "tools.cut_opening",
      .invitation = "This is the front of the house, and there is no way in.", .gesture = GESTURE_DRAG,
      .from = PLACE_DOORWAY_FOOT, .to = PLACE_DOORWAY_HEAD,
      .words = "Drag from 1, at the foot of the wall, to 2. The opening should be 384 x 448." },

    { 3, .until = FACT_DOOR, LOADS },
    { 3, .until = FACT_DOOR,
      PICKS("Key and locked door", "key",
            "The library has things that are ready-made, such as a locked door.") },
    { 3, .when = FACT_SEVERAL_SELECTED, .until = FACT_DOOR_FITTED | FACT_KEY_HIDDEN, .gesture = GESTURE_PRESS,
      .keys = { KEY_ESC },
      .words = "The door and its key are both selected, and would move together. Press Esc." },
    { 3, .until = FACT_DOOR_FITTED,
      DRAGS(PLACE_DOOR, "Drag the door by its middle, from 1 into the doorway at 2.") },
    { 3, .until = FACT_KEY_HIDDEN,
      DRAGS(PLACE_KEY, "Only this key opens that door. Hide it: drag it from 1 to 2, behind the house.") },

    { 4, .until = FACT_CHEST, LOADS },
    { 4, .until = FACT_CHEST,
      PICKS("Treasure chest", "treasure", "A game needs something to win, and the library has that too.") },
    { 4, .until = FACT_CHEST_INSIDE,
      DRAGS(PLACE_CHEST, "Whoever opens the chest wins. Drag it from 1 to 2, inside the room.") },

    { 5, .until = FACT_VILLAGER, LOADS },
    { 5, .until = FACT_VILLAGER,
      PICKS("Villager", "villager", "Someone should tell the player where the key is.") },
    { 5, .until = FACT_VILLAGER_IN_FRONT,
      DRAGS(PLACE_VILLAGER, "Drag the villager from 1 to 2, in front of the house.") },
    { 5, .when = FACT_VILLAGER_SELECTED, .until = FACT_SPEECH_CLEARED, IN_CONDITION, .gesture = GESTURE_PRESS,
      .keys = { KEY_CTRL | 'A', KEY_DELETE },
      .words = "Those are the words that he came with. To write your own, press Ctrl+A and then Del." },
    { 5, .when = FACT_VILLAGER_SELECTED, .until = FACT_LISTENS, IN_CONDITION, .gesture = GESTURE_CLICK,
      .widgets = { "ACT?" }, .words = "Click ACT?. It types an IF for when the player activates him." },
    { 5, .when = FACT_VILLAGER_SELECTED, .until = FACT_SPEAKS, IN_CONDITION, .gesture = GESTURE_TYPE,
      .text = SPEECH,
      .words =
          "Between THEN and ENDIF, type this line. The words inside the quotes may be your own.\n" SPEECH },
    { 5, .when = FACT_WRITING, IN_CONDITION, .gesture = GESTURE_CLICK, .widgets = { "OKAY" },
      .words = "Click OKAY when you have finished." },
    { 5, .until = WRITTEN, .sight = SEEN_FROM_ABOVE, .gesture = GESTURE_CLICK_PLACE, .from = PLACE_VILLAGER,
      .words = "Click the villager, to select him." },

    { 6, .when = FACT_POINTER_FREE, .until = FACT_TESTED, .command = "general.test", .gesture = GESTURE_CLICK,
      .widgets = { "Game" },
      .words = "Click the game, to look with the mouse. W A S D walk, and E talks. Find the key, then the "
               "chest. F1 or STOP ends the test." },
    { 6, .until = FACT_TESTED, .command = "general.test", .button = "TEST",
      .invitation = "That is a whole game. Try it!", .gesture = GESTURE_PRESS, .keys = { KEY_F1 },
      .words = "Walk with W A S D and look with the mouse. Aim at the villager and press E. Find the key, "
               "then the chest. F1 stops." },

    { 7, .when = FACT_MAKES_PAGES, .until = FACT_MADE, MAKES("WEB PAGE") },
    { 7, .until = FACT_MADE, MAKES("LINUX") },
    { 7, .until = FACT_SAVED, .command = "file.save",
      .invitation = "That file is the whole game. Now keep the world too, to work on it again.",
      .gesture = GESTURE_CLICK, .widgets = { "SAVE" }, .words = "Type a name for its file, and click SAVE." },
    { 7, .gesture = GESTURE_CLICK, .widgets = { "FINISH" },
      .words = "You have made a game! Open the file that Make wrote, or send it to a friend. F1 opens the "
               "manual at whatever you point at." },
};

int step_due(Facts facts)
{
    const GuideStep *step = guide_steps;
    while ((facts & step->when) != step->when || (step->until && (facts & step->until) == step->until))
        step++;
    return (int)(step - guide_steps);
}

int lesson_due(Facts facts)
{
    return guide_steps[step_due(facts | FACT_SOUND)].lesson;
}
