#include "check/graph.h"

#include "file/path.h"

#include <string.h>

static const char *keep(bt_graph *graph, const char *text) {
    return text ? bt_arena_copy(&graph->arena, text, strlen(text)) : NULL;
}

bt_vertex *bt_graph_add(bt_graph *graph, bt_vertex_kind kind, const char *name) {
    bt_vertex *vertex = bt_table_get(&graph->by_name[kind], name);
    if (vertex) return vertex;
    vertex = bt_arena_alloc(&graph->arena, sizeof *vertex);
    *vertex = (bt_vertex){.kind = kind,
                          .name = keep(graph, name),
                          .index = graph->vertices.count,
                          .entered = kind == BT_VERTEX_SCENE};
    BT_PUSH(graph->vertices, vertex);
    bt_table_set(&graph->by_name[kind], vertex->name, vertex);
    bt_names_add(&graph->names[kind], vertex->name);
    return vertex;
}

bt_vertex *bt_graph_find(const bt_graph *graph, bt_vertex_kind kind, const char *name) {
    if (!name) return NULL;
    char *clean = kind == BT_VERTEX_SCENE ? bt_path_clean(name) : bt_copy(name);
    bt_vertex *vertex = bt_table_get(&graph->by_name[kind], clean);
    free(clean);
    return vertex;
}

void bt_graph_link(bt_graph *graph, bt_vertex *from, bt_vertex *to, bt_edge_kind kind,
                   const char *label) {
    if (!from || !to) return;
    char *key = bt_format("%u %u %u %s", from->index, to->index, kind, label ? label : "");
    if (!bt_table_get(&graph->edges, key)) {
        bt_edge *edge = bt_arena_alloc(&graph->arena, sizeof *edge);
        *edge = (bt_edge){.to = to, .kind = kind, .label = keep(graph, label)};
        *(from->edges ? &from->last_edge->next : &from->edges) = edge;
        from->last_edge = edge;
        bt_table_set(&graph->edges, keep(graph, key), edge);
    }
    free(key);
}

void bt_graph_reach(bt_graph *graph) {
    BT_ARRAY(bt_vertex *) queue = {0};
    bool anywhere = false;
    BT_EACH (i, graph->vertices)
        if (graph->vertices.at[i]->entered) BT_PUSH(queue, graph->vertices.at[i]);
    BT_EACH (i, queue) {
        bt_vertex *vertex = queue.at[i];
        if (vertex->reached) continue;
        vertex->reached = true;
        anywhere |= vertex->roams;
        for (const bt_edge *edge = vertex->edges; edge; edge = edge->next) BT_PUSH(queue, edge->to);
    }
    BT_EACH (i, graph->vertices) graph->vertices.at[i]->reached |= anywhere;
    BT_FREE(queue);
}

void bt_graph_put(const bt_graph *graph, bt_wire *wire) {
    static const char *const kinds[] = {"scene", "node"};
    static const char *const ways[] = {"leads", "returns", "holds"};
    bt_put(wire, "[");
    BT_EACH (i, graph->vertices) {
        const bt_vertex *vertex = graph->vertices.at[i];
        bt_put(wire, "{sssssisbsbs[", "kind", kinds[vertex->kind], "name", vertex->name, "lines",
               (int)vertex->lines, "first", vertex->first, "reached", vertex->reached, "edges");
        for (const bt_edge *edge = vertex->edges; edge; edge = edge->next)
            bt_put(wire, "{sissss}", "to", (int)edge->to->index, "kind", ways[edge->kind], "label",
                   edge->label);
        bt_put(wire, "]}");
    }
    bt_put(wire, "]");
}

void bt_graph_free(bt_graph *graph) {
    BT_FREE(graph->vertices);
    for (int kind = 0; kind < BT_VERTEX_KINDS; kind++) {
        bt_table_free(&graph->by_name[kind]);
        bt_names_free(&graph->names[kind]);
    }
    bt_table_free(&graph->edges);
    bt_arena_free(&graph->arena);
}
