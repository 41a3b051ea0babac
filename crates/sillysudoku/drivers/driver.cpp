
// Feeds gcj-judge's input to a TopCoder class. Put it after your code:
//   cat SillySudoku.cpp driver.cpp > main.cpp && g++ -O2 -Dmain=plugin_main -o main main.cpp
// The -D is needed only if an editor plug-in has put a main of its own in your file.
#undef main
// Your macros, such as one that turns printf off, must not change the driver.
#undef int
#undef string
#undef vector
#undef scanf
#undef sprintf
#undef fprintf
// Not <unistd.h> or <io.h>: their short names, such as dup and link, would clash with your globals.
#include <cstdio>
#include <string>
#include <vector>
#ifdef _WIN32
#include <stdint.h>
#else
#include <spawn.h>
#endif

namespace gcj_judge_driver {

// What the class prints goes to stderr. The answer goes to this copy of the real stdout.
const int answer_descriptor = 3;

#ifdef _WIN32
extern "C" int _dup2(int, int);
extern "C" intptr_t _spawnvp(int, const char *, const char *const *);
const int wait_for_exit = 0;

int run_copy(char **copy_arguments) {
    const char *copy_path = copy_arguments[0];
    std::string quoted_path = "\"" + std::string(copy_path) + "\"";
    copy_arguments[0] = &quoted_path[0];
    _dup2(1, answer_descriptor);
    _dup2(2, 1);
    int exit_code = (int)_spawnvp(wait_for_exit, copy_path, copy_arguments);
    _dup2(answer_descriptor, 1);
    return exit_code;
}
#else
extern "C" int waitpid(int, int *, int);
extern "C" char **environ;

int run_copy(char **copy_arguments) {
    posix_spawn_file_actions_t redirections;
    posix_spawn_file_actions_init(&redirections);
    posix_spawn_file_actions_adddup2(&redirections, 1, answer_descriptor);
    posix_spawn_file_actions_adddup2(&redirections, 2, 1);
    pid_t copy_id;
    int wait_status = 1;
    if (posix_spawnp(&copy_id, copy_arguments[0], &redirections, 0, copy_arguments, environ) == 0) {
        waitpid(copy_id, &wait_status, 0);
    }
    // The low seven bits are the signal that ended it, if one did.
    if (wait_status & 127) std::fprintf(stderr, "countWays ended on signal %d\n", wait_status & 127);
    return wait_status;
}
#endif

}  // namespace gcj_judge_driver

// TopCoder gave each board a fresh process, so solutions need not reset their globals.
// Hence this program starts itself once for each board: PROGRAM NUMBER ROW ROW ROW ROW.
int main(int word_count, char **command_words) {
    if (word_count == 6) {
        std::vector<std::string> board_rows(command_words + 2, command_words + 6);
        int way_count = (new class SillySudoku())->countWays(board_rows);
        std::FILE *answer_file = fdopen(gcj_judge_driver::answer_descriptor, "w");
        std::fprintf(answer_file, "Case #%s: %d\n", command_words[1], way_count);
        return std::fclose(answer_file);
    }
    int board_count = 0;
    if (std::scanf("%d", &board_count) != 1) return 1;
    for (int board_number = 1; board_number <= board_count; board_number++) {
        char number_text[12], row_text[4][5];
        std::sprintf(number_text, "%d", board_number);
        if (std::scanf("%4s %4s %4s %4s", row_text[0], row_text[1], row_text[2], row_text[3]) != 4) return 1;
        char *copy_arguments[] = {command_words[0], number_text, row_text[0], row_text[1], row_text[2], row_text[3], 0};
        if (gcj_judge_driver::run_copy(copy_arguments) != 0) return 1;
    }
    return 0;
}
