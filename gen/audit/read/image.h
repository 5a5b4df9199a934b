// Shows a file of any size as one stretch of memory, of which little is there at any time.
//
// libelf and the readers of arch.c want a whole file in memory, but a library in a wheel can have a
// gigabyte, and may not be unpacked to disk. So an image is address space with no access. A touch
// raises SIGSEGV, whose handler fills that block and drops the oldest. It follows that only one
// image is open at a time, on one thread, and that its bytes can't be passed to a system call.
#ifndef AUDIT_READ_IMAGE_H
#define AUDIT_READ_IMAGE_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t size;
    // Fills the buffer from this offset. Returns why it can't, or null.
    const char *(*read)(void *context, uint64_t offset, unsigned char *buffer, size_t length);
    void *context;
} ImageSource;

// The bytes, which are read-only; or null if there is no room. What can't be read shows as zeros.
char *open_image(ImageSource source);
// Returns why some of it could not be read, or null.
const char *close_image(void);

#endif
