#include "view/guarded.h"

typedef struct {
    Value object;
    Availability availability;
    Value *opens, *closes;
    bool is_guarded, has_gap;
} PlacedItem;

// Neighbours under one branch of a guard: `count` items, from `items` on.
typedef struct {
    Where where;
    const Item *items;
    ptrdiff_t count;
} Run;

static Value placed_property(const void *subject, Key *key) {
    const PlacedItem *item = subject;
    if (asks(key, "gap"))
        return flag_value(item->has_gap);
    if (asks(key, "opens"))
        return list_value(item->opens);
    if (asks(key, "closes"))
        return list_value(item->closes);
    if (asks(key, "is_guarded"))
        return flag_value(item->is_guarded);
    Value own = item->object.getter(item->object.subject, key);
    return own.kind ? own : availability_property(&item->availability, key);
}

static bool same_where(Where a, Where b) {
    return a.releases == b.releases && a.modes == b.modes;
}

// A run has neighbours in the same releases and modes. Neighbours that only agree on some modes
// make one too, and get their release guards inside it.
static Run *runs_of(Run outer) {
    Run *runs = NULL;
    for (const Item *item = outer.items; item < outer.items + outer.count; item++) {
        Run *last = runs ? &arrlast(runs) : NULL;
        Where where = item->where;
        if (!last || last->where.modes != where.modes ||
            (last->where.releases != where.releases && where.modes == outer.where.modes))
            arrput(runs, ((Run){where, item}));
        else if (last->where.releases != where.releases)
            last->where.releases = outer.where.releases;
        arrlast(runs).count++;
    }
    return runs;
}

// Whether `next` can be another branch beside those that cover `taken`.
static bool is_alternative(Where taken, Where next) {
    return !where_overlaps(taken, next) &&
           (taken.modes == next.modes || taken.releases == next.releases);
}

typedef struct {
    const Guards *guards;
    const Item *items;
    PlacedItem *placed; // one for each item
} Placer;

static PlacedItem *placed_at(const Placer *placer, const Item *item) {
    return &placer->placed[item - placer->items];
}

static void place(const Placer *placer, Run outer);

// Makes one guard of as many of the runs as can be its branches, and returns how many that is.
static ptrdiff_t place_guard(const Placer *placer, const Run *runs, ptrdiff_t count,
                             Where context) {
    const Guards *guards = placer->guards;
    Where taken = runs[0].where;
    ptrdiff_t i = 0;
    for (; i < count && (i == 0 || is_alternative(taken, runs[i].where)); i++) {
        Where where = runs[i].where;
        taken = where_union(taken, where);
        const char *test = same_where(taken, context)
                               ? NULL
                               : guard_text(guards->api, &guards->syntax, where, context);
        const char *keyword = test ? "elif" : "else";
        PlacedItem *first = placed_at(placer, runs[i].items);
        arrput(first->opens,
               RECORD({"keyword", text_value(i ? keyword : "if")}, {"test", text_value(test)}));
        place(placer, runs[i]);
    }
    PlacedItem *last = placed_at(placer, runs[i - 1].items + runs[i - 1].count - 1);
    arrput(last->closes, text_value("endif"));
    return i;
}

static void place(const Placer *placer, Run outer) {
    Run *runs = runs_of(outer);
    bool follows_paragraph = false;
    for (ptrdiff_t i = 0; i < arrlen(runs);) {
        Run run = runs[i];
        if (!same_where(run.where, outer.where)) {
            placed_at(placer, run.items)->has_gap |= i > 0;
            i += place_guard(placer, runs + i, arrlen(runs) - i, outer.where);
            follows_paragraph = true;
            continue;
        }
        for (const Item *item = run.items; item < run.items + run.count; item++) {
            placed_at(placer, item)->has_gap |=
                item > outer.items && (follows_paragraph || item->spacing != CONTINUES_PARAGRAPH);
            follows_paragraph = item->spacing == IS_PARAGRAPH;
        }
        i++;
    }
    arrfree(runs);
}

Value guarded_list(Guards guards, const Item *items) {
    const Guards *kept_guards = COPY(Guards, &guards);
    Item *present = NULL;
    PlacedItem *placed = NULL;
    EACH (Item, item, items) {
        item.where = where_both(item.where, guards.context);
        if (where_is_empty(item.where))
            continue;
        arrput(present, item);
        arrput(placed, ((PlacedItem){item.object,
                                     {kept_guards, item.where},
                                     .is_guarded = !same_where(item.where, guards.context)}));
    }
    if (present)
        place(&(Placer){kept_guards, present, placed},
              (Run){guards.context, present, arrlen(present)});
    arrfree(present);
    return STRUCTS_VALUE(placed_property, placed);
}
