/* A 1991 instruction is a word holding its number of operand words and its opcode, and then those words. */
#include "link.h"

#include "vrstudio/fcl/kit16.h"

enum { VARIABLE_BIT = 0x8000, NEGATIVE_BIT = 0x4000 };

static int32_t word_at(const uint8_t *bytes)
{
    return bytes[0] << 8 | bytes[1];
}

static FclOperand decode_operand(int32_t word)
{
    if (word & VARIABLE_BIT)
        return (FclOperand){ FORM_VARIABLE, .value = word & UINT8_MAX };
    return (FclOperand){ FORM_NUMBER, .value = word & NEGATIVE_BIT ? word - 2 * NEGATIVE_BIT : word };
}

/* Decodes a count and that many bytes, padded to a word, if they fit. Returns where the next operand is. */
static const uint8_t *decode_string(FclCode *code, const uint8_t *at, const uint8_t *end)
{
    if (at == end || word_at(at) > end - at - 2)
        return at;
    int length = word_at(at);
    ARRAY_PUSH(&code->operands, (FclOperand){ FORM_STRING, code->characters.count, .length = length });
    for (int i = 0; i < length; i++)
        ARRAY_PUSH(&code->characters, at[2 + i]);
    return at + 2 + length + length % 2;
}

static void decode_instruction(FclCode *code, int opcode, const uint8_t *at, const uint8_t *end)
{
    FclInstruction instruction = { opcode, language_command(&kit16_language, opcode),
                                   .first_operand = code->operands.count };
    if (opcode == OP_PRINT)
        at = decode_string(code, at, end);
    /* An AGAIN's words are only the old runner's scratch space. */
    for (; at < end && opcode != OP_AGAIN; at += 2)
        ARRAY_PUSH(&code->operands, decode_operand(word_at(at)));
    instruction.operand_count = code->operands.count - instruction.first_operand;
    ARRAY_PUSH(&code->instructions, instruction);
}

FclCode kit16_decode(const uint8_t *bytes, size_t word_count)
{
    FclCode code = { 0 };
    for (size_t word = 0, next; word < word_count; word = next) {
        const uint8_t *head = bytes + 2 * word;
        next = word + 1 + head[0] < word_count ? word + 1 + head[0] : word_count;
        decode_instruction(&code, head[1], head + 2, bytes + 2 * next);
    }
    fcl_link(&code);
    return code;
}
