#define _DEFAULT_SOURCE // for madvise
#include "base/memory.h"

#include <malloc.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

enum { HUGE_PAGE = 2 << 20, RESERVE = 32 << 20 };

// glibc gives each thread a heap, and would grow that by one page at a time, with a page fault for
// each. This has it reserve room at once, and asks the kernel for huge pages there. Room that is
// never touched costs nothing. Both calls are only advice, so their results don't matter.
void prepare_heap(void) {
#ifdef M_TOP_PAD
    mallopt(M_TOP_PAD, RESERVE);
    char *start = malloc(1);
    madvise(start + (HUGE_PAGE - (uintptr_t)start % HUGE_PAGE), RESERVE - HUGE_PAGE, MADV_HUGEPAGE);
    free(start);
#endif
}

static void *checked(void *block) {
    if (!block) {
        fputs("cuspec: error: out of memory\n", stderr);
        _Exit(2);
    }
    return block;
}

void *allocate(size_t size) {
    return checked(calloc(1, size ? size : 1));
}

void *reallocate(void *block, size_t size) {
    return checked(realloc(block, size ? size : 1));
}

void deallocate(void *block) {
    free(block);
}
