/* page.h: a game as the text of a web page. */
#pragma once

#include "vrstudio/world/world.h"

/* The asset that a build without WebAssembly lacks. */
#define ENGINE_ASSET "web/engine.wasm"

/* Appends the page. The engine's asset must exist. */
bool page_write(const World *world, Text *out, Error *err);
