/* text.h: UTF-8 strings, and a string that grows. */
#pragma once

#include "vrstudio/base/array.h"
#include "vrstudio/base/error.h"

/* Ends with a zero, not counted, once anything has been appended. Release it with ARRAY_FREE. */
typedef ARRAY(char) Text;

/* Appends length bytes. */
void text_append(Text *text, const char *part, size_t length);
/* Appends as printf would print. */
PRINTF_LIKE(2) void text_print(Text *text, const char *format, ...);
/* Appends one character as UTF-8. */
void text_append_code(Text *text, uint32_t code);

/* Returns the string, or "" for NULL. */
const char *string_or_empty(const char *string);
/* Returns a copy for the caller to free, or NULL if the string is NULL or empty. */
char *string_copy(const char *string);
/* Frees *owned and puts string_copy(string) in its place. */
void string_replace(char **owned, const char *string);
/* Copies into a buffer of that size, cutting between characters if it must. */
void string_fit(char *buffer, size_t size, const char *string);
/* Whether the first length bytes of part spell the whole of word, in any ASCII letter case. */
bool string_spells(const char *part, size_t length, const char *word);
/* Whether the two are equal in any ASCII letter case. */
bool string_same(const char *a, const char *b);
/* Counts the letters added, dropped, changed or swapped with a neighbour between two short words. */
int string_slips(const char *a, const char *b);
/* Returns the upper-case form of an ASCII letter, and anything else as it is. */
static inline char ascii_upper(char c)
{
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

/* Returns the value of a hexadecimal digit in either letter case, or -1. */
int hex_digit(char c);
/* As ascii_upper, for accented Latin, Greek, Cyrillic and Armenian too, since names are typed in them. */
uint32_t upper_case(uint32_t code);
/* Whether the text's first line holds what is sought, whatever the letter case, spaces and _ of either. */
bool line_holds(const char *line, const char *sought);

/* Returns the character at *cursor and steps past it; 0 at the end, U+FFFD for a byte that is not UTF-8. */
uint32_t utf8_next(const char **cursor);
/* Whether the byte continues a character. */
static inline bool utf8_continues(char byte)
{
    return ((uint8_t)byte & 0xC0) == 0x80;
}

/* Returns the number of characters. */
int utf8_length(const char *string);
