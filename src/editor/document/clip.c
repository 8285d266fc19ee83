#include "clip.h"

#include "document.h"

static bool has_happened(const Document *document, int64_t version)
{
    return version == document_version(document) || document_can_return_to(document, version);
}

bool clip_awaits_paste(const Document *document)
{
    const Clip *clip = &document->clip;
    return clip->cutout && has_happened(document, clip->cut_at) &&
           !(clip->pasted_at && has_happened(document, clip->pasted_at));
}

void clip_free(Clip *clip)
{
    world_free(&clip->piece);
    cutout_free(clip->cutout);
    *clip = (Clip){ 0 };
}
