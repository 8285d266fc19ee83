/* A letter that the game's font lacks would show as a box. Each text is warned of once, at the first. */
#include "vrstudio/world/check.h"

#include "vrstudio/world/scripts.h"

typedef struct {
    const Font *font;
    Problems *problems;
    RecordRef ref;
} Reader;

/* Returns whether the font has it. */
static bool check_letter(const Reader *reader, uint32_t code, FclSpan span, const char *place)
{
    if (code == FCL_ESCAPE || font_glyph(reader->font, code)->code)
        return true;
    Text text = { 0 };
    text_print(&text, "The font has no ");
    text_append_code(&text, code < ' ' ? '?' : code);
    text_print(&text, " (U+%04X), so %s shows a box", (unsigned)code, place);
    ARRAY_PUSH(reader->problems, (Problem){ PROBLEM_WARNING, reader->ref, span, .text = text.items });
    return false;
}

static void check_words(const Reader *reader, const char *words, const char *place)
{
    while (*words && check_letter(reader, utf8_next(&words), (FclSpan){ 0 }, place)) {
    }
}

static void check_strings(const Reader *reader, const FclCode *code)
{
    ARRAY_EACH (const FclOperand, operand, &code->operands)
        for (int i = 0; operand->form == FORM_STRING && i < operand->length; i++)
            if (!check_letter(reader, (uint32_t)code->characters.items[operand->value + i], operand->span,
                              "this text"))
                break;
}

void check_letters(const World *world, const Font *font, Problems *problems)
{
    ARRAY_EACH (const Area, area, &world->areas)
        for (int i = 0; i < area->objects.count; i++) {
            Reader reader = { font, problems, { RECORD_OBJECT, area->id, i } };
            check_words(&reader, area->objects.items[i].text, "the sign");
            check_words(&reader, area->objects.items[i].hint, "the hint");
        }
    ScriptTexts scripts = world_scripts(world);
    FclCode code = { 0 };
    ARRAY_EACH (const ScriptText, script, &scripts) {
        fcl_skim(world_language(world), script->text, &code, NULL);
        check_strings(&(Reader){ font, problems, script->ref }, &code);
    }
    fcl_free(&code);
    ARRAY_FREE(&scripts);
}
