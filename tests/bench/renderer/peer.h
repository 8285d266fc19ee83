/* peer.h: a stage drawn by Mesa's llvmpipe, as a careful OpenGL program would: faces worked out beforehand,
 * objects outside the view left out, the rest from near to far, facing faces only, and one draw call each for
 * triangles, lines and dots. With pictures, which must then be on every face, there is one call for each. */
#pragma once

#include "support/built_scene.h"

typedef struct Peer Peer;

/* Returns a peer that paints 0xFFRRGGBB into the pixels, for the caller to pass to peer_free. Ends the
 * program if OSMesa does not use llvmpipe. */
Peer *peer_new(const BuiltScene *built, uint32_t *pixels, int width, int height);
void peer_free(Peer *peer);

/* Returns when the pixels are finished. The lens must be centred and have perspective. */
void peer_draw(Peer *peer, const Viewpoint *view);
