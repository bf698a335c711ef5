/* Paths, and the names of scenes and prefabs. */
#pragma once

#include "base/name.h"
#include "file/schema.h"

/* A path as Windows users write it, made the one that a server knows. The caller frees it. */
char *bt_path_clean(const char *path);

/* The file of a scene or a prefab. The caller frees it. */
char *bt_name_to_path(bt_media media, const char *name);

/* What a path is loaded as when nothing else says. */
bt_media bt_path_media(const char *path);
