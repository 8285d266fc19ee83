# cmake -DINPUT=FILE -DSYMBOL=NAME -DOUTPUT=FILE.c -P embed.cmake: writes a file as plain C, which any target's
# compiler takes. A string compiles many times faster than a list of numbers, and ends with a zero.
file(READ ${INPUT} digits HEX)
string(REGEX REPLACE ".." "\\\\x\\0" bytes "${digits}")
file(WRITE ${OUTPUT} "#include <stddef.h>\n#include <stdint.h>\n\nconst uint8_t ${SYMBOL}[] = \"${bytes}\";\n"
                     "const size_t ${SYMBOL}_size = sizeof ${SYMBOL} - 1;\n")
