/* The C library's tmpfile() always uses /tmp, where a judged program may not write. This one uses
   the working folder, which is the run's scratch folder. */
#include <stdio.h>

__attribute__((weak)) FILE *tmpfile(void) {
    const char *name = "gcj-judge-tmpfile";
    FILE *file = fopen(name, "w+b");
    remove(name);
    return file;
}
