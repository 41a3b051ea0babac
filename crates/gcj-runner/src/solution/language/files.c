/* The judge links this with a C or C++ source that opens files in the sandbox. It is built as either
   language, and declares all that it needs itself, so that it is quick to build.

   Other languages report a file that they were not allowed to open. C only returns a null pointer,
   which contest programs rarely check. So these functions call the C library's own, and print the
   error for the judge to see. They are weak, so a source may use their names for something else. */

/* Each has a name of our own in this file, and the C library's name for the linker, so that it
   clashes with no header that the judge adds. */
void *find_symbol(void *where, const char *name) __asm__("dlsym");
int print_to(int descriptor, const char *format, ...) __asm__("dprintf");
int remove_file(const char *path) __asm__("unlink");
int *last_error(void) __asm__("__errno_location");

#define NEXT_LIBRARY ((void *)-1)
#define PERMISSION_DENIED 13
#define STANDARD_ERROR 2

static void report_refusal(int has_failed, const char *path) {
    if (has_failed && *last_error() == PERMISSION_DENIED) {
        print_to(STANDARD_ERROR, "%s: Permission denied\n", path);
    }
}

/* `fopen` ignores the third argument. */
#define OPENS_A_STREAM(name) \
    __attribute__((weak)) void *judge_##name(const char *, const char *, void *) __asm__(#name); \
    void *judge_##name(const char *path, const char *mode, void *stream) { \
        typedef void *(*Function)(const char *, const char *, void *); \
        void *file = ((Function)find_symbol(NEXT_LIBRARY, #name))(path, mode, stream); \
        report_refusal(!file, path); \
        return file; \
    }
OPENS_A_STREAM(fopen)
OPENS_A_STREAM(fopen64)
OPENS_A_STREAM(freopen)
OPENS_A_STREAM(freopen64)

__attribute__((weak)) int judge_open(const char *, int, int) __asm__("open");
int judge_open(const char *path, int flags, int mode) {
    typedef int (*Function)(const char *, int, ...);
    int descriptor = ((Function)find_symbol(NEXT_LIBRARY, "open"))(path, flags, mode);
    report_refusal(descriptor < 0, path);
    return descriptor;
}

/* The C library's `tmpfile` always uses /tmp. This one uses the scratch folder. */
__attribute__((weak)) void *judge_tmpfile(void) __asm__("tmpfile");
void *judge_tmpfile(void) {
    void *file = judge_fopen("gcj-judge-tmpfile", "w+b", 0);
    remove_file("gcj-judge-tmpfile");
    return file;
}
