/* A script has a command and its numbers on each row, in any order. A table has three numbers on each. */
#include "rows.h"

#include "vrstudio/formats/accel.h"
#include "vrstudio/game/physics.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum { MOST_NUMBERS = 5, GREATEST_NUMBER = 100000000, MOST_FRAMES_A_SECOND = 10000, LONGEST_QUOTATION = 32 };

typedef enum {
    ACCELERATION,
    ACCELP,
    BOUNCEX, /* to BOUNCEZ */
    FRAMESPERSECOND = BOUNCEX + AXIS_COUNT,
    STARTPOSITION,
    STARTVELOCITY,
    TOTALFRAMES,
    SETTING_COUNT
} Setting;

typedef struct {
    const char *name, *usage;
    int count;
} Syntax;

static const Syntax commands[SETTING_COUNT] = {
    { "ACCELERATION", "magnitude x y z", 4 }, { "ACCELP", "magnitude radius x y z", 5 },
    { "BOUNCEX", "x efficiency", 2 },         { "BOUNCEY", "y efficiency", 2 },
    { "BOUNCEZ", "z efficiency", 2 },         { "FRAMESPERSECOND", "frames", 1 },
    { "STARTPOSITION", "x y z", 3 },          { "STARTVELOCITY", "x y z", 3 },
    { "TOTALFRAMES", "frames", 1 },
};
static const Syntax table_row = { "A row of a table", "x y z", 3 };

/* The manual writes a vector as <x y z>. */
#define SPACING " \t,<>"

typedef struct {
    Real numbers[MOST_NUMBERS];
    int line; /* 0 if it was not given */
} Given;

static int quoted(size_t length)
{
    return length < LONGEST_QUOTATION ? (int)length : LONGEST_QUOTATION;
}

static bool read_number(const char *word, size_t length, Real *number, int line, Error *err)
{
    char *end;
    double value = strtod(word, &end);
    if (end != word + length || strspn(word, "0123456789+-.eE") < length)
        return error_at(err, line, 0, "\"%.*s\" is not a number", quoted(length), word);
    if (value > GREATEST_NUMBER || value < -GREATEST_NUMBER)
        return error_at(err, line, 0, "%.*s is out of range; numbers run from -%d to %d", quoted(length),
                        word, GREATEST_NUMBER, GREATEST_NUMBER);
    *number = (Real)(value * (double)REAL_ONE + (value < 0 ? -0.5 : 0.5));
    return true;
}

static bool read_numbers(const char *at, const Syntax *syntax, Given *given, Error *err)
{
    int count = 0;
    for (at += strspn(at, SPACING); *at && *at != ';'; at += strspn(at, SPACING), count++) {
        size_t length = strcspn(at, SPACING ";");
        if (count < syntax->count && !read_number(at, length, &given->numbers[count], given->line, err))
            return false;
        at += length;
    }
    return count == syntax->count ||
           error_at(err, given->line, 0, "%s takes %d number%s (%s), not %d", syntax->name, syntax->count,
                    syntax->count == 1 ? "" : "s", syntax->usage, count);
}

static bool read_command(Row row, Given *settings, Error *err)
{
    size_t length = strcspn(row.text, SPACING ";");
    Setting setting = 0;
    while (setting < SETTING_COUNT && !string_spells(row.text, length, commands[setting].name))
        setting++;
    if (setting == SETTING_COUNT)
        return error_at(err, row.line, 0, "\"%.*s\" is not one of ACCEL's commands", quoted(length),
                        row.text);
    if (settings[setting].line)
        return error_at(err, row.line, 0, "%s is given twice, first on line %d", commands[setting].name,
                        settings[setting].line);
    settings[setting].line = row.line;
    return read_numbers(row.text + length, &commands[setting], &settings[setting], err);
}

static Real3 vector_in(const Given *given, int first)
{
    return (Real3){ .axis = { given->numbers[first], given->numbers[first + 1], given->numbers[first + 2] } };
}

static bool check_forces(const Given *settings, Error *err)
{
    const Given *push = &settings[ACCELERATION], *pull = &settings[ACCELP];
    if (push->numbers[0] && !real3_length(vector_in(push, 1)))
        return error_at(err, push->line, 0, "ACCELERATION needs a direction other than 0 0 0");
    if (pull->numbers[0] && pull->numbers[1] <= 0)
        return error_at(err, pull->line, 0, "ACCELP needs a radius above 0");
    for (const Given *plane = &settings[BOUNCEX]; plane < &settings[BOUNCEX + AXIS_COUNT]; plane++)
        if (plane->numbers[1] < 0)
            return error_at(err, plane->line, 0, "An efficiency cannot be below 0");
    return true;
}

static bool check_timing(const Given *settings, int32_t skip, Error *err)
{
    const Given *rate = &settings[FRAMESPERSECOND], *total = &settings[TOTALFRAMES];
    Real frames = total->numbers[0];
    if (!rate->line || !total->line)
        return error_set(err, "The script needs a line with %s",
                         commands[total->line ? FRAMESPERSECOND : TOTALFRAMES].name);
    if (rate->numbers[0] <= 0 || rate->numbers[0] > real_from(MOST_FRAMES_A_SECOND))
        return error_at(err, rate->line, 0, "FRAMESPERSECOND must be above 0 and at most %d",
                        MOST_FRAMES_A_SECOND);
    if (frames % REAL_ONE || frames < REAL_ONE || frames > real_from(MOST_ACCEL_FRAMES))
        return error_at(err, total->line, 0, "TOTALFRAMES must be a whole number from 1 to %d",
                        MOST_ACCEL_FRAMES);
    return frames / REAL_ONE * skip <= MOST_ACCEL_STEPS ||
           error_at(err, total->line, 0, "TOTALFRAMES times SKIP must be at most %d", MOST_ACCEL_STEPS);
}

/* The direction is enlarged first, so that its length is known to more places than a Real of 1 has. */
static Forces forces_of(const Given *settings)
{
    const Given *push = &settings[ACCELERATION], *pull = &settings[ACCELP];
    Real3 direction = real3_resized(vector_in(push, 1), REAL_MOST / 2);
    Forces forces = { .acceleration = real3_resized(direction, push->numbers[0]),
                      .centre = vector_in(pull, 2),
                      .pull = pull->numbers[0],
                      .radius = pull->numbers[1] };
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        const Given *plane = &settings[BOUNCEX + axis];
        forces.planes.set[axis] = plane->line != 0;
        forces.planes.at.axis[axis] = plane->numbers[0];
        forces.planes.elasticity.axis[axis] = plane->numbers[1];
    }
    return forces;
}

static bool is_in_range(Real3 a)
{
    return llabs(a.x) < REAL_MOST && llabs(a.y) < REAL_MOST && llabs(a.z) < REAL_MOST;
}

static bool simulate(const Given *settings, int32_t skip, Positions *positions, Error *err)
{
    Forces forces = forces_of(settings);
    Particle particle = { .position = vector_in(&settings[STARTPOSITION], 0),
                          .velocity = vector_in(&settings[STARTVELOCITY], 0) };
    ARRAY_PUSH(positions, particle.position);
    while (positions->count < real_round(settings[TOTALFRAMES].numbers[0])) {
        for (int step = 0; step < skip; step++) {
            particle_step(&particle, &forces, NULL, settings[FRAMESPERSECOND].numbers[0] * skip);
            if (!is_in_range(particle.position) || !is_in_range(particle.velocity))
                return error_at(err, settings[TOTALFRAMES].line, 0,
                                "In frame %d the position or the speed goes beyond %d", positions->count + 1,
                                real_round(REAL_MOST));
        }
        ARRAY_PUSH(positions, particle.position);
    }
    return true;
}

static bool run_script(const Rows *rows, int32_t skip, Positions *positions, Error *err)
{
    Given settings[SETTING_COUNT] = { 0 };
    ARRAY_EACH (const Row, row, &rows->list)
        if (!read_command(*row, settings, err))
            return false;
    return check_forces(settings, err) && check_timing(settings, skip, err) &&
           simulate(settings, skip, positions, err);
}

static bool read_table(const Rows *rows, Positions *positions, Error *err)
{
    ARRAY_EACH (const Row, row, &rows->list) {
        Given given = { .line = row->line };
        if (!read_numbers(row->text, &table_row, &given, err))
            return false;
        ARRAY_PUSH(positions, vector_in(&given, 0));
    }
    return true;
}

static bool load(const char *path, bool takes_table, int32_t skip, Positions *positions, Error *err)
{
    Rows rows;
    *positions = (Positions){ 0 };
    bool good =
        accel_rows_read(path, &rows, err) && (takes_table && !isalpha((uint8_t)*rows.list.items[0].text)
                                                  ? read_table(&rows, positions, err)
                                                  : run_script(&rows, skip, positions, err));
    accel_rows_free(&rows);
    if (!good)
        ARRAY_FREE(positions);
    return good;
}

bool accel_run(const char *path, int32_t skip, Positions *positions, Error *err)
{
    return load(path, false, skip, positions, err);
}

bool accel_load(const char *path, Positions *positions, Error *err)
{
    return load(path, true, 1, positions, err);
}

void accel_write(const Positions *positions, Text *out)
{
    enum { MILLION = 1000000 };
    ARRAY_EACH (const Real3, position, positions)
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            int64_t millionths = real_scale(position->axis[axis], MILLION, REAL_ONE),
                    size = llabs(millionths);
            text_print(out, "%s%" PRId64 ".%06" PRId64 "%c", millionths < 0 ? "-" : "", size / MILLION,
                       size % MILLION, axis == AXIS_Z ? '\n' : ' ');
        }
}
