#include "spec/targets.h"

#include "base/file.h"
#include "spec/read.h"
#include "spec/where.h"

// The pair's value, checked against these keys. Null if the name has nothing after it.
static const Node *keys_of(Pair pair, const char *keys) {
    return pair.value->kind != NODE_EMPTY && check_keys(pair.value, keys) ? pair.value : NULL;
}

static const char *describe_span(const char *toolchain, const char *since, const char *before) {
    if (since && before)
        return format("%s %s or later, but before %s", toolchain, since, before);
    if (since)
        return format("%s %s or later", toolchain, since);
    return before ? format("%s before %s", toolchain, before) : "";
}

static void check_order(const Node *node, int since, int before) {
    if (before && before <= since)
        error_at(node->at, "'before' must be later than 'since'");
}

static const char *llvm_span(const Node *map) {
    enum { MAIN_BRANCH = 1000 };
    const Node *first = field(map, "since");
    int since =
        first && same(first->text, "main") ? MAIN_BRANCH : read_number(first, MAIN_BRANCH - 1);
    int before = read_number(field(map, "before"), MAIN_BRANCH - 1);
    check_order(field(map, "before"), since, before);
    if (since == MAIN_BRANCH)
        return "a very recent LLVM";
    return describe_span("LLVM", since ? format("%d", since) : NULL,
                         before ? format("%d", before) : NULL);
}

static const char *read_choices(const Node *node, const char *const *known, const char *what) {
    const char **words = NULL;
    EACH (const Node *, item, read_items(node)) {
        const char *word = read_text(item);
        if (word && strings_have(known, word)) {
            arrput(words, word);
        } else if (word) {
            error_at(item->at, "unknown %s '%s'", what, word);
            suggest(word, known, "add it to this file first");
        }
    }
    return join(words, " ");
}

static const char **key_names(const Pair *pairs) {
    const char **names = NULL;
    EACH (Pair, pair, pairs)
        arrput(names, pair.key->text);
    return names;
}

// arch.c tells a target's vendor by its name, so the name must look like one of AMD's.
static void check_amd_name(const Node *key, const KnownTarget *earlier) {
    const char *name = key->text;
    if ((!starts_with(name, "gfx") && !starts_with(name, "amdgcn")) ||
        name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-")]) {
        error_at(key->at, "'%s' is not the name of a target", name);
        hint("write it as clang does, without features: gfx90a or gfx11-generic");
    }
    EACH (KnownTarget, other, earlier)
        if (same(other.name, name))
            error_at(key->at, "'%s' is defined twice", name);
}

static const char **read_features(const Node *map) {
    const char **names = NULL;
    EACH (Pair, pair, read_pairs(map))
        if (read_identifier(pair.key))
            arrput(names, pair.key->text);
    return names;
}

static void add_amd(const Pair *pairs, TargetKind kind, const char *const *features,
                    const char *const *processors, KnownTarget **targets) {
    static const char *const keys[] = {[TARGET_PROCESSOR] = "since before features",
                                       [TARGET_GENERIC] = "since before features runs_on",
                                       [TARGET_VIRTUAL] = "since before"};
    EACH (Pair, pair, pairs) {
        check_amd_name(pair.key, *targets);
        const Node *map = keys_of(pair, keys[kind]);
        KnownTarget target = {pair.key->text, kind, llvm_span(map), .may_run_on = ""};
        target.features = read_choices(field(map, "features"), features, "feature");
        target.runs_on = kind == TARGET_VIRTUAL ? join(processors, " ") : target.name;
        if (kind == TARGET_GENERIC) {
            target.runs_on = read_choices(field(map, "runs_on"), processors, "processor");
            if (!read_items(field(map, "runs_on")))
                error_at(pair.key->at, "'%s' needs processors in 'runs_on'", target.name);
        }
        arrput(*targets, target);
    }
}

static int compare_targets(const void *first, const void *second) {
    const KnownTarget *a = first;
    const KnownTarget *b = second;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : compare_keys(a->name, b->name);
}

static void load_amd(const Node *root, KnownTarget **targets) {
    if (!check_keys(root, "features processors generic virtual"))
        return;
    const char **features = read_features(field(root, "features"));
    const Pair *processors = read_pairs(field(root, "processors"));
    const char **names =
        key_names(processors ? read_sorted_pairs(field(root, "processors")) : NULL);
    add_amd(processors, TARGET_PROCESSOR, features, names, targets);
    add_amd(read_pairs(field(root, "generic")), TARGET_GENERIC, features, names, targets);
    add_amd(read_pairs(field(root, "virtual")), TARGET_VIRTUAL, features, names, targets);
    SORT(*targets, compare_targets);
}

typedef struct {
    const char *name, *renamed;
    int number;    // 10 * major + minor
    bool is_apart; // an embedded processor, whose code others of its major may not run
    Version since, before;
    const Node *keys;
} NvidiaProcessor;

typedef enum { NEVER, PERHAPS, SURELY } Compatibility;

// Whether code that is built for a processor, with this suffix, runs on the device.
static Compatibility compatibility(NvidiaProcessor built, bool is_virtual, char suffix,
                                   NvidiaProcessor device) {
    if (built.number == device.number || (is_virtual && !suffix && built.number < device.number))
        return SURELY;
    if (same(built.renamed, device.name) || same(device.renamed, built.name))
        return PERHAPS;
    if (suffix == 'a' || built.number / 10 != device.number / 10 || built.number > device.number)
        return NEVER;
    if (built.is_apart || device.is_apart)
        return suffix ? NEVER : PERHAPS;
    return SURELY;
}

// Leaves a bound unchanged if the mapping lacks it. So a target such as sm_90a has the bounds of
// its processor, unless it gives its own.
static void read_bounds(const Node *map, NvidiaProcessor *processor) {
    const Node *since = field(map, "since");
    const Node *before = field(map, "before");
    processor->since = since ? read_version(since) : processor->since;
    processor->before = before ? read_version(before) : processor->before;
    if (since || before)
        check_order(before ? before : since, processor->since, processor->before);
}

static void add_real_and_virtual(NvidiaProcessor processor, const char *suffix,
                                 const NvidiaProcessor *processors, KnownTarget **targets) {
    const Node *own = *suffix ? field(processor.keys, suffix) : NULL;
    if (*suffix &&
        !(own && own->kind == NODE_MAP ? check_keys(own, "since before") : read_flag(own)))
        return;
    read_bounds(own, &processor);
    const char *toolchain =
        describe_span("CUDA", processor.since ? version_name(processor.since) : NULL,
                      processor.before ? version_name(processor.before) : NULL);
    TargetKind real = *suffix ? TARGET_SPECIFIC : TARGET_PROCESSOR;
    for (int is_virtual = 0; is_virtual <= 1; is_virtual++) {
        const char **devices[SURELY + 1] = {0};
        EACH (NvidiaProcessor, device, processors) {
            Compatibility answer = compatibility(processor, is_virtual, *suffix, device);
            arrput(devices[answer], device.name);
        }
        KnownTarget target = {
            format("%s_%d%s", is_virtual ? "compute" : "sm", processor.number, suffix),
            is_virtual ? TARGET_VIRTUAL : real,
            toolchain,
            "",
            join(devices[SURELY], " "),
            join(devices[PERHAPS], " ")};
        arrput(*targets, target);
    }
}

static NvidiaProcessor read_processor(Pair pair, const char *const *names) {
    const char *name = pair.key->text;
    NvidiaProcessor processor = {name, .keys = keys_of(pair, "since before a f apart renamed")};
    long number = starts_with(name, "sm_") ? strtol(name + 3, NULL, 10) : 0;
    processor.number = number >= 10 && number <= 9999 ? (int)number : 10;
    if (!same(name, format("sm_%d", processor.number))) {
        error_at(pair.key->at, "'%s' is not the name of a processor", name);
        hint("write it as sm_90, and give it a suffix with the key 'a' or 'f'");
    }
    read_bounds(processor.keys, &processor);
    processor.is_apart = read_flag(field(processor.keys, "apart"));
    processor.renamed = read_choices(field(processor.keys, "renamed"), names, "processor");
    return processor;
}

static int compare_processors(const void *a, const void *b) {
    return ((const NvidiaProcessor *)a)->number - ((const NvidiaProcessor *)b)->number;
}

static NvidiaProcessor *read_processors(const Node *root) {
    if (!check_keys(root, "processors"))
        return NULL;
    const Pair *pairs = read_pairs(field(root, "processors"));
    const char **names = key_names(pairs);
    NvidiaProcessor *processors = NULL;
    EACH (Pair, pair, pairs)
        arrput(processors, read_processor(pair, names));
    SORT(processors, compare_processors);
    return processors;
}

static void load_nvidia(const Node *root, KnownTarget **targets) {
    const NvidiaProcessor *processors = read_processors(root);
    EACH (NvidiaProcessor, processor, processors) {
        add_real_and_virtual(processor, "", processors, targets);
        add_real_and_virtual(processor, "a", processors, targets);
        add_real_and_virtual(processor, "f", processors, targets);
    }
}

const KnownTarget *load_targets(const char *spec_folder) {
    const char *folder = path_join(spec_folder, "arch");
    KnownTarget *targets = NULL;
    if (!is_folder(folder))
        return NULL;
    load_amd(read_document(yaml_path(folder, "amd")), &targets);
    load_nvidia(read_document(yaml_path(folder, "nvidia")), &targets);
    arrput(targets, (KnownTarget){0});
    return error_count() ? NULL : targets;
}

const NvidiaGpu *load_nvidia_gpus(const char *spec_folder) {
    const Node *root = read_document(yaml_path(path_join(spec_folder, "arch"), "nvidia"));
    NvidiaGpu *gpus = NULL;
    EACH (NvidiaProcessor, processor, read_processors(root))
        arrput(gpus, ((NvidiaGpu){processor.name, processor.since, processor.is_apart}));
    return gpus;
}
