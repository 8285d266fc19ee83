/* A keyword opens a block, ends one, or gives a property of the block that is open. */
#include "design.h"

#include "vrstudio/world/track.h"

#include <stddef.h>

enum { ROW_NUMBERS_MOST = 6 }; /* a point, its place on the bitmap and its brightness */

typedef struct {
    const char *begin, *end;
    bool must_end;  /* the others end where the next block begins */
    bool in_module; /* and nowhere else */
    bool lenient;   /* what is not known in it is passed over in silence */
} Syntax;

static const Syntax syntaxes[BLOCK_KIND_COUNT] = {
    [BLOCK_DESIGN] = { "BEGIN_DESIGN", .end = "END_DESIGN" },
    [BLOCK_MODULE] = { "BEGIN_MODULE", .end = "END_MODULE" },
    [BLOCK_POLYGON] = { "POLYGON", .end = "END_POLYGON", .in_module = true },
    [BLOCK_OBJECT] = { "OBJECT", .end = "END_OBJECT", .must_end = true, .in_module = true },
    [BLOCK_DYNAMIC] = { "DYNAMIC", .end = "END_OBJECT", .must_end = true, .in_module = true },
    [BLOCK_CAMERA] = { "CAMERA", .end = "END_CAMERA", .must_end = true },
    [BLOCK_TRACK] = { "TRACK", .end = "END_TRACK" },
    [BLOCK_ATMOSPHERE] = { "ATMOSPHERE", .end = "END_ATMOSPHERE" },
    [BLOCK_LIGHT] = { "LIGHT", .end = "END_LIGHT", .must_end = true, .lenient = true },
    [BLOCK_ANIMATION] = { "ANIMATION", .end = "END_ANIMATION", .lenient = true },
    [BLOCK_BACKGROUND] = { "BACKGROUND", .end = "END_BACKGROUND", .lenient = true },
};

/* A name, numbers, or a name and then perhaps numbers. With neither, it is known but has no counterpart. */
typedef struct {
    const char *keyword;
    unsigned kinds;
    size_t name, numbers; /* offsets in a Block, or 0 */
    int count;
} Property;

#define IN(kind) (1U << BLOCK_##kind)
#define INSTANCES (IN(OBJECT) | IN(DYNAMIC))
#define MOVERS (IN(DYNAMIC) | IN(CAMERA))
#define NAME(member) .name = offsetof(Block, member)
#define NUMBERS(member, how_many) .numbers = offsetof(Block, member), .count = (how_many)

static const Property properties[] = {
    { "RGB", .kinds = IN(POLYGON) },
    { "ALPHA", .kinds = IN(POLYGON) },
    { "FOG", .kinds = IN(POLYGON) },
    { "N", .kinds = IN(POLYGON) },
    { "ORIENTATION", IN(POLYGON), NAME(orientation) },
    { "TRANSPARENT", IN(POLYGON), NAME(transparent) },
    { "COLOR", IN(POLYGON), NUMBERS(color, 3) },
    { "BITMAP", IN(POLYGON) | IN(BACKGROUND), NAME(bitmap) },
    { "ANIMATION", IN(POLYGON), NAME(animation) },
    { "ROTATED", IN(POLYGON), NAME(rotated) },
    { "LIGHT_DIMINUTION", IN(POLYGON), NUMBERS(diminution, 1) },
    { "NUM_OF_POINTS", IN(POLYGON) | IN(TRACK), NUMBERS(point_count, 1) },
    { "NUMBER_OF_POINTS", IN(POLYGON) | IN(TRACK), NUMBERS(point_count, 1) },
    { "CYCLIC", IN(TRACK), NAME(cyclic) },
    { "MODULE_NAME", INSTANCES, NAME(module_name) },
    { "LOCATION", INSTANCES | IN(CAMERA), NUMBERS(location, 3) },
    { "SCALE", INSTANCES, NUMBERS(scale, 3) },
    { "TRACK", MOVERS, NAME(track_name), NUMBERS(track_offset, 3) },
    { "TRACK_OFFSET", MOVERS, NUMBERS(track_offset, 3) },
    { "CHASE_OFFSET", MOVERS, NUMBERS(chase_offset, 3) },
    { "CHASE_SOFTNESS", MOVERS, NUMBERS(softness, 1) },
    { "CHASE", MOVERS, NAME(quarry), NUMBERS(chase_offset, 3) },
    { "CHASE_TYPE", MOVERS, NAME(chase_type), NUMBERS(softness, 1) },
    { "CHASE_DISTANCE", MOVERS, NUMBERS(distance, 1) },
    { "SPEED", MOVERS, NUMBERS(speed, 3) },
    { "PHYSICS", .kinds = MOVERS },
    { "FORCE", MOVERS, NUMBERS(force, 3) },
    { "MAX_SPEED", MOVERS, NUMBERS(top_speed, 1) },
    { "MAXIMUM_SPEED", MOVERS, NUMBERS(top_speed, 1) },
    { "FRICTION", MOVERS, NUMBERS(friction, 1) },
    { "ELASTICITY", MOVERS, NUMBERS(elasticity, 1) },
    { "ROTATION", .kinds = MOVERS },
    { "FATHER", .kinds = IN(DYNAMIC) },
    { "TYPE", IN(DYNAMIC), NAME(type) },
    { "CONTROL", .kinds = IN(DYNAMIC) },
    { "DIRECTION", IN(CAMERA), NUMBERS(direction, 3) },
    { "VIEW_FIELD", IN(CAMERA), NUMBERS(view_field, 1) },
    { "CULLING_DEPTH", IN(CAMERA), NUMBERS(culling_depth, 1) },
    { "EYE_DISTANCE", .kinds = IN(CAMERA) },
    { "FOG", IN(ATMOSPHERE), NUMBERS(fog, 1) },
    { "LIGHT", IN(ATMOSPHERE), NUMBERS(light, 1) },
    { "DEFAULT_COLOR", .kinds = ~0U },
};

/* The lists of an animation, each of which may go on over several lines. */
enum { LIST_TIMES = VIEW_COUNT, NO_LIST };
static const char *const list_names[NO_LIST] = {
    "FRONT", "FRONT_SIDED", "SIDE", "BACK_SIDED", "BACK", "TIMES"
};

static const Property block_name = { "", NAME(name) };
static const Property atmosphere_color = { "ATMOSPHERE", NUMBERS(color, 3) };

typedef struct {
    Words words;
    Design *design;
    int open, module; /* indices of blocks; 0, the design, if there is none */
    bool in_matrix;   /* a row of numbers goes on with the matrix */
    int list;         /* that a line of an animation goes on with */
    bool ended;
    Error *err;
} Parser;

#define refuse(parser, ...) error_at((parser)->err, (parser)->words.lines.number, 0, __VA_ARGS__)

static Block *open_block(const Parser *parser)
{
    return &parser->design->blocks.items[parser->open];
}

static bool at_number(Words words)
{
    Word word;
    double number;
    return words_next(&words, &word) && word_number(word, &number);
}

/* Reads the rest of the statement and counts its numbers, but keeps only so many. */
static bool read_numbers(Parser *parser, double *numbers, int most, int *count)
{
    *count = 0;
    for (Word word; words_next(&parser->words, &word); ++*count) {
        double number;
        if (!word_number(word, &number))
            return refuse(parser, "\"%.*s\" is not a number, or a keyword with its colon", QUOTED(word));
        if (*count < most)
            numbers[*count] = number;
    }
    return true;
}

static Word read_name(Words *words, bool before_numbers)
{
    Word name = { 0 }, word;
    words_next(words, &name);
    while (name.length && !(before_numbers && at_number(*words)) && words_next(words, &word))
        name.length = (int)(word.text + word.length - name.text);
    return name;
}

static bool read_property(Parser *parser, const Property *property)
{
    void *name = (char *)open_block(parser) + property->name;
    void *numbers = (char *)open_block(parser) + property->numbers;
    if (property->name)
        *(Word *)name = read_name(&parser->words, property->count > 0);
    int count = 0;
    if (property->count && !read_numbers(parser, numbers, property->count, &count))
        return false;
    return count == property->count || (property->name && !count) ||
           refuse(parser, "%s takes %d number%s, not %d", property->keyword, property->count,
                  property->count == 1 ? "" : "s", count);
}

static bool read_matrix_row(Parser *parser)
{
    Block *block = open_block(parser);
    double numbers[MATRIX_NUMBERS];
    int count;
    if (!read_numbers(parser, numbers, MATRIX_NUMBERS, &count))
        return false;
    if (block->matrix.count + count > MATRIX_NUMBERS)
        return refuse(parser, "A MATRIX has at most %d numbers", MATRIX_NUMBERS);
    for (int i = 0; i < count; i++)
        ARRAY_PUSH(&block->matrix, numbers[i]);
    parser->in_matrix = true;
    return true;
}

static bool read_point(Parser *parser)
{
    Block *block = open_block(parser);
    int most = block->kind == BLOCK_TRACK ? MOST_TRACK_POINTS : MOST_POLYGON_POINTS;
    double row[ROW_NUMBERS_MOST] = { 0, 0, 0, UNKNOWN_UV, UNKNOWN_UV, PLAIN_LIGHT };
    int count;
    if (!read_numbers(parser, row, ROW_NUMBERS_MOST, &count))
        return false;
    if (block->kind != BLOCK_TRACK && block->kind != BLOCK_POLYGON)
        return refuse(parser, "These numbers belong to no POLYGON, TRACK or MATRIX");
    if (count < AXIS_COUNT || count > ROW_NUMBERS_MOST)
        return refuse(parser, "A point has %d to %d numbers on a line, not %d", AXIS_COUNT, ROW_NUMBERS_MOST,
                      count);
    if (block->points.count == most)
        return refuse(parser, "%s %.*s has more than the limit of %d points", syntaxes[block->kind].begin,
                      QUOTED(block->name), most);
    Point place = point(row[0], row[1], row[2]);
    ARRAY_PUSH(&block->points, place);
    ARRAY_PUSH(&block->pins, (Pin){ row[3], row[4], row[5] });
    bounds_add(&block->bounds, place);
    return true;
}

/* A view is a list of bitmaps, each perhaps followed by its transparency. */
static bool read_list(Parser *parser)
{
    Block *block = open_block(parser);
    int frames = 0;
    ARRAY_EACH (const Shot, shot, &block->shots)
        frames += (int)shot->view == parser->list;
    for (Word word; words_next(&parser->words, &word);) {
        double number = 0;
        if (frames++ == MOST_BITMAP_FRAMES ||
            (parser->list == LIST_TIMES && block->times.count == MOST_BITMAP_FRAMES))
            return refuse(parser, "ANIMATION %.*s has more than the limit of %d frames", QUOTED(block->name),
                          MOST_BITMAP_FRAMES);
        if (parser->list == LIST_TIMES) {
            if (!word_number(word, &number))
                return refuse(parser, "\"%.*s\" is not a time, or a keyword with its colon", QUOTED(word));
            ARRAY_PUSH(&block->times, nearest_within(number, 1, MOST_FRAME_TIME));
            continue;
        }
        Word transparency;
        if (at_number(parser->words) && words_next(&parser->words, &transparency))
            word_number(transparency, &number);
        ARRAY_PUSH(&block->shots, (Shot){ (BitmapView)parser->list, word,
                                          nearest_within(number, NO_COLOR_OMITTED, INT32_MAX) });
    }
    return true;
}

static bool refuse_unended(Parser *parser, const Block *block)
{
    return error_at(parser->err, block->line, 0, "%s%s%.*s has no %s", syntaxes[block->kind].begin,
                    block->name.length ? " " : "", QUOTED(block->name), syntaxes[block->kind].end);
}

static bool close_block(Parser *parser, bool by_its_end)
{
    const Block *block = open_block(parser);
    parser->open = parser->module;
    if (syntaxes[block->kind].must_end && !by_its_end)
        return refuse_unended(parser, block);
    return block->point_count < 0 || block->point_count == block->points.count ||
           error_at(parser->err, block->line, 0, "%s %.*s has %d points, but its NUM_OF_POINTS is %g",
                    syntaxes[block->kind].begin, QUOTED(block->name), block->points.count,
                    block->point_count);
}

static bool begin_block(Parser *parser, BlockKind kind)
{
    Design *design = parser->design;
    if (!close_block(parser, false))
        return false;
    if (parser->module && !syntaxes[kind].in_module)
        return refuse_unended(parser, open_block(parser));
    if (!parser->module && syntaxes[kind].in_module)
        return refuse(parser, "%s must be inside a module", syntaxes[kind].begin);
    if (design->blocks.count == MOST_BLOCKS)
        return refuse(parser, "The file has more than the limit of %d polygons, objects and other blocks",
                      MOST_BLOCKS);
    open_block(parser)->members += syntaxes[kind].in_module;
    parser->open = design->blocks.count;
    parser->module = kind == BLOCK_MODULE ? parser->open : parser->module;
    ARRAY_PUSH(&design->blocks, (Block){ .kind = kind,
                                         .line = parser->words.lines.number,
                                         .color = point(-1, 0, 0),
                                         .scale = point(1, 1, 1),
                                         .direction = point(-1, 0, 0),
                                         .diminution = 1,
                                         .softness = 0.3,
                                         .point_count = -1 });
    return read_property(parser, kind == BLOCK_ATMOSPHERE ? &atmosphere_color : &block_name);
}

static bool end_block(Parser *parser, BlockKind kind)
{
    bool its_own = word_is(parser->words.keyword, syntaxes[open_block(parser)->kind].end);
    if (!close_block(parser, its_own))
        return false;
    if (kind == BLOCK_DESIGN) {
        parser->ended = true;
        return !parser->module || refuse_unended(parser, open_block(parser));
    }
    if (kind == BLOCK_MODULE && parser->module) {
        parser->open = parser->module = 0;
        return true;
    }
    return its_own || refuse(parser, "This %s has no %s", syntaxes[kind].end, syntaxes[kind].begin);
}

/* After an atmosphere, LIGHT with a number is its brightness, and with a name it begins a lamp. */
static const Property *find_property(const Parser *parser)
{
    BlockKind kind = open_block(parser)->kind;
    if (word_is(parser->words.keyword, "LIGHT") && !at_number(parser->words))
        return NULL;
    for (const Property *property = properties; property < properties + COUNT_OF(properties); property++)
        if (property->kinds >> kind & 1 && word_is(parser->words.keyword, property->keyword))
            return property;
    return NULL;
}

/* Bitmaps that come straight after the times are those of the front. */
static int find_list(const Parser *parser)
{
    if (!parser->words.keyword.length)
        return parser->list == LIST_TIMES && !at_number(parser->words) ? VIEW_FRONT : parser->list;
    int list = 0;
    while (list < NO_LIST && !word_is(parser->words.keyword, list_names[list]))
        list++;
    return list;
}

static bool read_statement(Parser *parser)
{
    Block *block = open_block(parser);
    Word keyword = parser->words.keyword;
    bool lenient = syntaxes[block->kind].lenient;
    parser->list = find_list(parser);
    if (block->kind == BLOCK_ANIMATION && parser->list != NO_LIST)
        return read_list(parser);
    if (!keyword.length)
        return lenient || (parser->in_matrix ? read_matrix_row(parser) : read_point(parser));
    parser->in_matrix = false;
    const Property *property = find_property(parser);
    if (property)
        return read_property(parser, property);
    if (INSTANCES >> block->kind & 1 && word_is(keyword, "MATRIX")) {
        block->matrix_line = parser->words.lines.number;
        return read_matrix_row(parser);
    }
    for (BlockKind kind = BLOCK_DESIGN; kind < BLOCK_KIND_COUNT; kind++) {
        if (word_is(keyword, syntaxes[kind].begin))
            return kind == BLOCK_DESIGN ? refuse(parser, "A file has only one BEGIN_DESIGN")
                                        : begin_block(parser, kind);
        if (word_is(keyword, syntaxes[kind].end))
            return end_block(parser, kind);
    }
    if (!lenient && !parser->design->unknown_count++) {
        parser->design->unknown = keyword;
        parser->design->unknown_line = parser->words.lines.number;
    }
    return true;
}

/* A file that has lost its first keyword, or never ends its first comment, is best told so. */
bool design_begins(const char *text, size_t size)
{
    Words words = words_of(text, size);
    if (!words_next_statement(&words))
        return words.comment_line != 0;
    for (BlockKind kind = BLOCK_DESIGN; kind < BLOCK_KIND_COUNT; kind++)
        if (word_is(words.keyword, syntaxes[kind].begin))
            return true;
    return false;
}

bool design_parse(const char *text, size_t size, Design *design, Error *err)
{
    Parser parser = { words_of(text, size), design, .err = err };
    *design = (Design){ 0 };
    ARRAY_PUSH(&design->blocks, (Block){ .kind = BLOCK_DESIGN, .point_count = -1 });
    if (words_next_statement(&parser.words) && !word_is(parser.words.keyword, "BEGIN_DESIGN"))
        return refuse(&parser, "A Morfit world must begin with BEGIN_DESIGN:");
    while (words_next_statement(&parser.words)) {
        if (parser.ended)
            return refuse(&parser, "Only comments may follow END_DESIGN");
        if (!read_statement(&parser))
            return false;
    }
    if (parser.words.comment_line)
        return error_at(err, parser.words.comment_line, 0, "This comment has no */ to end it");
    return parser.ended || refuse(&parser, "The file ends without END_DESIGN, so part of it may be missing");
}

void design_free(Design *design)
{
    ARRAY_EACH (Block, block, &design->blocks) {
        ARRAY_FREE(&block->points);
        ARRAY_FREE(&block->pins);
        ARRAY_FREE(&block->shots);
        ARRAY_FREE(&block->times);
        ARRAY_FREE(&block->matrix);
        ARRAY_FREE(&block->shards);
    }
    ARRAY_FREE(&design->blocks);
    ARRAY_FREE(&design->tracks);
}
