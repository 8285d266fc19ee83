#include "presentation.h"

Presentation *presentation_new(void)
{
    return memory_copy(&(Presentation){ .spans = spans_new() }, sizeof(Presentation));
}

void presentation_free(Presentation *presentation)
{
    ARRAY_FREE(&presentation->earlier_offsets);
    ARRAY_FREE(&presentation->marks);
    scenery_free(&presentation->scenery);
    scene_free(&presentation->elsewhere);
    scene_free(&presentation->figure);
    ARRAY_FREE(&presentation->lens_picture);
    ARRAY_FREE(&presentation->hints);
    ARRAY_FREE(&presentation->top_pixels);
    ARRAY_FREE(&presentation->top_mask);
    spans_free(presentation->spans);
    free(presentation);
}
