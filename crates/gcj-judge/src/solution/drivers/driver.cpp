
// Feeds gcj-judge's input to a TopCoder class. Put it after your code:
//   cat SillySudoku.cpp driver.cpp > main.cpp && g++ -O2 -o main main.cpp
#include <iostream>
#include <string>
#include <vector>
#ifndef _WIN32
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

int main() {
    int boards = 0;
    std::cin >> boards;
    for (int number = 1; number <= boards; number++) {
        std::vector<std::string> rows(4);
        std::cin >> rows[0] >> rows[1] >> rows[2] >> rows[3];
#ifndef _WIN32
        // TopCoder gave each board a fresh process, so solutions need not reset their globals.
        if (fork() != 0) {
            int status = 1;
            wait(&status);
            if (WIFSIGNALED(status)) raise(WTERMSIG(status));
            if (status != 0) return 1;
            continue;
        }
#endif
        int ways = (new SillySudoku())->countWays(rows);
        std::cout << "Case #" << number << ": " << ways << std::endl;
#ifndef _WIN32
        _exit(0);
#endif
    }
}
