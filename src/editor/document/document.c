#include "document.h"

#include "vrstudio/game/body.h"

enum { FIGURE_WIDTH = 96 };

const Area *document_area(const Document *document)
{
    return world_area(&document->world, document->area);
}

Box entrance_figure(const Document *document, const Entrance *entrance)
{
    int32_t width = FIGURE_WIDTH * document_area(document)->scale;
    return box_at(vec3_sub(entrance->pos, vec3(width / 2, 0, width / 2)),
                  vec3(width, entrance_eye_height(&document->world, document_area(document)), width));
}

void document_take(Document *document, World world)
{
    transactions_lift(document);
    document->transactions.open.count = 0;
    world_free(&document->world);
    document->world = world;
    if (!*world.id)
        world_set_id(&document->world, random_bits());
    history_start(&document->history, &document->world);
    document->area = world_start_area(&document->world)->id;
    clip_free(&document->clip);
    document->revision++;
    select_none(document);
    ARRAY_FREE(&document->statuses);
}

void document_release(Document *document)
{
    history_clear(&document->history);
    clip_free(&document->clip);
    world_free(&document->world);
    ARRAY_FREE(&document->transactions.open);
    ARRAY_FREE(&document->selection.objects);
    ARRAY_FREE(&document->statuses);
    free(document->origin.path);
    free(document->notes);
}
