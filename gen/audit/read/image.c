#define _DEFAULT_SOURCE // for MAP_ANONYMOUS
#include "audit/read/image.h"

#include <signal.h>
#include <stdbool.h>
#include <sys/mman.h>

enum { BLOCK = 64 << 10, MOST_BLOCKS = 512 };

static struct {
    ImageSource source;
    char *start;
    size_t length;
    char *blocks[MOST_BLOCKS]; // those that are there, as a ring
    size_t fill_count;
    const char *problem;
    struct sigaction outer_handler;
} image;

// Replaces whatever is at the address with zeros, or with null takes new address space.
static char *map(char *address, size_t length, int access) {
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | (address ? MAP_FIXED : 0);
    char *mapped = mmap(address, length, access, flags, -1, 0);
    return mapped == MAP_FAILED ? NULL : mapped;
}

static bool is_there(const char *block) {
    for (size_t i = 0; i < MOST_BLOCKS; i++)
        if (image.blocks[i] == block)
            return true;
    return false;
}

static bool fill(char *block) {
    char **slot = &image.blocks[image.fill_count++ % MOST_BLOCKS];
    if ((*slot && !map(*slot, BLOCK, PROT_NONE)) || !map(block, BLOCK, PROT_READ | PROT_WRITE))
        return false;
    *slot = block;
    uint64_t offset = (uint64_t)(block - image.start);
    uint64_t rest = image.source.size - offset;
    if (!image.problem)
        image.problem = image.source.read(image.source.context, offset, (unsigned char *)block,
                                          rest < BLOCK ? rest : BLOCK);
    return mprotect(block, BLOCK, PROT_READ) == 0;
}

// The signal comes from a reader's own access, never from within malloc, so `read` may allocate.
// Any other fault happens again on return, and then goes to the handler that was there before.
static void on_fault(int signal, siginfo_t *fault, void *context) {
    (void)context;
    uintptr_t offset = (uintptr_t)fault->si_addr - (uintptr_t)image.start;
    char *block = offset < image.length ? image.start + offset / BLOCK * BLOCK : NULL;
    if (!block || is_there(block) || !fill(block))
        sigaction(signal, &image.outer_handler, NULL);
}

char *open_image(ImageSource source) {
    if (source.size > SIZE_MAX - BLOCK)
        return NULL;
    image.source = source;
    image.length = (source.size + BLOCK - 1) / BLOCK * BLOCK;
    image.start = map(NULL, image.length, PROT_NONE);
    if (!image.start)
        return NULL;
    struct sigaction handler = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO};
    sigset_t faults;
    sigemptyset(&faults);
    sigaddset(&faults, SIGSEGV);
    sigprocmask(SIG_UNBLOCK, &faults, NULL); // a mask is inherited from the parent process
    sigaction(SIGSEGV, &handler, &image.outer_handler);
    return image.start;
}

const char *close_image(void) {
    const char *problem = image.problem;
    sigaction(SIGSEGV, &image.outer_handler, NULL);
    munmap(image.start, image.length);
    for (size_t i = 0; i < MOST_BLOCKS; i++)
        image.blocks[i] = NULL;
    image.problem = NULL;
    return problem;
}
