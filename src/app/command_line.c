#include "command_line.h"

#include "vrstudio/formats/accel.h"
#include "vrstudio/formats/make.h"
#include "vrstudio/render/viewpoint.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { MOST_DISTANCE = FARTHEST / FINE, MOST_DEGREES = 1000000 };

typedef struct {
    const char *name;
    const char *value; /* what the help calls it; NULL if it takes none */
    const char *help;
    int numbers; /* how many whole numbers the value is, if any */
    int32_t least;
    int32_t most[AXIS_COUNT];
} OptionRow;

// clang-format off
static const OptionRow options[OPTION_COUNT] = {
    [OPTION_INPUT] = { "--input", "FILE", .help = "Play the keys and clicks in this file" },
    [OPTION_RECORD] = { "--record", "FILE", .help = "Write what is played, as an input file" },
    [OPTION_TRACE] = { "--trace", .help = "Print the variables and sounds of each frame" },
    [OPTION_SCREENSHOT] = { "--screenshot", "P.png", .help = "Save the last screen" },
    [OPTION_GIF] = { "--gif", "P.gif", .help = "Save every screen, as a film" },
    [OPTION_AREA] = { "--area", "N", "The area; usually the one where the game starts", 1, 1, { GLOBALS_AREA } },
    [OPTION_POS] = { "--pos", "X,Y,Z", "The eye; usually the player's, at an entrance", 3, -MOST_DISTANCE,
                     { MOST_DISTANCE, MOST_DISTANCE, MOST_DISTANCE } },
    [OPTION_ROT] = { "--rot", "X,Y,Z", "Pitch, yaw and roll, in degrees", 3, -MOST_DEGREES,
                     { MOST_DEGREES, MOST_DEGREES, MOST_DEGREES } },
    [OPTION_SIZE] = { "--size", "WxH", "Pixels, up to 3840x2160; usually 640x480", 2, 1,
                      { MOST_VIEW_WIDTH, MOST_VIEW_HEIGHT } },
    [OPTION_FOV] = { "--fov", "DEGREES", "The field of view across; usually the world's", 1, 1, { 179 } },
    [OPTION_BORDER] = { "--border", "PICTURE", .help = "Give the world this border" },
    [OPTION_HELP] = { "--help", .help = "Show this help" },
    [OPTION_VERSION] = { "--version", .help = "Show the version" },
};

static const OptionRow skip_operand = { "SKIP", "steps", .numbers = 1, .least = 1, .most = { MOST_ACCEL_SKIP } };
// clang-format on

static void print_option(FILE *out, const char *format, const OptionRow *option)
{
    char spelling[32];
    snprintf(spelling, sizeof spelling, "%s%s%s", option->name, option->value ? " " : "",
             string_or_empty(option->value));
    fprintf(out, format, spelling);
}

static void print_usage(FILE *out, const Program *program, const CommandRow *command)
{
    fprintf(out, "%s%s%s", program->name, *command->name ? " " : "", command->name);
    for (int i = 0; i < MOST_OPERANDS && command->operands[i]; i++)
        fprintf(out, " %s", command->operands[i]);
    for (Option option = 0; option < OPTION_COUNT; option++)
        if (command->options >> option & 1)
            print_option(out, command->required >> option & 1 ? " %s" : " [%s]", &options[option]);
    fputc('\n', out);
}

static void print_help(const Program *program)
{
    printf("%s\n\nUsage:\n", program->purpose);
    unsigned taken = OPTION_BIT(HELP) | OPTION_BIT(VERSION);
    for (int i = 0; i < program->count; i++) {
        fputs("  ", stdout);
        print_usage(stdout, program, &program->commands[i]);
        printf("      %s\n", program->commands[i].help);
        taken |= program->commands[i].options;
    }
    puts("\nOptions:");
    for (Option option = 0; option < OPTION_COUNT; option++) {
        if (taken >> option & 1) {
            print_option(stdout, "  %-20s", &options[option]);
            puts(options[option].help);
        }
    }
    printf("\n%s\n", program->note);
    puts("\nThe exit status is 0 for success, 1 for a bad file or a failed job,\nand 2 for a wrong call.");
}

static bool read_numbers(const OptionRow *option, const char *text, Vec3 *numbers, Error *err)
{
    const char *at = text;
    for (int i = 0; i < option->numbers; i++) {
        char *end = NULL;
        long long number = strtoll(at, &end, 10);
        const char *after = end + strspn(end, " ");
        if (end == at || (i + 1 < option->numbers ? !*after || !strchr(",xX", *after) : *after != '\0'))
            return error_set(err, "%s takes %s in whole numbers, not \"%s\"", option->name, option->value,
                             text);
        if (number < option->least || number > option->most[i])
            return error_set(err, "%s takes numbers from %d to %d, not %lld", option->name, option->least,
                             option->most[i], number);
        numbers->axis[i] = (int32_t)number;
        at = after + 1;
    }
    return true;
}

Option option_named(const char *word)
{
    Option option = 0;
    while (option < OPTION_COUNT && !string_spells(word, strcspn(word, "="), options[option].name))
        option++;
    return option;
}

/* Reads `--name`, `--name=value` or `--name value`, and leaves *cursor at the last argument used. */
static bool read_option(const CommandRow *command, char ***cursor, Call *call, Error *err)
{
    const char *word = strcmp(**cursor, "-h") == 0 ? "--help" : **cursor;
    size_t length = strcspn(word, "=");
    Option option = option_named(word);
    if (option == OPTION_COUNT ||
        !((command->options | OPTION_BIT(HELP) | OPTION_BIT(VERSION)) >> option & 1))
        return error_set(err, "There is no option %.*s here", (int)length, word);

    const OptionRow *row = &options[option];
    OptionValue *value = &call->options[option];
    if (value->text)
        return error_set(err, "%s is given twice", row->name);
    value->text = "";
    if (!row->value)
        return !word[length] || error_set(err, "%s takes no value", row->name);
    if (word[length])
        value->text = word + length + 1;
    else if ((*cursor)[1] && strncmp((*cursor)[1], "--", 2) != 0)
        value->text = *++*cursor;
    if (!*value->text)
        return error_set(err, "%s needs %s after it", row->name, row->value);
    return read_numbers(row, value->text, &value->numbers, err);
}

/* The word that is taken for its world may have been meant as a command. */
static bool opens_editor(const CommandRow *command)
{
    return !*command->name && command->operands[0];
}

static bool read_arguments(const CommandRow *command, char **cursor, Call *call, Error *err)
{
    int count = 0;
    for (bool options_ended = false; *cursor; cursor++) {
        if (!options_ended && strcmp(*cursor, "--") == 0) {
            options_ended = true;
        } else if (!options_ended && **cursor == '-') {
            if (!read_option(command, &cursor, call, err))
                return false;
        } else if (count < MOST_OPERANDS && command->operands[count]) {
            call->operands[count++] = *cursor;
        } else {
            return opens_editor(command) ? error_set(err, "There is no command \"%s\"", call->operands[0])
                                         : error_set(err, "\"%s\" is one argument too many", *cursor);
        }
    }
    Vec3 skip = { .x = 1 };
    if (call->operands[1] && strcmp(command->operands[1], "[SKIP]") == 0 &&
        !read_numbers(&skip_operand, call->operands[1], &skip, err))
        return false;
    call->skip = skip.x;
    call->path = call->operands[0];
    call->output = call->operands[1];
    return true;
}

static bool call_is_whole(const CommandRow *command, const Call *call, Error *err)
{
    for (int i = 0; i < MOST_OPERANDS && command->operands[i]; i++)
        if (!call->operands[i] && *command->operands[i] != '[')
            return error_set(err, "%s needs %s", command->name, command->operands[i]);
    if (call->path && opens_editor(command) && path_name(call->path) == call->path &&
        !strchr(call->path, '.') && !file_exists(call->path))
        return error_set(err, "There is no command or file \"%s\"", call->path);
    if (command->saves_world && call->options[asks_for_model(call) ? OPTION_BORDER : OPTION_AREA].text)
        return error_set(err, "--area is for an OUT that ends in .obj, and --border for one that does not");
    for (Option option = 0; option < OPTION_COUNT; option++)
        if (command->required >> option & 1 && !call->options[option].text)
            return error_set(err, "%s needs %s", *command->name ? command->name : "Running without a window",
                             options[option].name);
    return true;
}

static Status wrong_call(const Program *program, const CommandRow *command, const Error *err)
{
    fprintf(stderr, "%s: %s\nUsage: ", program->name, err->message);
    print_usage(stderr, program, command);
    fprintf(stderr, "%s --help tells more.\n", program->name);
    return STATUS_WRONG_CALL;
}

static bool load_own_world(const Program *program, Call *call)
{
    Error err;
    call->path = program->name;
    return made_program_world(&call->world, &err) || complain(call->path, &err);
}

static bool complain_of_world(const char *path, Error *err)
{
    Paths choices = world_choices(path);
    if (choices.count)
        error_write(err, "There are %d worlds in it; name one of these:", choices.count);
    complain(path, err);
    for (int i = 0; i < choices.count; i++)
        fprintf(stderr, "  %s\n", choices.items[i]);
    paths_free(&choices);
    return false;
}

static bool load_world(Call *call)
{
    Error err;
    if (!world_load(call->path, &call->world, &call->report, &err))
        return complain_of_world(call->path, &err);
    for (const char *note = string_or_empty(call->report.notes.items); *note; note += strspn(note, "\n")) {
        size_t length = strcspn(note, "\n");
        fprintf(stderr, "%s: warning: %.*s\n", call->path, (int)length, note);
        note += length;
    }
    return true;
}

static bool do_job(const Program *program, const CommandRow *command, Call *call)
{
    if (command->loads_for_itself)
        return command->job(call);
    if (!(call->path ? load_world(call) : load_own_world(program, call)))
        return false;
    bool done = outputs_are_safe(call, command->saves_world && !asks_for_model(call)) && command->job(call);
    world_free(&call->world);
    ARRAY_FREE(&call->report.notes);
    return done;
}

static Status run_command(const Program *program, const CommandRow *command, char **arguments)
{
    Call call = { 0 };
    Error err;
    if (!read_arguments(command, arguments, &call, &err))
        return wrong_call(program, command, &err);
    if (call.options[OPTION_HELP].text)
        print_help(program);
    else if (call.options[OPTION_VERSION].text)
        puts("vrstudio " VRSTUDIO_VERSION);
    else if (!call_is_whole(command, &call, &err))
        return wrong_call(program, command, &err);
    else if (!do_job(program, command, &call))
        return STATUS_FAILURE;
    return STATUS_SUCCESS;
}

Status command_line_run(const Program *program, const CommandRow *command, char **arguments)
{
    Status status = run_command(program, command, arguments);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    fprintf(stderr, "vrstudio: Cannot write to standard output: %s\n", strerror(errno));
    return STATUS_FAILURE;
}
