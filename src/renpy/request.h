/* What a `scene`, a `show` or a `hide` asks for. */
#pragma once

#include "renpy/motion.h"
#include "renpy/writer.h"

typedef struct {
    rpy_line *line;
    rpy_words name; /* its tag, and then `attributes` */
    rpy_words attributes;
    rpy_tag *tag;   /* of its images */
    rpy_tag *alias; /* of its sprite */
    const rpy_expr *expression, *with, *zorder;
    BT_ARRAY(const rpy_expr *) transforms;
    const rpy_tag *behind;
    bool has_with;
    const char *fault;
} rpy_request;

/* `scan` is past the statement's keyword. */
rpy_request rpy_read_request(rpy_game *game, rpy_line *line, rpy_scan *scan);
/* Notes that the story gives a tag these. */
void rpy_use_attributes(rpy_game *game, rpy_tag *tag, const rpy_words *attributes);
/* The image that it means, on this stage; or NULL. */
rpy_image *rpy_image_for(rpy_writer *self, const rpy_request *asked);
/* Those of its `at`, and then its block. */
void rpy_apply_transforms(rpy_motion *motion, const rpy_request *asked);
