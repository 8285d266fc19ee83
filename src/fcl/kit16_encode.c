/* The reverse of kit16_decode.c. */
#include "old_code.h"

enum { VARIABLE_BIT = 0x8000, NUMBER_BITS = 0x7FFF, AGAIN_WORDS = 2 };

static void put_word(Bytes *out, int32_t word)
{
    bytes_append(out, (uint8_t[]){ (uint8_t)(word >> 8), (uint8_t)word }, 2);
}

static void put_string(Bytes *out, const FclCode *code, FclOperand string)
{
    put_word(out, string.length);
    for (int i = 0; i < string.length; i++)
        ARRAY_PUSH(out, (uint8_t)code->characters.items[string.value + i]);
    if (string.length % 2)
        ARRAY_PUSH(out, 0);
}

static void put_operands(Bytes *out, const FclCode *code, const FclInstruction *instruction)
{
    for (int i = 0; i < instruction->operand_count; i++) {
        FclOperand operand = fcl_operand(code, instruction, i);
        if (operand.form == FORM_STRING)
            put_string(out, code, operand);
        else if (operand.form == FORM_VARIABLE)
            put_word(out, VARIABLE_BIT | operand.value);
        else
            put_word(out, operand.value & NUMBER_BITS);
    }
}

void kit16_encode(const FclCode *code, Bytes *out, FclMistakes *mistakes)
{
    ARRAY_EACH (const FclInstruction, instruction, &code->instructions) {
        int head = out->count;
        put_word(out, instruction->opcode);
        if (instruction->opcode == OP_AGAIN)
            ARRAY_RESIZE(out, head + 2 + 2 * AGAIN_WORDS);
        else
            put_operands(out, code, instruction);
        int words = (out->count - head) / 2 - 1;
        out->items[head] = (uint8_t)words;
        if (words > UINT8_MAX && instruction->opcode == OP_PRINT)
            add_mistake(mistakes, instruction->span, "In 1991 a PRINT holds %d letters, and this needs %d",
                        OLD_LONGEST_TEXT, fcl_operand(code, instruction, 0).length);
        else if (words > UINT8_MAX)
            add_mistake(mistakes, instruction->span, "In 1991 a command has at most %d operands", UINT8_MAX);
    }
}
