/* The judge links this with a C or C++ source that opens files in the sandbox. It is built as either
   language, and declares nearly all that it needs itself, so that it is quick to build.

   Other languages report a file that they were not allowed to open. C only returns a null pointer,
   which contest programs rarely check. So these functions replace the C library's, and print the
   error for the judge to see. They are weak, so a source may use their names for something else.

   Each function has a name of our own in this file, and the C library's name for the linker, so that
   it clashes with no header that the judge adds. */

#include <features.h>

int remove_file(const char *path) __asm__("unlink");
void *judge_fopen(const char *path, const char *mode) __asm__("fopen");

/* GNU's C library has each of these under a second name, by which we call the real one. That works in
   a static program too. Other C libraries have no such names, so there a refusal is not reported. */
#ifdef __GLIBC__
void *real_fopen(const char *path, const char *mode) __asm__("_IO_fopen");
void *real_freopen(const char *path, const char *mode, void *stream) __asm__("freopen64");
int real_open(const char *path, int flags, ...) __asm__("open64");
int print_to(int descriptor, const char *format, ...) __asm__("dprintf");
int *last_error(void) __asm__("__errno_location");

#define PERMISSION_DENIED 13
#define STANDARD_ERROR 2

static void report_refusal(int has_failed, const char *path) {
    if (has_failed && *last_error() == PERMISSION_DENIED) {
        print_to(STANDARD_ERROR, "%s: Permission denied\n", path);
    }
}

/* C++'s streams call this one. */
__attribute__((weak)) void *judge_fopen64(const char *, const char *) __asm__("fopen64");
void *judge_fopen64(const char *path, const char *mode) {
    void *file = real_fopen(path, mode);
    report_refusal(!file, path);
    return file;
}

__attribute__((weak)) void *judge_fopen(const char *path, const char *mode) {
    return judge_fopen64(path, mode);
}

__attribute__((weak)) void *judge_freopen(const char *, const char *, void *) __asm__("freopen");
void *judge_freopen(const char *path, const char *mode, void *stream) {
    void *file = real_freopen(path, mode, stream);
    report_refusal(!file, path);
    return file;
}

__attribute__((weak)) int judge_open(const char *, int, int) __asm__("open");
int judge_open(const char *path, int flags, int mode) {
    int descriptor = real_open(path, flags, mode);
    report_refusal(descriptor < 0, path);
    return descriptor;
}
#endif

/* The C library's `tmpfile` always uses /tmp. This one uses the scratch folder. */
__attribute__((weak)) void *judge_tmpfile(void) __asm__("tmpfile");
void *judge_tmpfile(void) {
    void *file = judge_fopen("gcj-judge-tmpfile", "w+b");
    remove_file("gcj-judge-tmpfile");
    return file;
}
