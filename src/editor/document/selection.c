#include "selection.h"

#include "document.h"
#include "vrstudio/world/contents.h"
#include "vrstudio/world/group.h"

void select_none(Document *document)
{
    document->selection.objects.count = 0;
    document->selection.on_entrance = false;
    document->selection.record = (RecordRef){ .kind = RECORD_WORLD };
}

void select_object(Document *document, int32_t id)
{
    select_none(document);
    ARRAY_PUSH(&document->selection.objects, id);
}

void select_objects(Document *document, const Numbers *ids)
{
    select_none(document);
    ARRAY_EACH (const int32_t, id, ids)
        ARRAY_PUSH(&document->selection.objects, *id);
}

void select_toggle(Document *document, int32_t id)
{
    Numbers *objects = &document->selection.objects;
    int index = numbers_find(objects, id);
    document->selection.on_entrance = false;
    document->selection.record = (RecordRef){ .kind = RECORD_WORLD };
    if (index >= 0)
        ARRAY_REMOVE(objects, index);
    else
        ARRAY_PUSH(objects, id);
}

void select_entrance(Document *document, int32_t id)
{
    select_none(document);
    document->selection.on_entrance = true;
    document->selection.entrance = id;
}

void select_record(Document *document, RecordRef ref)
{
    int32_t number = ref_number(&document->world, ref);
    select_none(document);
    if (ref.kind == RECORD_OBJECT) {
        select_object(document, number);
    } else if (ref.kind == RECORD_ENTRANCE) {
        select_entrance(document, number);
    } else if (ref.kind != RECORD_AREA) {
        document->selection.record = ref;
        document->selection.record_number = number;
    }
}

bool selection_has_objects(const Document *document)
{
    return document->selection.objects.count > 0;
}

bool selection_has_any(const Document *document)
{
    return selection_has_objects(document) || document->selection.on_entrance;
}

const Object *selected_object(const Document *document)
{
    const Numbers *objects = &document->selection.objects;
    return objects->count ? area_object(document_area(document), objects->items[objects->count - 1]) : NULL;
}

const Track *selected_track(const Document *document)
{
    RecordRef ref = document->selection.record;
    return ref.kind == RECORD_TRACK ? ref_record(&document->world, ref) : NULL;
}

RecordRef selected_ref(const Document *document)
{
    const Area *area = document_area(document);
    const Object *object = selected_object(document);
    if (document->selection.on_entrance)
        return ref_find(&document->world, RECORD_ENTRANCE, area->id, document->selection.entrance);
    return (RecordRef){ RECORD_OBJECT, area->id, object ? (int)(object - area->objects.items) : -1 };
}

RecordRef selected_or_area(const Document *document)
{
    if (document->selection.record.kind != RECORD_WORLD)
        return document->selection.record;
    return selection_has_any(document) ? selected_ref(document)
                                       : ref_find(&document->world, RECORD_AREA, 0, document->area);
}

Numbers selected_indices(const Document *document)
{
    return group_expand(document_area(document), &document->selection.objects);
}

bool selected_bounds(const Document *document, Box *bounds)
{
    if (document->selection.on_entrance) {
        *bounds =
            entrance_figure(document, area_entrance(document_area(document), document->selection.entrance));
        return true;
    }
    if (selected_track(document)) {
        *bounds = track_bounds(selected_track(document));
        return true;
    }
    Numbers indices = selected_indices(document);
    Standings *standings = standings_new(&document->world);
    bool found = standing_bounds(standings, document_area(document), &indices, bounds);
    standings_free(standings);
    ARRAY_FREE(&indices);
    return found;
}

bool selected_frame(const Document *document, OwnFrame *frame)
{
    *frame = (OwnFrame){ affine_none, .owner = -1 };
    return selection_has_objects(document)
               ? objects_frame(&document->world, document_area(document), &document->selection.objects, frame)
               : selected_bounds(document, &frame->box);
}

bool selection_is_turned(const Document *document)
{
    Numbers indices = selected_indices(document);
    Contents contents = contents_at(&document->world, document_area(document), &indices);
    bool turned = contents.turns.count > 0;
    contents_free(&contents);
    ARRAY_FREE(&indices);
    return turned;
}

bool object_is_locked(const Document *document, int32_t id)
{
    const Area *area = document_area(document);
    Numbers indices = group_expand(area, &(Numbers){ &id, 1, 1 });
    bool locked = false;
    ARRAY_EACH (const int32_t, index, &indices)
        locked |=
            hide_lock_of(&document->statuses, area->id, area->objects.items[*index].id) == HIDE_LOCK_LOCKED;
    ARRAY_FREE(&indices);
    return locked;
}

void selection_prune(Document *document)
{
    Selection *selection = &document->selection;
    const Area *area = document_area(document);
    ObjectIndex index = object_index_new(area);
    int kept = 0;
    ARRAY_EACH (const int32_t, id, &selection->objects)
        if (object_index_find(&index, *id))
            selection->objects.items[kept++] = *id;
    selection->objects.count = kept;
    selection->on_entrance = selection->on_entrance && area_entrance(area, selection->entrance);
    object_index_free(&index);
    RecordRef *record = &selection->record;
    if (record->kind != RECORD_WORLD)
        *record = ref_find(&document->world, record->kind, record->area, selection->record_number);
    if (record->index < 0)
        *record = (RecordRef){ .kind = RECORD_WORLD };
}
