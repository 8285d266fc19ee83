/* The reverse of kit8_decode. Only what is written as OPCODE can fail to fit. */
#include "old_code.h"
#include "vrstudio/fcl/kit8.h"

/* Returns its first byte, or KIT8_END_MARK if no byte would be read back as this instruction. */
static uint8_t first_byte(const FclCode *code, const FclInstruction *instruction)
{
    int opcode = instruction->opcode, count = instruction->operand_count;
    bool is_taken = count > 0 && opcode >= KIT8_FROM_VARIABLE && opcode <= KIT8_FROM_VARIABLE + OP8_CMPV;
    if (opcode > OP8_END || is_taken || count > UINT8_MAX >> KIT8_COUNT_SHIFT)
        return KIT8_END_MARK;
    if (opcode <= OP8_CMPV && fcl_operand(code, instruction, 0).form == FORM_VARIABLE)
        opcode += KIT8_FROM_VARIABLE;
    return (uint8_t)(count << KIT8_COUNT_SHIFT | opcode);
}

void kit8_encode(const FclCode *code, Bytes *out, FclMistakes *mistakes)
{
    ARRAY_EACH (const FclInstruction, instruction, &code->instructions) {
        uint8_t first = first_byte(code, instruction);
        if (first == KIT8_END_MARK)
            add_mistake(mistakes, instruction->span, "1991 has no way to write opcode %d with %d operands",
                        instruction->opcode, instruction->operand_count);
        ARRAY_PUSH(out, first);
        for (int i = 0; i < instruction->operand_count; i++) {
            FclOperand operand = fcl_operand(code, instruction, i);
            if (operand.form != FORM_NUMBER && operand.form != FORM_VARIABLE)
                add_mistake(mistakes, operand.span, "1991 has only numbers and variables");
            ARRAY_PUSH(out, (uint8_t)operand.value);
        }
    }
    ARRAY_PUSH(out, KIT8_END_MARK);
}
