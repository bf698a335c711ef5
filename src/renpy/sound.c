#include "renpy/sound.h"

#include "renpy/files.h"

#include <math.h>
#include <string.h>

typedef struct {
    const bt_file *file;
    double loop_start;
    const char *fault;
} track;

typedef struct {
    const char *channel;
    double fade, volume;
    const char *loop; /* "true" or "false"; NULL for the channel's own way */
    bool is_queued;
    const char *fault;
} playing;

void rpy_find_sounds(rpy_game *game) {
    BT_EACH (i, game->folder->files) {
        bt_file *file = game->folder->files.at[i];
        const char *path = rpy_lower(&game->draft.arena, file->path);
        if (bt_starts_with(path, "audio/") && rpy_has_ending(game, path, "ogg opus mp3 wav flac"))
            bt_table_set(&game->sounds, rpy_stem(&game->arena, path), file);
    }
}

/* A name may begin with which part to play, as in <loop 6.3>. */
static track track_of(rpy_game *game, const rpy_expr *expr) {
    const char *own = expr && expr->kind == RPY_NAME ? expr->text : NULL;
    if (own && bt_starts_with(own, "audio.")) own += strlen("audio.");
    const rpy_expr *defined = own ? rpy_setting(game, rpy_print(game, "audio.%s", own)) : NULL;
    const char *name = rpy_fixed_text(game, defined ? defined : expr);
    track found = {.file = own && !name ? bt_table_get(&game->sounds, own) : NULL};
    if (name && *name == '<' && strchr(name, '>')) {
        rpy_scan scan = rpy_scan_of(game, name + 1);
        for (const char *word; (word = rpy_name(&scan));) {
            double seconds = rpy_fixed_number(game, rpy_operand(&scan));
            if (bt_equal(word, "loop"))
                found.loop_start = seconds;
            else if (!bt_equal(word, "from") || seconds != 0)
                found.fault = "a sound is played whole";
        }
        name = strchr(name, '>') + 1;
    }
    if (name) found.file = rpy_find_file(game, name);
    if (!found.file)
        found.fault = name ? rpy_print(game, "there is no file '%s'", name)
                           : "its sound is not a file's name";
    return found;
}

const bt_file *rpy_sound_of(rpy_game *game, const rpy_expr *expr) {
    return track_of(game, expr).file;
}

void rpy_copy_voice(rpy_game *game, const char *id) {
    const char *pattern = rpy_fixed_text(game, rpy_setting(game, "config.auto_voice"));
    const char *gap = pattern ? bt_find_text(pattern, "{id}") : NULL;
    if (!gap) return;
    const char *path =
        rpy_print(game, "%.*s%s%s", (int)(gap - pattern), pattern, id, gap + strlen("{id}"));
    const bt_file *file = rpy_find_file(game, path);
    if (file) rpy_add_file(game, (rpy_output){path, .source = file->path});
    game->draft.has_voices |= file != NULL;
}

static void read_clauses(rpy_game *game, rpy_scan *scan, playing *self) {
    while (!rpy_is_done(scan)) {
        const char *word = rpy_name(scan);
        if (bt_is_among(word, "loop noloop")) {
            self->loop = *word == 'l' ? "true" : "false";
        } else if (bt_is_among(word, "fadein fadeout volume")) {
            double number = rpy_fixed_number(game, rpy_operand(scan));
            if (isnan(number)) self->fault = "its times and its volume must be plain numbers";
            if (*word == 'v')
                self->volume = fmax(0, fmin(number, 1));
            else
                self->fade = fmax(self->fade, number);
        } else if (!bt_equal(word, "if_changed")) {
            self->fault = "its clauses cannot be read";
            return;
        }
    }
}

static void play(rpy_writer *self, playing *how, const rpy_expr *expr, bool is_last) {
    rpy_game *game = self->game;
    track found = track_of(game, expr);
    if (found.fault) how->fault = found.fault;
    if (!found.file) return;
    const char *path = rpy_quote(game, rpy_copy(game, found.file));
    if (bt_equal(how->channel, "movie")) {
        rpy_flush(self);
        rpy_write(self, "<<Video %s>>", path);
        return;
    }
    bool is_music = bt_equal(how->channel, "music");
    bool loops =
        how->loop ? *how->loop == 't' : is_music || rpy_has_word(&game->looping, how->channel);
    if (loops && !is_last) how->fault = "of a list of sounds, only the last loops";
    bt_text more = {0};
    if (how->fade > 0) bt_text_format(&more, " %s", rpy_seconds(game, how->fade));
    if ((loops && is_last) != is_music)
        bt_text_format(&more, " loop=%s", is_music ? "false" : "true");
    if (how->volume < 1) bt_text_format(&more, " volume=%s", rpy_number(game, how->volume));
    if (found.loop_start > 0)
        bt_text_format(&more, " loopStart=%s", rpy_seconds(game, found.loop_start));
    if (how->is_queued) bt_text_format(&more, " queue=true");
    rpy_write(self, "<<Play %s %s%s>>", how->channel, path, rpy_settle(&game->draft.arena, &more));
    how->is_queued = true;
    how->fade = 0;
}

/* Butai's `sound` plays many at once, as Ren'Py's `audio` does. */
static const char *channel_of(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    const char *channel = rpy_name(scan);
    if (!channel) rpy_refuse(self->game, line, "on which channel? Add one, such as music or sound");
    return !channel || bt_equal(channel, "audio") ? "sound" : channel;
}

static void tell(rpy_writer *self, rpy_line *line, rpy_scan *scan, playing how) {
    const rpy_expr *expr = rpy_operand(scan);
    read_clauses(self->game, scan, &how);
    if (expr && expr->kind == RPY_LIST) {
        RPY_EACH_ITEM (item, expr) play(self, &how, item, !item->next);
    } else {
        play(self, &how, expr, true);
    }
    rpy_leave(self, line, how.fault);
}

void rpy_tell_play(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    tell(self, line, scan, (playing){channel_of(self, line, scan), .volume = 1});
}

void rpy_tell_queue(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    tell(self, line, scan, (playing){channel_of(self, line, scan), .volume = 1, .is_queued = true});
}

void rpy_tell_voice(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    if (rpy_keyword(scan, "sustain"))
        rpy_leave(self, line, "a voice stops with its line");
    else
        tell(self, line, scan, (playing){"voice", .volume = 1});
}

static void stop(rpy_writer *self, const playing *how) {
    if (bt_equal(how->channel, "movie")) return;
    rpy_write(self, "<<Stop %s%s%s>>", how->channel, how->fade > 0 ? " " : "",
              how->fade > 0 ? rpy_seconds(self->game, how->fade) : "");
}

void rpy_tell_stop(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    playing how = {.channel = channel_of(self, line, scan)};
    read_clauses(self->game, scan, &how);
    rpy_leave(self, line, how.fault);
    stop(self, &how);
}

bool rpy_tell_sound_call(rpy_writer *self, rpy_line *line, const rpy_expr *call) {
    rpy_game *game = self->game;
    const char *callee = rpy_callee(call);
    if (!bt_is_among(callee, "renpy.play renpy.music.play renpy.music.queue renpy.music.stop "
                             "renpy.sound.play renpy.sound.queue renpy.sound.stop"))
        return false;
    bool stops = bt_ends_with(callee, "stop");
    const char *channel = rpy_fixed_text(game, rpy_argument(call, !stops, "channel"));
    rpy_scan scan = rpy_scan_of(game, channel                         ? channel
                                      : bt_find_text(callee, "music") ? "music"
                                                                      : "sound");
    const rpy_expr *loop = rpy_argument(call, 2, "loop");
    playing how = {channel_of(self, line, &scan), .volume = 1,
                   .is_queued = bt_ends_with(callee, "queue")};
    if (loop && !rpy_is_name(loop, "None")) how.loop = rpy_is_name(loop, "True") ? "true" : "false";
    how.fade = fmax(rpy_fixed_number(game, rpy_argument(call, -1, "fadein")),
                    rpy_fixed_number(game, rpy_argument(call, -1, "fadeout")));
    if (stops)
        stop(self, &how);
    else
        play(self, &how, rpy_argument(call, 0, "filenames"), true);
    rpy_leave(self, line, how.fault);
    return true;
}
