/* Each module is measured once, however often it is placed, so one that would multiply without measure is
 * refused before anything is built. */
#include "design.h"

#include "vrstudio/world/standing.h"
#include "vrstudio/world/track.h"

enum { BEING_MEASURED = -1 };

typedef struct {
    Design *design;
    ARRAY(Block *) modules; /* by name */
    Error *err;
} Linker;

static int compare_names(const void *a, const void *b)
{
    return word_compare((*(const Block *const *)a)->name, (*(const Block *const *)b)->name);
}

static bool list_modules(Linker *linker)
{
    ARRAY_EACH (Block, block, &linker->design->blocks)
        if (block->kind == BLOCK_MODULE)
            ARRAY_PUSH(&linker->modules, block);
    Block **modules = linker->modules.items;
    if (modules)
        qsort(modules, (size_t)linker->modules.count, sizeof *modules, compare_names);
    for (int i = 1; i < linker->modules.count; i++) {
        int one = modules[i - 1]->line, other = modules[i]->line;
        if (compare_names(&modules[i - 1], &modules[i]) == 0)
            return error_at(linker->err, max32(one, other), 0,
                            "Module %.*s is defined twice, first on line %d", QUOTED(modules[i]->name),
                            min32(one, other));
    }
    return true;
}

static Block *find_module(const Linker *linker, Word name)
{
    const Block *key = &(Block){ .name = name };
    Block **modules = linker->modules.items;
    Block **found =
        modules ? bsearch(&key, modules, (size_t)linker->modules.count, sizeof *modules, compare_names)
                : NULL;
    return found ? *found : NULL;
}

static bool list_tracks(Design *design, Error *err)
{
    ARRAY_EACH (const Block, block, &design->blocks) {
        if (block->kind != BLOCK_TRACK || !block->bounds.filled)
            continue;
        if (design->tracks.count == MOST_TRACKS)
            return error_at(err, block->line, 0, "There are more than the limit of %d tracks", MOST_TRACKS);
        ARRAY_PUSH(&design->tracks, block);
    }
    return true;
}

static int find_track(const Design *design, const Block *mover)
{
    bool follows =
        word_is(mover->chase_type, "CHASE_TRACK") || word_is(mover->chase_type, "CHASE_TRACK_AIRPLANE");
    for (int i = 0; follows && i < design->tracks.count; i++)
        if (word_compare(design->tracks.items[i]->name, mover->track_name) == 0)
            return i + 1;
    return 0;
}

/* A matrix has a row for each axis, and if it has four the last is a shift. Scale comes first,
 * location last. */
static bool find_frame(Block *instance, Error *err)
{
    static const double identity[] = { 1, 0, 0, 0, 1, 0, 0, 0, 1 };
    const double *matrix = instance->matrix.count ? instance->matrix.items : identity;
    int width = instance->matrix.count == MATRIX_NUMBERS ? 4 : 3;
    if (instance->matrix_line && instance->matrix.count != width * width)
        return error_at(err, instance->matrix_line, 0, "A MATRIX has 9 or 16 numbers, not %d",
                        instance->matrix.count);
    instance->frame.origin = instance->location;
    for (int row = 0; row < width; row++, matrix += width) {
        Point step = point(matrix[0], matrix[1], matrix[2]);
        if (row < AXIS_COUNT)
            instance->frame.axes[row] = point_scale(step, instance->scale.axis[row]);
        else
            instance->frame.origin = point_add(instance->location, step);
    }
    return true;
}

static bool measure(Linker *linker, Block *module, int depth);

/* `depth` is that of the module which holds it. */
static bool link_instance(Linker *linker, Block *instance, int depth)
{
    Block *module = find_module(linker, instance->module_name);
    Error *err = linker->err;
    if (!instance->module_name.length)
        return error_at(err, instance->line, 0, "This object has no MODULE_NAME");
    if (!module)
        return error_at(err, instance->line, 0, "There is no module %.*s", QUOTED(instance->module_name));
    if (module->height == BEING_MEASURED)
        return error_at(err, instance->line, 0, "Module %.*s contains itself", QUOTED(module->name));
    if (depth + max32(module->height, 1) > MOST_MODULE_NESTING)
        return error_at(err, instance->line, 0, "Module %.*s takes nesting past the limit of %d levels",
                        QUOTED(module->name), MOST_MODULE_NESTING);
    instance->module = module;
    return find_frame(instance, err) && (module->height || measure(linker, module, depth + 1));
}

static bool measure(Linker *linker, Block *module, int depth)
{
    int height = 1;
    module->height = BEING_MEASURED;
    linker->design->unused_modules--;
    MEMBER_EACH (Block, member, module) {
        if (member->kind == BLOCK_POLYGON) {
            member->shards = polygon_split(&member->points);
            module->objects += member->shards.count;
        } else if (link_instance(linker, member, depth)) {
            module->objects += member->module->objects + 2; /* and their group, and an instance of that */
            module->holds_dynamics |= member->kind == BLOCK_DYNAMIC || member->module->holds_dynamics;
            height = max32(height, member->module->height + 1);
        } else {
            return false;
        }
        if (module->objects > MOST_SHOWN)
            return error_at(linker->err, module->line, 0,
                            "Module %.*s comes to more than the limit of %d objects on show",
                            QUOTED(module->name), MOST_SHOWN);
    }
    module->height = height;
    return true;
}

static bool link_main(Linker *linker)
{
    Block *main = find_module(linker, (Word){ "main", 4 });
    linker->design->main = main;
    linker->design->unused_modules = linker->modules.count;
    return main ? measure(linker, main, 1)
                : error_set(linker->err, "There is no module called main, which a Morfit world must have");
}

bool design_link(Design *design, Error *err)
{
    Linker linker = { design, .err = err };
    bool good = list_tracks(design, err) && list_modules(&linker) && link_main(&linker);
    ARRAY_EACH (Block, block, &design->blocks)
        block->track = find_track(design, block);
    ARRAY_FREE(&linker.modules);
    return good;
}
