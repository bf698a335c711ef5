#include "tester/report.h"

#include "tester/path.h"

#include <math.h>
#include <string.h>

enum { WORDS_A_MINUTE = 200 };

static int by_site(const void *left, const void *right) {
    const bt_remark *a = *(const bt_remark *const *)left, *b = *(const bt_remark *const *)right;
    int order = strcmp(a->site.file, b->site.file);
    if (order) return order;
    if (a->site.line != b->site.line) return a->site.line < b->site.line ? -1 : 1;
    if (a->site.column != b->site.column) return a->site.column < b->site.column ? -1 : 1;
    return strcmp(a->message, b->message);
}

static void open_with_site(const bt_remark *remark, bt_wire *wire) {
    bt_put(wire, "{sssisi", "file", remark->site.file, "line", (int)remark->site.line, "column",
           (int)remark->site.column);
}

/* What follows from a guess may never happen, so it is no error. */
static void put_finding(const bt_remark *remark, const bt_legs *path, bt_wire *wire) {
    const char *guess = NULL;
    BT_EACH (i, *path)
        if (!guess) guess = path->at[i]->guess;
    char *message = guess ? bt_format("%s (this follows from a guess at what %s() gives)",
                                      remark->message, guess)
                          : bt_copy(remark->message);
    bool is_error = remark->kind == BT_REMARK_ERROR && !guess;
    bt_put(wire, "ssss", "severity", is_error ? "error" : "warning", "message", message);
    free(message);
}

static void put_ending(const bt_remark *remark, const bt_legs *path, bt_wire *wire) {
    double words = 0;
    BT_EACH (i, *path) words += path->at[i]->half_words / 2.0;
    bt_put(wire, "sssnsn", "node", remark->message, "words", ceil(words), "seconds",
           ceil(words * 60 / WORDS_A_MINUTE));
}

static void put_list(bt_tester *t, const char *name, unsigned kinds, bt_wire *wire) {
    bt_put(wire, "s[", name);
    BT_EACH (i, t->remarks) {
        const bt_remark *remark = t->remarks.at[i];
        if (!(kinds >> remark->kind & 1)) continue;
        open_with_site(remark, wire);
        if (remark->kind > BT_REMARK_ENDING) {
            bt_put(wire, "ss}", "message", remark->message);
            continue;
        }
        bt_legs path = bt_path_to(t, remark);
        if (remark->kind == BT_REMARK_ENDING)
            put_ending(remark, &path, wire);
        else
            put_finding(remark, &path, wire);
        bt_path_put(&path, wire);
        if (remark->kind != BT_REMARK_ENDING) bt_put(wire, "sb", "played", path.count != 0);
        bt_put(wire, "}");
        BT_FREE(path);
    }
    bt_put(wire, "]");
}

void bt_report_put(bt_tester *t, bt_wire *wire) {
    if (t->remarks.count) qsort(t->remarks.at, t->remarks.count, sizeof *t->remarks.at, by_site);
    bt_put(wire, "{sbs{sisi}", "exhaustive", !t->doubted, "lines", "total", (int)t->lines,
           "reached", (int)t->lines_reached);
    put_list(t, "endings", 1U << BT_REMARK_ENDING, wire);
    put_list(t, "findings", 1U << BT_REMARK_ERROR | 1U << BT_REMARK_WARNING, wire);
    put_list(t, "doubts", 1U << BT_REMARK_DOUBT, wire);
    put_list(t, "gaps", 1U << BT_REMARK_GAP, wire);
    bt_put(wire, "}");
}
