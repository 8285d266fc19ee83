/* delete_file.h: Delete file. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Delete file: delete a file from the disk. */
void file_delete_command(Editor *editor);
