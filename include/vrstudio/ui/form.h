/* form.h: widgets for the fields of a record, made from the rows of its table. */
#pragma once

#include "vrstudio/ui/widgets.h"

/* Shows numbers, flags, choices, sets and names, and leaves out a field that the record does not use.
 * Widgets have the field's label, and after it the letter of the part if there are several: "Position X". */
typedef struct {
    const RecordType *type;
    const char *const *keys; /* ended by NULL */
    Features lacks;          /* fields that need any of these are left out */
    const Colors *colors;    /* needed if a field is a shade or palette entry */
    int painting;            /* which of such values the palette under the form sets */
    int32_t label_width;     /* at the least */
    /* Appends what a lone number stands for, to be shown beside it; may be NULL. */
    void (*note)(const void *context, const void *record, const Field *field, Text *out);
    /* Returns by how much a number is stepped and dragged; may be NULL. */
    int32_t (*step)(const void *context, const Field *field);
    const void *context;
    /* If the record stands for several: one like it, whose values are not 0 where those differ. Else NULL. */
    const void *mixed;
    const Field *edited; /* when ui_form returns true: what it changed */
    int edited_index;    /* and which of that field's values */
} Form;

/* Returns the width and height that the form needs for that record. */
Rect form_size(const Form *form, const void *record);
/* Lays the form out from the top of the rectangle; true if it changed the record. */
bool ui_form(Ui *ui, Rect rect, Form *form, void *record);
/* Copies the fields that the form shows from one record to another. */
void form_copy(const Form *form, void *to, const void *from);
