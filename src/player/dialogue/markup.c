#include "player/dialogue/markup.h"

#include "file/path.h"
#include "load/late.h"

#include <string.h>

static bool is_web_address(const char *text) {
    if (!text) return false;
    size_t length = strcspn(text, ":");
    char *scheme = bt_copy_span(text, length);
    bool is_web = bt_equal_folded(scheme, "http") || bt_equal_folded(scheme, "https");
    free(scheme);
    return is_web && bt_starts_with(text + length, "://") && !strchr("/?# ", text[length + 3]);
}

static const char *link_fault(const char *address, bool has_words) {
    if (!is_web_address(address))
        return "must lead to an address that begins with https:// or http://";
    return has_words ? NULL : "has no words, as a final / closes it; put the address in quotes";
}

static const char *icon_fault(const char *path, bool has_words) {
    if (!path || bt_path_media(path) != BT_MEDIA_IMAGE)
        return "takes the path of a picture, as in [icon=images/key.png/]";
    return has_words ? "stands alone; end it with /]" : NULL;
}

const char *bt_markup_fault(const char *name, const bt_json *properties, bool has_words) {
    const char *text = bt_json_text(properties, name);
    double number = bt_json_number(properties, name, 0);
    if (bt_equal(name, "link")) return link_fault(text, has_words);
    if (bt_equal(name, "icon")) return icon_fault(text, has_words);
    if (bt_equal(name, "size") && !(number >= 0.25 && number <= 4))
        return "takes a number from 0.25 to 4, as in [size=1.5]";
    if (bt_equal(name, "speed") && !(number > 0))
        return "takes a number above 0, as in [speed=0.5]";
    if (bt_equal(name, "ruby") && (!bt_json_get(properties, name) || !has_words))
        return "takes a reading and encloses its words, as in [ruby=Tokyo]東京[/ruby]";
    return NULL;
}

char *bt_markup_icon(const char *name, const bt_json *properties, bool has_words) {
    if (!bt_equal(name, "icon") || bt_markup_fault(name, properties, has_words)) return NULL;
    return bt_path_clean(bt_json_text(properties, name));
}

void bt_markup_judge(bt_core *core, bt_call *call) {
    assert(bt_late_is_here(core, BT_CINEMA));
    const bt_json *tag = call->arguments[0], *properties = bt_json_get(tag, "properties");
    const char *name = bt_json_text(tag, "name");
    bool has_words = bt_json_number(tag, "length", 0) > 0;
    if (!name || bt_markup_fault(name, properties, has_words)) return;
    char *path = bt_markup_icon(name, properties, has_words);
    bt_put(call->reply, "{");
    if (path)
        bt_put(call->reply, "sssh", "path", path, "image",
               bt_id(bt_resource_at(core, BT_MEDIA_IMAGE, path)));
    bt_put(call->reply, "}");
    free(path);
}
