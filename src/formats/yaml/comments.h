/* comments.h: a file's # comments, kept in the record that they stood in, before or beside. libyaml reports
 * none, so they are sought in the text between one event and the next. */
#pragma once

#include "vrstudio/world/record.h"

typedef enum { COMMENT_BEFORE, COMMENT_BESIDE } CommentSide;

/* A key is known by the index of its field, or is one of these. */
enum { WHOLE_RECORD = -1, VERSION_KEY = -2, HOLDS_KEY = -3, END_OF_FILE = -4 };
/* An empty comment with this key is never written. It marks a record whose emoji were spelt as escapes. */
enum { ESCAPED_EMOJI = -5 };

/* The part of a record that a comment goes with. */
typedef struct {
    int key;
    int item; /* of a list of points, from 1; otherwise 0 */
} Anchor;

typedef struct {
    Anchor anchor;
    CommentSide side;
    const char *text; /* what follows the # */
} Comment;

typedef ARRAY(Comment) Comments;

/* What a reader keeps from one event to the next. */
typedef struct {
    Bytes *home;   /* the comments of the record that was last read from; NULL if it keeps none */
    Anchor anchor; /* and the part of it */
    Text waiting;  /* lines that go before whatever comes next, each closed by a zero */
} CommentCollector;

/* Takes a comment: beside the part last reached, or before the next. */
void comments_collect(CommentCollector *collector, CommentSide side, const char *text);
/* Marks the record that is being read with ESCAPED_EMOJI. */
void comments_note_escaped_emoji(CommentCollector *collector);
/* Notes that a part of a record begins, and gives it the comments that wait. `home` may be NULL. */
void comments_reach(CommentCollector *collector, Bytes *home, Anchor anchor);
/* Notes that the closing bracket of a part has been read. */
void comments_close(CommentCollector *collector, Bytes *home, Anchor anchor);

/* Returns a record's comments in the order of the file, for ARRAY_FREE. They borrow their texts. */
Comments comments_of(const RecordType *type, const void *record);
