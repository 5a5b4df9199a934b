// This has a hash table of its own, since every word of every file passes through it, and a word in
// a source doesn't end with the null byte that a Table needs.
#include "check/source/name.h"

typedef struct Names {
    Name **slots; // a power of two of them, of which at most half are taken
    size_t capacity;
    Name **all;
    Name *characters[256]; // the names of one byte, which most lexemes are
} Names;

static unsigned hash_of(const char *text, size_t length) {
    uint64_t hash = length;
    uint64_t piece = 0;
    for (; length >= sizeof piece; text += sizeof piece, length -= sizeof piece) {
        memcpy(&piece, text, sizeof piece);
        hash = (hash ^ piece ^ hash >> 29) * 0x9e3779b97f4a7c15;
    }
    for (piece = 0; length; length--)
        piece = piece << 8 | (unsigned char)*text++;
    return (unsigned)((hash ^ piece ^ hash >> 29) * 0x9e3779b97f4a7c15 >> 32);
}

// The slot that has the spelling, or the empty one in which it belongs.
static Name **slot_for(const Names *names, const char *text, size_t length, unsigned hash) {
    for (size_t i = hash;; i++) {
        Name **slot = &names->slots[i & (names->capacity - 1)];
        if (!*slot || ((*slot)->hash == hash && (*slot)->length == length &&
                       !memcmp((*slot)->text, text, length)))
            return slot;
    }
}

static void grow(Names *names) {
    deallocate(names->slots);
    names->capacity = names->capacity ? 4 * names->capacity : 1 << 12;
    names->slots = allocate(names->capacity * sizeof(Name *));
    EACH (Name *, name, names->all)
        *slot_for(names, name->text, name->length, name->hash) = name;
}

Name *intern(Project *project, const char *text, size_t length) {
    Names *names = project->names;
    if (length == 1 && names->characters[(unsigned char)*text])
        return names->characters[(unsigned char)*text];
    unsigned hash = hash_of(text, length);
    Name **slot = slot_for(names, text, length, hash);
    if (*slot)
        return *slot;
    Name *name = allocate(sizeof *name + length + 1);
    *name = (Name){memcpy(name + 1, text, length), (unsigned)length, hash};
    *slot = name;
    arrput(names->all, name);
    if (length == 1)
        names->characters[(unsigned char)*text] = name;
    if (2 * arrlenu(names->all) > names->capacity)
        grow(names);
    return name;
}

Name *name_of_text(Project *project, const char *text) {
    return intern(project, text, strlen(text));
}

Name *existing_name(const Project *project, const char *text) {
    return *slot_for(project->names, text, strlen(text), hash_of(text, strlen(text)));
}

Name **all_names(const Project *project) {
    return project->names->all;
}

void prepare_names(Project *project) {
    static const char *const keywords[] = {
        [WORD_PLAIN] = "",
        [WORD_STATEMENT] = "public protected private return else case do goto sizeof new delete "
                           "throw co_return co_yield "
                           "and or not typedef using",
        [WORD_PYTHON_STATEMENT] = "if elif while for in is as with del assert raise yield await "
                                  "except lambda print global",
        [WORD_QUALIFIER] = "const volatile restrict __restrict __restrict__",
        [WORD_TAG] = "struct class union enum",
        [WORD_ATTRIBUTE] = "alignas _Alignas __attribute__ __attribute __declspec __align__ "
                           "__builtin_align__ __launch_bounds__ _Pragma __pragma",
        [WORD_ASSERTION] = "static_assert _Static_assert",
        [WORD_TYPE_OF] = "decltype typeof __typeof __typeof__"};
    project->names = allocate(sizeof(Names));
    grow(project->names);
    for (WordRole role = 0; role < COUNT(keywords); role++)
        EACH (const char *, word, split(keywords[role], " "))
            name_of_text(project, word)->role = role;
}

bool follow_name(Name *name) {
    bool is_news = !name->is_followed;
    name->is_followed = name->is_wanted = true;
    return is_news;
}

Macro *macro_of(Name *name) {
    return name->macro = name->macro ? name->macro : allocate(sizeof(Macro));
}

bool looks_like_macro(const Name *name) {
    return !strpbrk(name->text, "abcdefghijklmnopqrstuvwxyz") &&
           strpbrk(name->text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
}
