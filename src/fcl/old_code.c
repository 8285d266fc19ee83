#include "old_code.h"

#include <stdarg.h>
#include <stdio.h>

void pen_put(Pen *pen, int opcode, const FclOperand *operands, int count)
{
    FclCode *code = pen->code;
    ARRAY_INSERT(&code->instructions, pen->at,
                 (FclInstruction){ opcode, language_command(&kit16_language, opcode), code->operands.count,
                                   count, .span = pen->span });
    pen->at++;
    for (int i = 0; i < count; i++)
        ARRAY_PUSH(&code->operands, operands[i]);
}

void pen_put_pair(Pen *pen, int opcode, FclOperand a, FclOperand b)
{
    pen_put(pen, opcode, (FclOperand[]){ a, b }, 2);
}

void add_mistake(FclMistakes *mistakes, FclSpan span, const char *format, ...)
{
    FclMistake mistake = { span, .error = { .line = span.line, .column = span.column } };
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(mistake.error.message, sizeof mistake.error.message, format, arguments);
    va_end(arguments);
    if (mistakes->count < FCL_MOST_MISTAKES)
        ARRAY_PUSH(mistakes, mistake);
}

bool kit16_answers(const FclInstruction *instruction)
{
    const FclCommand *command = instruction->command;
    return command &&
           (command->class == CLASS_TEST || command->class == CLASS_EVENT || command->role == ROLE_LET ||
            (command->opcode >= OP_SETVAR && command->opcode <= OP_NOTV));
}
