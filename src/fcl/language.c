#include "vrstudio/fcl/language.h"

#include "vrstudio/base/fixed.h"

#include <string.h>

enum {
    LONGEST_WORD = 24,
    SHORT_WORD = 3,
    NEAR_MISS = 4,       /* half slips; the most that a suggestion may be off by */
    SHORT_NEAR_MISS = 2, /* likewise, for a short word */
};

const FclCommand fcl_raw_command = {
    "OPCODE",
    .opcode = -1,
    .class = CLASS_ACTION,
    .parameters = { { OPERAND_VALUE, "number" }, { OPERAND_VALUE, "..." } },
    .optional = 1,
    .help = "An instruction from a 1991 file that has no other spelling.",
    .example = "OPCODE (49,2)",
};

/* Copies a word in upper case; false if it is too long to be any command. */
static bool capitalise(char upper[LONGEST_WORD + 1], const char *word, size_t length)
{
    if (length > LONGEST_WORD)
        return false;
    for (size_t i = 0; i < length; i++)
        upper[i] = ascii_upper(word[i]);
    upper[length] = '\0';
    return true;
}

/* Returns the first command whose name starts with that letter or a later one. */
static const FclCommand *first_with_initial(const Language *language, char initial)
{
    int low = 0;
    for (int high = language->command_count; low < high;) {
        int middle = (low + high) / 2;
        if (*language->commands[middle].name < initial)
            low = middle + 1;
        else
            high = middle;
    }
    return language->commands + low;
}

/* Of two with the same initial, most differ in the next letter. */
static bool is_called(const char *name, const char *typed)
{
    return name && name[1] == typed[1] && strcmp(name, typed) == 0;
}

const FclCommand *language_find(const Language *language, const char *word, size_t length)
{
    char name[LONGEST_WORD + 1];
    if (!length || !capitalise(name, word, length))
        return NULL;
    const FclCommand *end = language->commands + language->command_count;
    for (const FclCommand *command = first_with_initial(language, *name);
         command < end && *command->name == *name; command++)
        if (is_called(command->name, name) || is_called(command->short_name, name))
            return command;
    return is_called(fcl_raw_command.name, name) ? &fcl_raw_command : NULL;
}

const FclCommand *language_command(const Language *language, int opcode)
{
    for (int i = 0; i < language->command_count; i++)
        if (language->commands[i].opcode == opcode)
            return &language->commands[i];
    return NULL;
}

/* In half slips. A word that was cut short or carried on, as INVISIBLE is, counts as a near miss. */
static int unlikeness(const char *typed, const char *name)
{
    size_t shared = strlen(typed) < strlen(name) ? strlen(typed) : strlen(name);
    int score = 2 * string_slips(typed, name);
    return shared >= SHORT_WORD && strncmp(typed, name, shared) == 0 ? min32(score - 1, NEAR_MISS) : score;
}

const FclCommand *language_suggest(const Language *language, const char *word, size_t length)
{
    char typed[LONGEST_WORD + 1];
    if (!capitalise(typed, word, length))
        return NULL;
    const FclCommand *best = NULL;
    int least = 1 + (length <= SHORT_WORD ? SHORT_NEAR_MISS : NEAR_MISS);
    for (int i = 0; i < language->command_count; i++) {
        const FclCommand *command = &language->commands[i];
        int score = unlikeness(typed, command->name);
        if (command->short_name)
            score = min32(score, unlikeness(typed, command->short_name) + 1);
        if (score < least) {
            least = score;
            best = command;
        }
    }
    return best;
}

int command_parameter_count(const FclCommand *command)
{
    int count = 0;
    while (count < FCL_MOST_PARAMETERS && command->parameters[count].kind != OPERAND_NONE)
        count++;
    return count;
}

FclParameter command_parameter(const FclCommand *command, int index, int operand_count)
{
    if (command->repeats) {
        int count = command_parameter_count(command);
        index -= clamp32(index - (count - 2), 0, clamp32(operand_count - count, 0, command->repeats));
    }
    return index < FCL_MOST_PARAMETERS ? command->parameters[index] : (FclParameter){ OPERAND_NONE, NULL };
}

void language_usage(const Language *language, const FclCommand *command, Text *out)
{
    if (command->role == ROLE_LET) {
        text_print(out, "%s %s = %s", command->name, command->parameters[0].name,
                   command->parameters[1].name);
        return;
    }
    int count = command_parameter_count(command);
    text_print(out, "%s%s", command->name, count && language->brackets ? " (" : "");
    for (int i = 0; i < count; i++) {
        const char *comma = language->brackets && i ? "," : "";
        const char *name = command->parameters[i].name;
        if (i >= count - command->optional)
            text_print(out, "%s[%s%s]", language->brackets && !i ? "" : " ", comma, name);
        else
            text_print(out, "%s%s", language->brackets ? comma : " ", name);
        if (command->repeats && i == count - 2)
            text_print(out, ",...");
    }
    text_print(out, "%s", count && language->brackets ? ")" : "");
}
