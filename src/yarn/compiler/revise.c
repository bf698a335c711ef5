#include "yarn/compiler/revise.h"

#include "yarn/compiler/borrow.h"

typedef struct {
    bt_compiler c;
    const bt_program *whole;
    bt_table files; /* the names of those that were edited */
} revising;

static bool is_edited(const revising *self, const bt_origin *origin) {
    return origin->file && bt_table_get(&self->files, origin->file);
}

static bool is_sound(const revising *self) {
    return !self->c.sources->diagnostics.count;
}

/* Whether the titles that the files have now are new, or are just those that they had. */
static bool keeps_titles(const revising *self) {
    const bt_table *now = &self->c.program->titles_by_name;
    BT_EACH (i, self->whole->titles)
        for (const bt_node *node = self->whole->titles.at[i]->first; node; node = node->next) {
            bool had = is_edited(self, &self->whole->statements.at[node->first]->origin);
            if (had != (bt_table_get(now, node->title->name) != NULL)) return false;
            if (had && node->subtitle && !bt_table_get(now, node->subtitle->name)) return false;
        }
    return true;
}

/* Whether the same holds of their declarations, and all of those are plain. */
static bool keeps_declarations(const revising *self) {
    const bt_program *revision = self->c.program;
    BT_EACH (i, revision->variables)
        if (revision->variables.at[i]->smart) return false;
    BT_EACH (i, self->whole->variables) {
        const bt_variable *old = self->whole->variables.at[i];
        const bt_variable *own = bt_table_get(&revision->variables_by_name, old->name);
        bool had = is_edited(self, &old->origin), has = own && own->code;
        if (old->code && (had != has || (had && old->smart))) return false;
    }
    return revision->enums.count == self->whole->enums.count;
}

/* The linker only asks whether a jump's title has nodes, so it is lent the story's own. */
static void link_to_whole(revising *self) {
    bt_program *revision = self->c.program;
    BT_ARRAY(const char *) lent = {0};
    BT_EACH (i, revision->statements) {
        const char *target = revision->statements.at[i]->target;
        if (!target || bt_table_get(&revision->titles_by_name, target)) continue;
        bt_title *title = bt_table_get(&self->whole->titles_by_name, target);
        if (!title) continue;
        bt_table_set(&revision->titles_by_name, target, title);
        BT_PUSH(lent, target);
    }
    bt_link_program(&self->c);
    BT_EACH (i, lent) bt_table_remove(&revision->titles_by_name, lent.at[i]);
    BT_FREE(lent);
}

static bool is_echoed_elsewhere(const revising *self, uint32_t hash) {
    for (const bt_statement *other = bt_program_bucket(self->whole, hash); other;
         other = other->next_in_bucket)
        if (other->hash == hash && !is_edited(self, &other->origin)) return true;
    return false;
}

/* False if a line has the id of one in another file. */
static bool join_statements(revising *self) {
    BT_EACH (i, self->c.program->statements) {
        bt_statement *own = self->c.program->statements.at[i];
        const bt_statement *other =
            own->id ? bt_table_get(&self->whole->lines_by_id, own->id) : NULL;
        if (other && !is_edited(self, &other->origin)) return false;
        own->echoed = is_echoed_elsewhere(self, own->hash);
    }
    return true;
}

static const bt_variable *old_self(const revising *self, const bt_variable *variable) {
    return bt_table_get(&self->whole->variables_by_name, variable->name);
}

static const char *enum_name(const bt_variable *variable) {
    return variable->enumeration ? variable->enumeration->name : "";
}

/* Gives each variable its number in the story. False if its type is another, or cannot be told. */
static bool join_variables(revising *self) {
    uint32_t count = self->whole->variables.count;
    BT_EACH (i, self->c.program->variables) {
        bt_variable *own = self->c.program->variables.at[i];
        const bt_variable *old = old_self(self, own);
        own->index = old ? old->index : count++;
        if (!old && !own->initial.kind) return false;
        if (!old) continue;
        if (own->initial.kind != old->initial.kind || !bt_equal(enum_name(own), enum_name(old)))
            return false;
        if (!old->code || is_edited(self, &old->origin)) continue;
        own->initial = old->initial;
        own->smart = old->smart;
    }
    return true;
}

static bool sets_smart_variable(const bt_program *program) {
    BT_EACH (i, program->code)
        if (program->code.at[i].op == BT_OP_STORE && program->code.at[i].variable->smart)
            return true;
    return false;
}

static bool check_types(revising *self) {
    bt_compiler *c = &self->c;
    BT_EACH (i, c->program->variables) {
        bt_variable *own = c->program->variables.at[i];
        const bt_variable *old = old_self(self, own);
        if (old && !own->code) bt_declare_as(c, own, old->initial.kind, old->enumeration);
    }
    bt_check_types(c, NULL);
    if (is_sound(self)) bt_check_results(c, self->whole);
    return is_sound(self) && join_variables(self) && !sets_smart_variable(c->program);
}

static bool compile(revising *self) {
    bt_compiler *c = &self->c;
    c->program->counters = self->whole->counters;
    bt_borrow_definitions(c, self->whole);
    BT_EACH (i, c->sources->files) bt_parse_file(c, &c->sources->files.at[i]);
    if (!is_sound(self) || !keeps_titles(self) || !keeps_declarations(self)) return false;
    link_to_whole(self);
    return is_sound(self) && join_statements(self) && check_types(self);
}

bt_program *bt_revise(const bt_program *whole, bt_sources *edited) {
    revising self = {.c = {.program = bt_program_new(NULL), .sources = edited}, .whole = whole};
    BT_EACH (i, edited->files) bt_table_set(&self.files, edited->files.at[i].file, edited);
    bool stands = compile(&self);
    bt_table_free(&self.files);
    BT_FREE(self.c.scratch);
    if (stands) return self.c.program;
    bt_program_free(self.c.program);
    return NULL;
}
