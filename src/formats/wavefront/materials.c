/* The colours and pictures in an MTL file. A fault here costs only a colour, so none is refused. */
#include "mesh.h"

#include <string.h>

/* Blender writes amounts of light, and not the sRGB values that it shows for them. */
static double shown_for(double amount)
{
    return amount <= 0.0031308 ? 12.92 * amount : 1.055 * pow(amount, 1 / 2.4) - 0.055;
}

static void read_color(Statement *statement, Finish *finish, bool linear)
{
    Point color = point(0, 0, 0);
    int count = statement_numbers(statement, color.axis, AXIS_COUNT);
    for (Axis axis = AXIS_X; count && axis < AXIS_COUNT; axis++) {
        double value = color.axis[count == AXIS_COUNT ? axis : AXIS_X];
        finish->color.axis[axis] = linear ? shown_for(value) : value;
    }
}

/* Options come first, each with numbers or else one word. The name is the rest, and may have spaces. */
static void read_map(Statement *statement, Finish *finish)
{
    while (*statement->rest == '-' && strpbrk(statement->rest, " \t")) {
        const char *option = statement_word(statement);
        Point unused;
        Point *values = string_same(option, "-s")   ? &finish->stretch
                        : string_same(option, "-o") ? &finish->offset
                                                    : &unused;
        if (!statement_numbers(statement, values->axis, AXIS_COUNT))
            statement_word(statement);
    }
    string_replace(&finish->map, statement->rest);
}

static void read_library(Mesh *mesh, const Bytes *file)
{
    const char *text = (const char *)file->items;
    Statement statement = { .lines = lines_of(text, (size_t)file->count) };
    Lines first = statement.lines;
    bool linear = lines_next(&first) && strncmp(first.start, "# Blender", strlen("# Blender")) == 0;
    for (int current = -1; statement_next(&statement);) {
        if (string_same(statement.keyword, "newmtl"))
            current = mesh_find_finish(mesh, statement.rest);
        else if (current >= 0 && string_same(statement.keyword, "Kd"))
            read_color(&statement, &mesh->finishes.items[current], linear);
        else if (current >= 0 && string_same(statement.keyword, "map_Kd"))
            read_map(&statement, &mesh->finishes.items[current]);
    }
    ARRAY_FREE(&statement.text);
}

/* A statement may name several, and a name may have spaces, so they are told apart by their endings. */
static char *take_name(char **names)
{
    char *name = *names, *end = name;
    while (*end && !(*end == ' ' && end - name > 4 && string_spells(end - 4, 4, ".mtl")))
        end++;
    *names = end + strspn(end, " ");
    *end = '\0';
    return name;
}

void mesh_read_materials(Mesh *mesh, Beside *beside, Text *notes)
{
    int tried = 0;
    for (int i = 0; i < mesh->libraries.count; i++) {
        for (char *names = mesh->libraries.items[i]; *names && tried++ < MOST_LIBRARIES;) {
            const char *name = take_name(&names);
            Bytes file;
            Error err;
            if (beside_read(beside, name, (Habits){ "textures", ".mtl" }, &file, &err))
                read_library(mesh, &file);
            else
                text_print(notes, "Skipped the colors in %.200s: %s\n", name, err.message);
            ARRAY_FREE(&file);
        }
    }
}
