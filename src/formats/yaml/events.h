/* events.h: a YAML text as a series of events, with all that our files never need refused. */
#pragma once

#include "comments.h"

#include <yaml.h>

/* A place in the text, in bytes and in characters. */
typedef struct {
    size_t offset, index;
} TextMark;

typedef struct {
    yaml_parser_t parser;
    yaml_event_t event; /* the present one */
    const uint8_t *data;
    size_t size;
    size_t fed, feed_limit; /* how many bytes the parser has had, and may have for its next event */
    int last_line;          /* of the event before */
    int version;            /* of the format; the newest until the text has said */
    int depth;              /* of the lists and mappings that are open */
    bool has_hashes;        /* without a # there is no comment to look for */
    bool has_long_escapes;  /* such as \U0001F600 */
    TextMark found;         /* the last value that typed.c looked at */
    TextMark searched;      /* how far it has looked for comments */
    bool after_value;       /* that is on the line of a key, value or bracket */
    CommentCollector comments;
    Error *err;
} Events;

/* Fills the reader's error, with the line of the present event, and is false. */
#define refuse(in, ...) error_at((in)->err, events_line(in), 0, __VA_ARGS__)

/* Starts on a text, which it borrows; err must not be NULL. *in must stay where it is until events_close. */
void events_open(Events *in, const uint8_t *data, size_t size, Error *err);
void events_close(Events *in);
/* Steps to the next event. */
bool events_next(Events *in);
/* Steps to the first event of the document's contents; in an empty text, to the end. */
bool events_begin(Events *in);
/* Steps from the first event of a value to its last. */
bool events_skip(Events *in);

/* Adds to the error what can hardly be seen on its line and is the likely cause. */
void events_explain(const Events *in);

/* Returns the line of the present event, from 1. */
int events_line(const Events *in);
/* Returns the text of the present event, or NULL if it is not a single value. */
const char *events_text(const Events *in);

static inline bool events_at(const Events *in, yaml_event_type_t type)
{
    return in->event.type == type;
}

/* Whether the present event is one of [ ] { }, where a list or mapping in lines begins and ends unseen. */
bool events_at_bracket(const Events *in);

static inline bool events_unquoted(const Events *in)
{
    return events_text(in) && in->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
}
