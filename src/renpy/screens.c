#include "renpy/screens.h"

#include "renpy/atl.h"
#include "renpy/files.h"
#include "renpy/images.h"
#include "renpy/pictures.h"
#include "renpy/sound.h"
#include "renpy/tables.h"
#include "renpy/theme.h"
#include "renpy/values.h"

#include <math.h>
#include <string.h>

typedef struct {
    rpy_game *game;
    rpy_screen_use use;
    rpy_screen screen;
    bt_text style;
    uint32_t hotspots;
} builder;

/* A statement of a screen, with the properties on its line and in its block. */
typedef struct {
    const char *name;
    const rpy_expr *subject; /* what follows the name, for those that have such */
    rpy_expr properties;     /* as the keyword arguments of a call */
} element;

#define ELEMENTS                                                                                   \
    "imagemap hotspot imagebutton textbutton text add image vbox hbox fixed frame window null"

static void refuse(builder *self, const char *fault) {
    if (!self->screen.fault) self->screen.fault = fault;
}

static const rpy_expr *property(const element *from, const char *name) {
    return rpy_argument(&from->properties, -1, name);
}

static void read_properties(builder *self, rpy_scan *scan, element *into) {
    while (!rpy_is_head_done(scan)) {
        const char *name = rpy_name(scan);
        const rpy_expr *value = name ? rpy_operand(scan) : NULL;
        if (!value) {
            refuse(self, "a screen has only pictures, words, buttons and conditions");
            return;
        }
        rpy_expr *item = memcpy(bt_arena_alloc(scan->arena, sizeof *item), value, sizeof *item);
        item->keyword = bt_equal(name, "clicked") ? "action" : name;
        item->next = into->properties.items;
        into->properties.items = item;
    }
}

static bool is_child(rpy_game *game, const rpy_line *line) {
    rpy_scan scan = rpy_scan_of(game, line->text);
    const char *name = rpy_name(&scan);
    return line->block || bt_is_among(name, ELEMENTS);
}

static element read_element(builder *self, const rpy_line *line) {
    rpy_scan scan = rpy_scan_of(self->game, line->text);
    element found = {.name = rpy_name(&scan)};
    if (bt_is_among(found.name, "hotspot textbutton text add image"))
        found.subject = rpy_operand(&scan);
    read_properties(self, &scan, &found);
    for (const rpy_line *inner = line->block; inner; inner = inner->next) {
        scan = rpy_scan_of(self->game, inner->text);
        if (!is_child(self->game, inner)) read_properties(self, &scan, &found);
    }
    return found;
}

/* Returns false if it is not a property of words. */
static bool style(builder *self, const rpy_expr *item, bt_json *object) {
    rpy_game *game = self->game;
    const char *color =
        bt_is_among(item->keyword, "color text_color") ? rpy_fixed_color(game, item) : NULL;
    double size = bt_is_among(item->keyword, "size text_size") ? rpy_fixed_number(game, item) : 0;
    if (color) rpy_set_text(object, "color", color);
    if (!(size >= 1)) return color;
    const char *pixels = rpy_number(game, round(size));
    rpy_set_text(object, "class", rpy_print(game, "size-%s", pixels));
    bt_text_format(&self->style, "\n.size-%s {\n  font-size: %spx;\n}\n", pixels, pixels);
    return true;
}

static void place(builder *self, const element *from, bt_json *object, const double *size) {
    rpy_motion motion = {self->game, size, rpy_default_pose(self->game)};
    double *of = motion.first.of;
    of[RPY_XPOS] = of[RPY_YPOS] = of[RPY_XANCHOR] = of[RPY_YANCHOR] = 0;
    RPY_EACH_ITEM (item, &from->properties) {
        if (bt_equal(item->keyword, "at"))
            rpy_apply_transform(&motion, item);
        else if (!style(self, item, object) && !rpy_apply_property(&motion, item->keyword, item) &&
                 !bt_is_among(item->keyword, "action alt auto idle ground hover spacing "
                                             "focus_mask sensitive cache tooltip"))
            self->screen.loss = rpy_print(self->game, "its '%s' is left out", item->keyword);
    }
    if (motion.fault) refuse(self, motion.fault);
    if (motion.segments.count || motion.matrix || motion.crop[2] != 0 || of[RPY_XZOOM] != 1 ||
        of[RPY_YZOOM] != 1 || of[RPY_ROTATE] != 0)
        refuse(self, "what a screen holds stands still, at its own shape");
    const struct {
        const char *key;
        double value, usual;
    } keys[] = {{"x", round(of[RPY_XPOS] + of[RPY_XOFFSET]), 0},
                {"y", round(of[RPY_YPOS] + of[RPY_YOFFSET]), 0},
                {"scale", of[RPY_ZOOM], 1},
                {"opacity", fmax(0, fmin(of[RPY_ALPHA], 1)), 1}};
    for (size_t i = 0; i < BT_COUNT(keys); i++)
        if (keys[i].value != keys[i].usual)
            bt_json_set(object, keys[i].key, cJSON_CreateNumber(keys[i].value));
    if (of[RPY_XANCHOR] != 0 || of[RPY_YANCHOR] != 0)
        bt_json_set(object, "anchor", cJSON_CreateDoubleArray(&of[RPY_XANCHOR], 2));
}

/* The picture for a state, such as idle, which `auto` may name with %s. NULL if it has none. */
static rpy_image *picture_of(builder *self, const element *from, const char *state) {
    rpy_game *game = self->game;
    const rpy_expr *given = property(from, state);
    const char *pattern = rpy_fixed_text(game, property(from, "auto"));
    const char *gap = pattern ? bt_find_text(pattern, "%s") : NULL;
    rpy_expr made = {
        RPY_STRING,
        gap ? rpy_print(game, "%.*s%s%s", (int)(gap - pattern), pattern, state, gap + 2) : ""};
    rpy_image *image = given || gap ? rpy_image_of(game, given ? given : &made) : NULL;
    if (given && !rpy_has_picture(image))
        refuse(self, image->fault ? image->fault : "its picture is missing");
    return rpy_has_picture(image) ? image : NULL;
}

static const char *path_of(builder *self, const rpy_image *image) {
    return self->use == RPY_JUDGED ? "" : rpy_path_of(self->game, image);
}

const char *rpy_pressed(rpy_game *game) {
    rpy_variable *variable = rpy_variable_named(game, "pressed button");
    rpy_give_type(game, variable, RPY_AMOUNT);
    return variable->name;
}

static const char *setting(builder *self, const rpy_expr *call) {
    rpy_game *game = self->game;
    const char *name = rpy_fixed_text(game, rpy_argument(call, 0, "name"));
    rpy_expr flipped = {RPY_UNARY, "not", .left = &(rpy_expr){RPY_NAME, name}};
    rpy_value value = name ? rpy_value_of(game, call->items->next ? call->items->next : &flipped)
                           : (rpy_value){0};
    rpy_variable *variable = value.yarn && value.type ? rpy_variable_named(game, name) : NULL;
    if (variable && rpy_give_type(game, variable, value.type))
        return rpy_print(game, "[Set(%s, %s)]", variable->name, value.yarn);
    return refuse(self, "a button sets a number, a text or a flag"), "";
}

/* A button of a screen that is called gives its number, and the story then does the rest. */
static const char *action_of(builder *self, const rpy_expr *action, const char **name) {
    rpy_game *game = self->game;
    const char *callee = rpy_callee(action),
               *target = rpy_fixed_text(game, rpy_argument(action, 0, NULL));
    const rpy_label *label = target ? bt_table_get(&game->labels.by_name, target) : NULL;
    if (bt_is_among(callee, "SetVariable ToggleVariable")) return setting(self, action);
    if (bt_equal(callee, "NullAction") || (bt_equal(callee, "Hide") && self->use != RPY_DISPLAYED))
        return "";
    const bt_file *sound = bt_equal(callee, "Play") && bt_is_among(target, "sound music voice")
                               ? rpy_sound_of(game, rpy_argument(action, 1, "file"))
                               : NULL;
    if (sound)
        return self->use == RPY_JUDGED ? ""
                                       : rpy_print(game, "[Play(%s, %s)]", target,
                                                   rpy_quote(game, rpy_copy(game, sound)));
    if (target) *name = target;
    if (self->use == RPY_DISPLAYED && bt_equal(callee, "Hide"))
        return rpy_print(game, "[DetachScene(%s)]", self->screen.scene);
    if (self->use == RPY_DISPLAYED && bt_equal(callee, "Jump") && label)
        return rpy_print(game, "[Jump(%s)]", label->title);
    if (self->use == RPY_DISPLAYED ||
        !(bt_equal(callee, "Return") || (bt_is_among(callee, "Jump Call") && label)))
        return refuse(self, "a button jumps, calls, returns or sets a variable"), "";
    RPY_PUSH(&game->draft.arena, self->screen.endings, action);
    return self->use == RPY_JUDGED ? ""
                                   : rpy_print(game, "[Set(%s, %u)][Resume]", rpy_pressed(game),
                                               self->screen.endings.count);
}

static void make_button(builder *self, const element *from, bt_json *object) {
    const rpy_image *idle = picture_of(self, from, "idle");
    const bt_file *picture = idle ? idle->file : NULL;
    const rpy_expr *action = property(from, "action");
    const char *actions = "",
               *name = picture ? rpy_stem(&self->game->draft.arena, picture->path) : "Button";
    if (action && action->kind == RPY_LIST) {
        RPY_EACH_ITEM (item, action)
            actions = rpy_print(self->game, "%s%s", actions, action_of(self, item, &name));
    } else if (action) {
        actions = action_of(self, action, &name);
    }
    const char *alt = rpy_fixed_text(self->game, property(from, "alt"));
    if (!alt) alt = rpy_fixed_text(self->game, property(from, "tooltip"));
    rpy_set_text(object, "type", "button");
    if (alt || !from->subject || from->subject->kind != RPY_STRING)
        rpy_set_text(object, "alt", rpy_labelling(self->game, alt ? alt : name, NULL));
    if (*actions) rpy_set_text(object, "action", actions);
    if (!property(from, "sensitive")) return;
    const char *enabled = rpy_truth_of(self->game, property(from, "sensitive")).yarn;
    if (!enabled) refuse(self, rpy_value_fault(self->game, property(from, "sensitive")));
    if (enabled)
        rpy_set_text(bt_json_set(object, "bind", cJSON_CreateObject()), "disabled",
                     rpy_print(self->game, "not (%s)", enabled));
}

/* Under the pointer it shows its part of the map's other picture. */
static void make_hotspot(builder *self, const element *from, const element *map, bt_json *object) {
    static const char *const keys[] = {"x", "y", "width", "height"};
    rpy_game *game = self->game;
    double box[4];
    for (int i = 0; i < 4; i++) {
        box[i] = rpy_fixed_number(game, rpy_argument(from->subject, i, NULL));
        if (!(box[i] >= 0)) refuse(self, "a hotspot has four plain numbers");
        bt_json_set(object, keys[i], cJSON_CreateNumber(fmax(box[i], 0)));
    }
    make_button(self, from, object);
    rpy_set_text(object, "class", rpy_print(game, "bare hotspot-%u", ++self->hotspots));
    const rpy_image *hover = map ? picture_of(self, map, "hover") : NULL;
    if (hover && !self->screen.fault)
        bt_text_format(&self->style,
                       "\n.hotspot-%u:is(:hover, :focus-visible) {\n  background: url(\"../%s\") "
                       "-%spx -%spx;\n}\n",
                       self->hotspots, path_of(self, hover), rpy_number(game, box[0]),
                       rpy_number(game, box[1]));
}

static const double *make_picture(builder *self, const rpy_image *image, bt_json *object) {
    if (!rpy_has_picture(image)) return refuse(self, "its picture is missing"), self->game->size;
    rpy_set_text(object, "src", path_of(self, image));
    return rpy_size_of(self->game, image->file);
}

static void add_children(builder *self, const rpy_line *block, const element *map, bt_json *list);

static void make_group(builder *self, const element *from, const rpy_line *block, bt_json *object) {
    if (bt_ends_with(from->name, "box"))
        rpy_set_text(object, "layout", *from->name == 'v' ? "column" : "row");
    if (bt_is_among(from->name, "frame window")) {
        rpy_set_text(object, "layout", "column");
        rpy_set_text(object, "color", "#222");
    }
    double gap = rpy_fixed_number(self->game, property(from, "spacing"));
    if (gap > 0) bt_json_set(object, "gap", cJSON_CreateNumber(gap));
    bt_json *children = bt_json_set(object, "children", cJSON_CreateArray());
    bool is_map = bt_equal(from->name, "imagemap");
    for (int i = 0; is_map && i < 2 && !children->child; i++) {
        const rpy_image *ground = picture_of(self, from, i ? "ground" : "idle");
        if (!ground) continue;
        bt_json *picture = cJSON_CreateObject();
        rpy_set_text(picture, "type", "image");
        make_picture(self, ground, picture);
        rpy_set_text(picture, "alt", "");
        cJSON_AddItemToArray(children, picture);
    }
    add_children(self, block, is_map ? from : NULL, children);
}

static bt_json *object_of(builder *self, const rpy_line *line, const element *map) {
    element from = read_element(self, line);
    bt_json *object = cJSON_CreateObject();
    const double *size = self->game->size;
    if (bt_is_among(from.name, "text textbutton")) {
        const char *text = rpy_fixed_text(self->game, from.subject);
        if (from.name[strlen("text")])
            make_button(self, &from, object);
        else
            rpy_set_text(object, "type", "text");
        if (!text) refuse(self, "a screen's words are a plain text");
        rpy_set_text(object, "text",
                     rpy_labelling(self->game, text ? text : "", &self->screen.fault));
    } else if (bt_is_among(from.name, "add image")) {
        rpy_set_text(object, "type", "image");
        size = make_picture(self, rpy_image_of(self->game, from.subject), object);
        rpy_set_text(object, "alt", "");
    } else if (bt_equal(from.name, "imagebutton")) {
        make_button(self, &from, object);
        size = make_picture(self, picture_of(self, &from, "idle"), object);
        const rpy_image *hover = picture_of(self, &from, "hover");
        if (hover) rpy_set_text(object, "hover", path_of(self, hover));
        rpy_set_text(object, "class", "bare");
    } else if (bt_equal(from.name, "hotspot")) {
        make_hotspot(self, &from, map, object);
    } else if (bt_is_among(from.name, ELEMENTS)) {
        make_group(self, &from, line->block, object);
    } else {
        refuse(self, "a screen has only pictures, words, buttons and conditions");
    }
    place(self, &from, object, size);
    return object;
}

static void add_children(builder *self, const rpy_line *block, const element *map, bt_json *list) {
    rpy_game *game = self->game;
    const char *none_yet = ""; /* that no earlier branch of an `if` holds */
    for (const rpy_line *line = block; line && !self->screen.fault; line = line->next) {
        if (!is_child(game, line)) continue;
        rpy_scan scan = rpy_scan_of(game, line->text);
        const char *name = rpy_name(&scan);
        if (!bt_is_among(name, "if elif else")) {
            cJSON_AddItemToArray(list, object_of(self, line, map));
            continue;
        }
        const rpy_expr *expr =
            bt_equal(name, "else") ? &(rpy_expr){RPY_NAME, "True"} : rpy_expression(&scan);
        const char *condition = rpy_truth_of(game, expr).yarn;
        if (!condition) refuse(self, rpy_value_fault(game, expr));
        if (!condition) return;
        if (*name == 'i') none_yet = "";
        bt_json *group = cJSON_CreateObject();
        rpy_set_text(group, "if",
                     *none_yet ? rpy_print(game, "%s(%s)", none_yet, condition) : condition);
        add_children(self, line->block, map, bt_json_set(group, "children", cJSON_CreateArray()));
        cJSON_AddItemToArray(list, group);
        none_yet = rpy_print(game, "%snot (%s) and ", none_yet, condition);
    }
}

rpy_screen rpy_screen_of(rpy_game *game, const char *name, rpy_screen_use use) {
    const rpy_definition *definition = name ? bt_table_get(&game->screens, name) : NULL;
    if (!definition) return (rpy_screen){.fault = "there is no such screen"};
    if (definition->value && definition->value->items)
        return (rpy_screen){.fault = "a scene has no parameters"};
    if (use != RPY_JUDGED) {
        rpy_screen judged = rpy_screen_of(game, name, RPY_JUDGED);
        if (judged.fault) return judged;
    }
    const char *scene = rpy_print(game, "%s/%s", use == RPY_DISPLAYED ? "shown" : "screens", name);
    builder self = {game, use, {.scene = scene}};
    bt_json *file = cJSON_CreateObject();
    rpy_set_text(file, "style", rpy_print(game, "styles/%s.css", name));
    for (const rpy_line *line = definition->line->block; line; line = line->next) {
        rpy_scan scan = rpy_scan_of(game, line->text);
        if (!is_child(game, line) &&
            !bt_is_among(rpy_name(&scan), "modal tag zorder style_prefix pass"))
            refuse(&self, "a screen has only pictures, words, buttons and conditions");
    }
    add_children(&self, definition->line->block, NULL,
                 bt_json_set(file, "objects", cJSON_CreateArray()));
    const char *style =
        rpy_print(game, "%s\n.bare {\n  padding: 0;\n  border: 0;\n  background: none;\n}\n%s",
                  rpy_scene_style(game), rpy_settle(&game->draft.arena, &self.style));
    if (self.screen.fault || use == RPY_JUDGED) {
        cJSON_Delete(file);
        return (rpy_screen){.fault = self.screen.fault, .loss = self.screen.loss};
    }
    rpy_add_file(game, (rpy_output){rpy_print(game, "styles/%s.css", name), .text = style});
    rpy_add_file(game, (rpy_output){rpy_print(game, "scenes/%s.json", scene), .json = file});
    return self.screen;
}
