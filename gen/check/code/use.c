#include "check/code/use.h"

enum { MOST_CONTEXTS = 64 };

bool is_from_macro_body(const Lexeme *word) {
    const Lexeme *call = word->segment->call;
    return call && (file_of(call) != file_of(word) || word->offset < call->offset);
}

static Use *use_at(Project *project, const Use *use) {
    char *key = format("%p %u %d %d %s", (void *)file_of(&use->at), use->at.offset, use->kind,
                       use->variant, use->name);
    Use *known = table_get(project->use_keys, key);
    if (known) {
        deallocate(key);
        return known;
    }
    arrput(project->uses, COPY(Use, use));
    arrlast(project->uses)->drivers = 0;
    table_put(&project->use_keys, key, arrlast(project->uses));
    return arrlast(project->uses);
}

// What such a file can compile depends on the copy, whichever toolkit builds it.
static bool is_judged_by_copy(const Project *project, const Use *use) {
    return use->kind < USE_LOOKUP && use->kind != USE_HEADER &&
           written_segment(&use->at)->file->copied & api_bit(project, use->api);
}

void add_use(Project *project, Use use, ReleaseSet meant, ReleaseSet doubted) {
    const Segment *segment = use.at.segment;
    if (is_judged_by_copy(project, &use)) {
        use.obstacle = "in files that include the project's own copy of a toolkit's header";
        doubted = UINT64_MAX;
    }
    ReleaseSet wrong = project->all & ~use.right;
    ReleaseSet hurt = segment->reach.sure & meant & ~doubted & wrong & ~use.excused;
    ReleaseSet hidden =
        segment->reach.may &
        ((doubted & segment->admitted) | ~(segment->admitted | segment->ruled_out)) & meant &
        wrong & ~use.excused;
    if (!file_of(&use.at)->is_checked && segment->call)
        use.at = *segment->call;
    if (!hurt && !hidden)
        return;
    Use *kept = use_at(project, &use);
    if (hurt & file_of(&use.at)->range) {
        kept->outcome = use.outcome;
        kept->fault = use.fault;
    }
    kept->drivers |= hurt & file_of(&use.at)->range ? use.drivers : 0;
    kept->right &= use.right;
    kept->hurt |= hurt;
    kept->hidden |= hidden;
    kept->admitted |= hurt ? segment->admitted & meant : 0;
    if (arrlen(kept->contexts) < MOST_CONTEXTS &&
        !(kept->contexts && arrlast(kept->contexts) == segment))
        arrput(kept->contexts, segment);
}
