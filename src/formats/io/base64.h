/* base64.h: bytes as letters and digits, four for every three. */
#pragma once

#include "vrstudio/base/text.h"

/* Appends the bytes, with no line ends. */
void base64_write(const uint8_t *data, size_t size, Text *out);
/* Appends what the text stands for. It skips what is no digit, such as line ends. */
void base64_read(const char *text, size_t length, Bytes *out);
