#include "compare/diff/affected.h"

typedef struct GraphNode GraphNode;

struct GraphNode {
    int index;
    ReleaseSet turns;     // the releases in which the name may differ from the release before
    bool is_modal;        // it may differ between modes
    GraphNode **users;    // are affected with it
    GraphNode **required; // are needed to judge it
};

typedef struct {
    Decl *decl;
    const GraphNode *node;
    bool is_own;
} DeclaredName;

struct NameGraph {
    Table nodes; // by name
    DeclaredName *declared;
};

static GraphNode *node_of(NameGraph *graph, const char *name) {
    GraphNode *node = table_get(graph->nodes, name);
    if (!node) {
        node = NEW(GraphNode, (int)shlen(graph->nodes));
        table_put(&graph->nodes, name, node);
    }
    return node;
}

static void derive(GraphNode *user, GraphNode *source) {
    arrput(source->users, user);
    arrput(user->required, source);
}

// Names that one declaration brings, such as an enum and its enumerators, go together.
static void tie(NameGraph *graph, GraphNode *node, const char *name) {
    GraphNode *other = name ? node_of(graph, name) : node;
    if (other != node) {
        derive(node, other);
        derive(other, node);
    }
}

static void derive_from_all(NameGraph *graph, GraphNode *user, const char *const *names) {
    EACH (const char *, name, names)
        derive(user, node_of(graph, name));
}

static const char **names_in_type(const Declarator *type) {
    const char **names = type->after && *type->after ? names_after(type) : NULL;
    if (type->base)
        arrput(names, type->base);
    return names;
}

static void require_type(NameGraph *graph, GraphNode *node, const Declarator *type) {
    const char **names = names_in_type(type);
    EACH (const char *, name, names) {
        GraphNode *required = node_of(graph, name);
        arrput(node->required, required);
    }
    arrfree(names);
}

static ReleaseSet turns_of(ReleaseSet releases, ReleaseSet deprecated) {
    return (releases ^ (releases << 1)) | (deprecated ^ (deprecated << 1));
}

static void add_members(NameGraph *graph, GraphNode *node, Member *const *members) {
    EACH (const Member *, member, members) {
        node->turns |= turns_of(member->where.releases, member->deprecated);
        node->is_modal |= member->where.modes != ALL_MODES;
        if (member->kind == KIND_ENUMERATOR) {
            tie(graph, node, member->name);
            derive_from_all(graph, node, names_in(member->value));
        }
        tie(graph, node, tag_name(member->kind, member->tag));
        derive_from_all(graph, node, names_in_type(&member->type));
        add_members(graph, node, member->members);
    }
}

static void add_decl(NameGraph *graph, Decl *decl, bool is_own) {
    GraphNode *node = node_of(graph, decl->name);
    arrput(graph->declared, ((DeclaredName){decl, node, is_own}));
    node->turns |= turns_of(decl->where.releases, decl->deprecated);
    node->is_modal |= decl->where.modes != ALL_MODES;
    tie(graph, node, tag_name(decl->kind, decl->tag));
    if (decl->kind == KIND_MACRO)
        derive_from_all(graph, node, names_in_macro(decl));
    if (decl->kind == KIND_TYPEDEF)
        derive_from_all(graph, node, names_in_type(&decl->type));
    add_members(graph, node, decl->members);
    if (decl->kind != KIND_PROTOTYPE && decl->kind != KIND_CALLBACK)
        return;
    node->is_modal = true; // two spellings of a type may agree in one mode and not in another
    require_type(graph, node, &decl->signature.returns);
    EACH (Declarator, param, decl->signature.params)
        require_type(graph, node, &param);
}

// The work list grows while it is walked. A chain of names may be too long for recursion.
static void spread_turns(const NameGraph *graph) {
    GraphNode **work = NULL;
    for (ptrdiff_t i = 0; i < shlen(graph->nodes); i++)
        arrput(work, graph->nodes[i].value);
    for (ptrdiff_t i = 0; i < arrlen(work); i++) {
        const GraphNode *source = work[i];
        EACH (GraphNode *, user, source->users) {
            if (source->turns & ~user->turns || (source->is_modal && !user->is_modal))
                arrput(work, user);
            user->turns |= source->turns;
            user->is_modal |= source->is_modal;
        }
    }
    arrfree(work);
}

const NameGraph *name_graph(const Api *api) {
    NameGraph *graph = NEW(NameGraph, NULL);
    EACH (Decl *, decl, api->decls)
        add_decl(graph, decl, true);
    EACH (const Api *, used, api->uses)
        EACH (Decl *, decl, used->decls)
            if (decl->kind != KIND_PROTOTYPE)
                add_decl(graph, decl, false);
    spread_turns(graph);
    return graph;
}

Affected affected_decls(const NameGraph *graph, int from, int to, bool only_modal) {
    // The releases after the older of the two, up to the newer.
    ReleaseSet between = bits_below(from + 1) ^ bits_below(to + 1);
    bool *is_kept = allocate((size_t)shlen(graph->nodes) + 1);
    const GraphNode **work = NULL;
    EACH (DeclaredName, name, graph->declared)
        if (name.is_own && name.node->turns & between && (name.node->is_modal || !only_modal))
            arrput(work, name.node);
    while (arrlen(work)) {
        const GraphNode *node = arrpop(work);
        EACH (const GraphNode *, required, is_kept[node->index] ? NULL : node->required)
            arrput(work, required);
        is_kept[node->index] = true;
    }
    Affected affected = {0};
    EACH (DeclaredName, name, graph->declared)
        if (is_kept[name.node->index])
            arrput(*(name.is_own ? &affected.own : &affected.used), name.decl);
    EACH (const Decl *, decl, affected.own) {
        table_put(&affected.functions, decl->name, decl);
        if (decl->function)
            table_put(&affected.functions, decl->function->name, decl);
    }
    arrfree(work);
    deallocate(is_kept);
    return affected;
}
