#include "api/line.h"

#include "api/error.h"
#include "api/value.h"

#include <string.h>

const butai_action *bt_public_action(bt_arena *arena, const bt_action *action, size_t position) {
    const char **arguments = bt_arena_pointers(arena, action->arguments.count);
    BT_EACH (i, action->arguments)
        arguments[i] = bt_arena_text(arena, action->arguments.at[i].text);
    butai_action *copy = bt_arena_alloc(arena, sizeof *copy);
    *copy = (butai_action){.name = bt_arena_text(arena, action->name),
                           .position = position,
                           .arguments = arguments,
                           .argument_count = action->arguments.count};
    return copy;
}

static const butai_property *public_property(bt_arena *arena, const bt_json *member) {
    bt_value value = bt_value_of(member);
    value.text = bt_arena_text(arena, value.text);
    butai_property *copy = bt_arena_alloc(arena, sizeof *copy);
    *copy = (butai_property){bt_arena_text(arena, member->string), bt_public_value(&value)};
    return copy;
}

static const butai_markup *public_markup(bt_arena *arena, const bt_span *span) {
    const butai_property **properties =
        bt_arena_pointers(arena, (size_t)cJSON_GetArraySize(span->properties));
    butai_markup *copy = bt_arena_alloc(arena, sizeof *copy);
    *copy = (butai_markup){.name = bt_arena_text(arena, span->name),
                           .position = span->start,
                           .length = span->end - span->start,
                           .properties = properties};
    BT_JSON_EACH (member, span->properties)
        properties[copy->property_count++] = public_property(arena, member);
    return copy;
}

static void add_spans(bt_arena *arena, const bt_line *line, butai_line *copy) {
    const butai_markup **markup = bt_arena_pointers(arena, line->spans.count);
    const butai_action **actions = bt_arena_pointers(arena, line->spans.count);
    BT_EACH (i, line->spans) {
        const bt_span *span = &line->spans.at[i];
        if (span->action.name)
            actions[copy->action_count++] = bt_public_action(arena, &span->action, span->start);
        else
            markup[copy->markup_count++] = public_markup(arena, span);
    }
    copy->markup = markup;
    copy->actions = actions;
}

static void add_tags(bt_arena *arena, const bt_statement *statement, butai_line *copy) {
    size_t most = 1;
    for (const char *at = statement->tags; *at; at++)
        if (*at == ' ') most++;
    const char **tags = bt_arena_pointers(arena, most);
    for (const char *tag = statement->tags; *tag; tag = strchr(tag, ' ') + 1)
        tags[copy->tag_count++] = bt_arena_copy(arena, tag, strcspn(tag, " "));
    if (statement->last) tags[copy->tag_count++] = "lastline";
    copy->tags = tags;
}

butai_line *bt_public_line(bt_arena *arena, const bt_cue *cue, const bt_line *line) {
    butai_line *copy = bt_arena_alloc(arena, sizeof *copy);
    *copy = (butai_line){.id = bt_arena_text(arena, cue->statement->id),
                         .speaker = bt_arena_text(arena, line->speaker),
                         .text = bt_arena_copy(arena, line->text.at, line->text.count),
                         .enabled = cue->enabled,
                         .warning = bt_public_error_copy(arena, &line->warning)};
    if (line->label) copy->label = bt_public_line(arena, cue, line->label);
    add_tags(arena, cue->statement, copy);
    add_spans(arena, line, copy);
    return copy;
}
