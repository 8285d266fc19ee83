/* Alerts and questions. An alert is a question with nothing to answer. */
#include "message_box.h"

#include "vrstudio/ui/widgets.h"

#include <stdarg.h>
#include <stdio.h>

enum { TEXT_WIDTH = 400, SIGN_SIZE = 32, MOST_LINES = 20, MOST_ALERT_BYTES = 2048 };

typedef struct {
    Question question;
    Ui *ui;
    char *title, *text;
    void *context;
} MessageBox;

static void paint_sign(Ui *ui, Rect rect, bool asking)
{
    rect.height = SIGN_SIZE;
    canvas_raised(&ui->canvas, rect, asking ? COLOR_NAVY : COLOR_RED);
    ui_text(ui, rect, asking ? "?" : "!", asking ? COLOR_YELLOW : COLOR_WHITE, ALIGN_CENTRE);
}

/* Returns the index of the answer given, or -1. */
static int answer_buttons(Ui *ui, Rect *row, const Question *question)
{
    int32_t width = ui_button_width("CANCEL");
    for (int i = 0; i < MOST_ANSWERS && question->answers[i]; i++)
        width += ui_button_width(question->answers[i]) + MARGIN;
    *row = cut_right(row, width, 0);
    for (int i = 0; i < MOST_ANSWERS && question->answers[i]; i++) {
        const char *label = question->answers[i];
        if (ui_button(ui, cut_left(row, ui_button_width(label), MARGIN),
                      (UiButton){ label, .hint = "Tab goes from one answer to the next, and Esc cancels" }))
            return i;
    }
    return -1;
}

static bool run_box(Editor *editor, void *state)
{
    const MessageBox *box = state;
    Ui *ui = box->ui;
    const Font *font = &ui->fonts[FONT_LARGE];
    const char *text = string_or_empty(box->text);
    bool asking = box->question.answered != NULL;
    int32_t needed = canvas_paragraph(&(Canvas){ 0 }, font, (Rect){ .width = TEXT_WIDTH }, text, COLOR_INK);
    int32_t height = clamp32(needed, SIGN_SIZE, MOST_LINES * LINE_HEIGHT) + MARGIN + BUTTON_HEIGHT;

    Rect inside = ui_dialog(ui, string_or_empty(box->title), SIGN_SIZE + 12 + TEXT_WIDTH, height);
    Rect row = cut_bottom(&inside, BUTTON_HEIGHT, MARGIN);
    paint_sign(ui, cut_left(&inside, SIGN_SIZE, 12), asking);
    cut_top(&inside, max32(0, (SIGN_SIZE - needed) / 2), 0);
    ui_paragraph(ui, inside, text);
    if (!asking)
        return ui_answer(ui, row, "OKAY", NULL) == ANSWER_NONE;

    int answer = answer_buttons(ui, &row, &box->question);
    if (answer >= 0)
        box->question.answered(editor, answer, box->context);
    return answer < 0 && ui_answer(ui, row, NULL, "CANCEL") == ANSWER_NONE;
}

static void release_box(void *state)
{
    MessageBox *box = state;
    free(box->title);
    free(box->text);
    free(box->context);
    free(box);
}

void ask(Shell *shell, Question question)
{
    MessageBox box = { question, &shell->ui, string_copy(question.title), string_copy(question.text), NULL };
    if (question.context_size)
        box.context = memory_copy(question.context, question.context_size);
    dialog_open(shell, (Pane){ run_box, release_box, .state = memory_copy(&box, sizeof box) });
}

void alert(Shell *shell, const char *format, ...)
{
    char text[MOST_ALERT_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    ask(shell, (Question){ .title = "Alert", .text = text });
}
