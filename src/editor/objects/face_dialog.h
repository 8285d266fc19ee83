/* face_dialog.h: how a picture lies on a face, and the light at its points. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/world/record_ref.h"

/* Opens it under the view, which shows each change. The object must be one that can wear pictures. */
void open_face_dialog(Editor *editor, RecordRef object, int face);
