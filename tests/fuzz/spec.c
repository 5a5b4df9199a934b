// The first line names a file of the spec, and the rest takes its place. A spec that loads goes on
// through the commands that build on it.
#include "base/file.h"
#include "harness.h"

#include <stdint.h>
#include <stdio.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

typedef struct {
    size_t start, end;
} Piece;

// The text around a random place, up to any of the marks.
static Piece piece_of(const uint8_t *data, size_t size, const char *marks, unsigned *seed) {
    size_t place = (size_t)rand_r(seed) % size;
    Piece piece = {place, place};
    while (piece.start && !strchr(marks, data[piece.start - 1]))
        piece.start--;
    while (piece.end < size && !strchr(marks, data[piece.end]))
        piece.end++;
    return piece;
}

// Changed bytes seldom leave YAML, so most mutations put one word, value or line in another's
// place.
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    static const char *const marks[] = {" \n:,[]{}()*'", "\n:,[]{}", "\n,[]{}", "\n"};
    uint8_t copy[256];
    size_t choice = (size_t)rand_r(&seed) % (COUNT(marks) + 2);
    if (!size || choice >= COUNT(marks))
        return LLVMFuzzerMutate(data, size, room);
    Piece from = piece_of(data, size, marks[choice], &seed);
    Piece to = piece_of(data, size, marks[choice], &seed);
    size_t length = rand_r(&seed) % 4 ? from.end - from.start : 0;
    if (length > sizeof copy || size + length > room)
        return LLVMFuzzerMutate(data, size, room);
    memcpy(copy, data + from.start, length);
    memmove(data + to.start + length, data + to.end, size - to.end);
    memcpy(data + to.start, copy, length);
    return size + length - (to.end - to.start);
}

static void use_spec(const char *name) {
    if (same(name, "check.yaml")) {
        run_command(&check_command, "--spec spec user.c");
    } else if (run_command(&gen_command, "--spec spec --check") != EXIT_BAD_INPUT) {
        run_command(&gen_command, "--spec spec --check --release 12.4 --family queues "
                                  "--only include,cython --cython-form extern");
        run_command(&diff_command, "--spec spec 12.0 13.0 --format markdown --fallbacks");
        run_command(&show_command, "--spec spec toyQueueCreate");
        run_command(&show_command, "--spec spec Toy* --format json");
        run_command(&show_command, "--spec spec ToyQueueInfo.limits.depth");
    }
}

void try_input(const Source *input) {
    static Source original; // is put back on the next call, as an input may end in exit()
    static char path[256];
    static char text[1 << 14];
    if (original.path)
        write_file(original.path, original.text, original.length);
    size_t length = strcspn(input->text, "\n");
    const char *name = slice(input->text, length);
    snprintf(path, sizeof path, "spec/%s", name);
    const Source *old = is_contained_path(name) && is_file(path) ? read_source(path) : NULL;
    original.path = NULL;
    if (!old || old->length > sizeof text || !input->text[length])
        return;
    original = (Source){path, memcpy(text, old->text, old->length), old->length};
    write_file(path, input->text + length + 1, input->length - length - 1);
    use_spec(name);
}
