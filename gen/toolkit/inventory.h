// A toolkit's inventory is a file in it that lists all else that cuspec put there. By that, a later
// run knows whether it can replace the folder without losing anyone's work.
#ifndef TOOLKIT_INVENTORY_H
#define TOOLKIT_INVENTORY_H

#include <stdbool.h>

// Lists what the folder has now. False after an error.
bool write_inventory(const char *folder);
// Whether nothing is at the path, or a folder that has only what its inventory lists, unchanged.
// False after an error.
bool check_replaceable(const char *folder);

#endif
