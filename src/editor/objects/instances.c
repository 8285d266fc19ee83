#include "instances.h"

#include "../document/carry.h"
#include "../document/turn.h"
#include "../shell/message_box.h"
#include "../viewport/placement.h"
#include "../workbench.h"
#include "copy_delete.h"
#include "unlink.h"
#include "vrstudio/world/references.h"

/* It turns on its source's hinge if that has one, and otherwise on its foot, so that scaling it leaves it on
 * the ground. The result borrows from the source. */
static Object new_instance(Standings *standings, const Area *area, const Object *source, int32_t id)
{
    int index = (int)(source - area->objects.items);
    Poise poise = poise_of(standings, area, index);
    if (source->type == OBJECT_INSTANCE && turn_is_none(&poise.outer)) {
        Object twin = *source;
        twin.id = id;
        twin.name[0] = '\0';
        twin.comments = (Bytes){ 0 };
        return twin;
    }
    Object instance = object_blank(OBJECT_INSTANCE, id);
    instance.of = source->id;
    bool hinged = !pivot_is_loose(source) && source->type != OBJECT_GROUP;
    instance.pivot = hinged ? fine_to_units(affine_apply(&poise.outer, poise.pivot, FINE))
                            : box_foot(affine_bounds(&poise.whole, poise.box, 1));
    return instance;
}

bool instances_add(Edit *edit, int32_t area_id, const Numbers *ids, Numbers *added, Error *err)
{
    const Area *area = world_area(edit->world, area_id);
    Numbers numbers = references_free_numbers(edit->world, RECORD_OBJECT, area_id, ids->count, NULL);
    bool room = numbers.count == ids->count && area->objects.count + ids->count <= MOST_OBJECTS;
    ARRAY(Object) instances = { 0 };
    Standings *standings = standings_new(edit->world);
    ObjectIndex index = object_index_new(area);
    for (int i = 0; room && i < ids->count; i++)
        ARRAY_PUSH(&instances,
                   new_instance(standings, area, object_index_find(&index, ids->items[i]), numbers.items[i]));
    object_index_free(&index);
    standings_free(standings);
    ARRAY_EACH (const Object, instance, &instances) {
        edit_add(edit, RECORD_OBJECT, area_id, instance);
        ARRAY_PUSH(added, instance->id);
    }
    ARRAY_FREE(&instances);
    ARRAY_FREE(&numbers);
    return room || error_set(err, "This area has too few unused object numbers");
}

void instance_show(Edit *edit, RecordRef ref, int32_t from, int32_t of)
{
    Vec3 place = fine_to_units(poise_at(edit->world, ref).pivot);
    Object *instance = edit_change(edit, ref);
    instance->from = from;
    instance->of = of;
    Standings *standings = standings_new(edit->world);
    instance->pivot = box_foot(standing_of(standings, world_area(edit->world, ref.area), ref.index).box);
    instance->move = vec3_sub(place, instance->pivot);
    standings_free(standings);
}

void instance_describe_source(const World *world, RecordRef ref, Text *out)
{
    const Object *instance = ref_record(world, ref);
    const Object *source = ref_record(world, instance_source(world, ref.area, instance));
    if (source && *source->name)
        text_print(out, "%s", source->name);
    else
        text_print(out, "%s %03d", source ? object_type_names[source->type] : "missing", instance->of);
}

/* Returns the ids of those that are selected, for ARRAY_FREE. */
static Numbers selected_instances(const Document *document)
{
    Numbers instances = { 0 };
    ObjectIndex index = object_index_new(document_area(document));
    ARRAY_EACH (const int32_t, id, &document->selection.objects)
        if (object_index_find(&index, *id)->type == OBJECT_INSTANCE)
            ARRAY_PUSH(&instances, *id);
    object_index_free(&index);
    return instances;
}

bool selection_has_instance(const Document *document)
{
    Numbers instances = selected_instances(document);
    bool any = instances.count > 0;
    ARRAY_FREE(&instances);
    return any;
}

void linked_copy(Editor *editor)
{
    Document *document = &editor->document;
    Box box;
    if (!selected_bounds(document, &box)) {
        alert(&editor->shell, "It has no shape for an instance to show.");
        return;
    }
    box = belongings_reach(&document->world, document->area, &document->selection.objects, box);
    Haul beside = haul_by(&affine_none, placement_beside(&editor->viewport, box));
    Edit edit = document_edit(document);
    Numbers added = { 0 };
    Error err;
    bool made = instances_add(&edit, document->area, &document->selection.objects, &added, &err);
    objects_haul(&edit, document->area, &added, &beside);
    if (!objects_finish_putting(document, &edit, made, &added, &err))
        alert(&editor->shell, "%s", err.message);
}

void go_to_source(Editor *editor)
{
    const Document *document = &editor->document;
    Numbers instances = selected_instances(document);
    const Object *instance = area_object(document_area(document), instances.items[instances.count - 1]);
    RecordRef source = instance_source(&document->world, document->area, instance);
    if (source.index < 0)
        alert(&editor->shell, "Instance %d shows object %d, which does not exist.", instance->id,
              instance->of);
    else
        camera_show(&editor->viewport, source);
    ARRAY_FREE(&instances);
}

void unlink_selection(Editor *editor)
{
    Document *document = &editor->document;
    Numbers instances = selected_instances(document), made = { 0 };
    Edit edit = document_edit(document);
    Error err;
    bool good = instances_unlink(&edit, document->area, &instances, &made, &err);
    if (!objects_finish_putting(document, &edit, good, &made, &err))
        alert(&editor->shell, "%s", err.message);
    ARRAY_FREE(&instances);
}
