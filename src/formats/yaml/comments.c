/* A record holds each of its comments as a Comment with no pointer, then the text and a zero. */
#include "comments.h"

#include <string.h>

static void keep(Bytes *home, Anchor anchor, CommentSide side, const char *text)
{
    if (!home)
        return;
    bytes_append(home, &(Comment){ anchor, side, NULL }, offsetof(Comment, text));
    bytes_append(home, text, strlen(text) + 1);
}

void comments_collect(CommentCollector *collector, CommentSide side, const char *text)
{
    if (side == COMMENT_BESIDE)
        keep(collector->home, collector->anchor, side, text);
    else
        text_append(&collector->waiting, text, strlen(text) + 1);
}

void comments_note_escaped_emoji(CommentCollector *collector)
{
    keep(collector->home, (Anchor){ ESCAPED_EMOJI, 0 }, COMMENT_BEFORE, "");
}

void comments_reach(CommentCollector *collector, Bytes *home, Anchor anchor)
{
    Text *waiting = &collector->waiting;
    for (int at = 0; at < waiting->count; at += (int)strlen(waiting->items + at) + 1)
        keep(home, anchor, COMMENT_BEFORE, waiting->items + at);
    waiting->count = 0;
    comments_close(collector, home, anchor);
}

void comments_close(CommentCollector *collector, Bytes *home, Anchor anchor)
{
    collector->home = home;
    collector->anchor = anchor;
}

Comments comments_of(const RecordType *type, const void *record)
{
    Comments comments = { 0 };
    const Bytes *kept = record_comments(type, record);
    for (int at = 0; kept && at < kept->count;) {
        Comment comment;
        memcpy(&comment, kept->items + at, offsetof(Comment, text));
        comment.text = (const char *)kept->items + at + offsetof(Comment, text);
        ARRAY_PUSH(&comments, comment);
        at += (int)(offsetof(Comment, text) + strlen(comment.text) + 1);
    }
    return comments;
}
