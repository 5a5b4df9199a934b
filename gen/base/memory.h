// Memory. An object lasts until the program exits, so any pointer may be shared. Only a list or a
// buffer that its owner is done with is ever freed.
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>
#include <string.h>

// Makes the calling thread's heap faster to grow. A thread calls it before it allocates.
void prepare_heap(void);

// Like calloc, realloc and free, but running out of memory ends the program.
void *allocate(size_t size);
void *reallocate(void *block, size_t size);
void deallocate(void *block);

static inline void *duplicate(const void *object, size_t size) {
    return memcpy(reallocate(NULL, size), object, size);
}

#define NEW(Type, ...) ((Type *)duplicate(&(Type){__VA_ARGS__}, sizeof(Type)))
#define COPY(Type, object) ((Type *)duplicate(object, sizeof(Type)))
#define COUNT(array) (sizeof(array) / sizeof *(array))

#endif
