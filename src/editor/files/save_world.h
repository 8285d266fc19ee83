/* save_world.h: Save data and Save as. */
#pragma once

#include "open_world.h"

/* Save data: save the world to its file. */
void file_save_command(Editor *editor);
/* Save as: save the world under another name. */
void file_save_as_command(Editor *editor);
/* Download: hands the world as it stands to a host that has `download`. */
void file_download_command(Editor *editor);
/* Saves to the world's file, or to one that is asked for if it has none, and then runs the errand. */
void save_world(Editor *editor, Errand errand);
/* As save_world, but always asks for the file. */
void save_world_as(Editor *editor, Errand errand);
