/* The scenes and nodes of a project, and the ways from one to another. */
#pragma once

#include "base/wire.h"
#include "check/names.h"

typedef enum { BT_VERTEX_SCENE, BT_VERTEX_NODE, BT_VERTEX_KINDS } bt_vertex_kind;

typedef enum {
    BT_EDGE_LEADS,   /* a switch, a jump, or a scene's dialogue */
    BT_EDGE_RETURNS, /* a detour */
    BT_EDGE_HOLDS,   /* a nested or attached scene */
} bt_edge_kind;

typedef struct bt_edge {
    struct bt_edge *next;
    struct bt_vertex *to;
    bt_edge_kind kind;
    const char *label; /* the words of the button or the option, or NULL */
} bt_edge;

typedef struct bt_vertex {
    bt_vertex_kind kind;
    const char *name;
    uint32_t index;
    uint32_t lines; /* of a node */
    bt_edge *edges, *last_edge;
    bool first;     /* the project begins here */
    bool entered;   /* from outside the graph: by a script, or because it is a scene */
    bool is_called; /* an action begins this node, on whatever is on the stage */
    bool roams;     /* it has a computed jump, which may lead to any node */
    bool strays; /* it has an action that may lead to any scene: the author's, or a computed one */
    bool ends_wait; /* it, or a button of it, can end the wait of an <<Explore>> */
    bool reached;
} bt_vertex;

/* Zeroed when empty; released with bt_graph_free(). It copies the texts that it is given. */
typedef struct {
    BT_ARRAY(bt_vertex *) vertices;
    bt_table by_name[BT_VERTEX_KINDS];
    bt_names names[BT_VERTEX_KINDS];
    bt_table edges;                   /* by all that tells one from another */
    bool incomplete[BT_VERTEX_KINDS]; /* there may be more of a kind, whose names are not known */
    bt_arena arena;
} bt_graph;

/* Gives the vertex of that name, made if there is none. */
bt_vertex *bt_graph_add(bt_graph *graph, bt_vertex_kind kind, const char *name);
/* The vertex that a name means, however it spells a scene's path. NULL for none, and for NULL. */
bt_vertex *bt_graph_find(const bt_graph *graph, bt_vertex_kind kind, const char *name);
/* Harmless if either end is NULL, or if the same edge is there. */
void bt_graph_link(bt_graph *graph, bt_vertex *from, bt_vertex *to, bt_edge_kind kind,
                   const char *label);
/* Marks as `reached` all that can be come to from a vertex that is `entered`. */
void bt_graph_reach(bt_graph *graph);
void bt_graph_put(const bt_graph *graph, bt_wire *wire);
void bt_graph_free(bt_graph *graph);
