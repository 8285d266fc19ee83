/* A 1991 instruction is a byte holding its number of operands and its opcode, and then a byte for each. */
#include "vrstudio/fcl/kit8.h"

bool kit8_decode(const uint8_t *bytes, size_t size, FclCode *code)
{
    *code = (FclCode){ 0 };
    size_t at = 0;
    while (at < size && bytes[at] != KIT8_END_MARK) {
        int count = bytes[at] >> KIT8_COUNT_SHIFT;
        int opcode = bytes[at++] & OP8_END;
        bool from_variable =
            count > 0 && opcode >= KIT8_FROM_VARIABLE && opcode <= KIT8_FROM_VARIABLE + OP8_CMPV;
        opcode -= from_variable ? KIT8_FROM_VARIABLE : 0;
        FclInstruction instruction = { opcode, language_command(&kit8_language, opcode),
                                       .first_operand = code->operands.count };
        for (; instruction.operand_count < count && at < size; instruction.operand_count++, at++)
            ARRAY_PUSH(&code->operands, from_variable && instruction.operand_count == 0
                                            ? (FclOperand){ FORM_VARIABLE, .value = bytes[at] % V8_COUNT }
                                            : (FclOperand){ FORM_NUMBER, .value = bytes[at] });
        ARRAY_PUSH(&code->instructions, instruction);
    }
    return at < size;
}
