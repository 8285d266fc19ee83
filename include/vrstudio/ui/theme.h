/* theme.h: the editor's colours, as 0xFFRRGGBB, and the sizes that its widgets share. */
#pragma once

#define COLOR_FACE 0xFFACB0BCU   /* panels and buttons */
#define COLOR_HOVER 0xFFC4C8D4U  /* a button under the pointer */
#define COLOR_LIGHT 0xFFECF0F4U  /* the lit edge of a bevel */
#define COLOR_SHADOW 0xFF606478U /* its other edge, and text that is greyed out */
#define COLOR_DARK 0xFF242638U   /* outlines, read-outs and cast shadows */
#define COLOR_INK 0xFF141424U    /* text */
#define COLOR_WHITE 0xFFF8F8F8U  /* lists, fields, and text on navy */
#define COLOR_NAVY 0xFF18247CU   /* bars, and whatever is chosen */
#define COLOR_YELLOW 0xFFFCDC48U
#define COLOR_ORANGE 0xFFFC8C28U
#define COLOR_CYAN 0xFF6CDCECU
#define COLOR_RED 0xFFC82828U
#define COLOR_GREEN 0xFF288C48U
#define COLOR_LIME 0xFF3CC45CU
#define COLOR_PINK 0xFFFCA0C8U
#define COLOR_MIST 0xFF8494C8U
#define COLOR_BLUE 0xFF5C84DCU
#define COLOR_PALE_BLUE 0xFF9CBCFCU
#define COLOR_DEEP_BLUE 0xFF3450ACU

enum {
    CHAR_WIDTH = 8, /* of the large font */
    SMALL_CHAR_WIDTH = 6,
    LINE_HEIGHT = 16,
    WIDGET_HEIGHT = 20, /* of a field or a choice */
    BUTTON_HEIGHT = 24,
    SCROLL_BAR_WIDTH = 14,
    GAP = 4,    /* between widgets */
    MARGIN = 8, /* inside a dialog's frame */
};
