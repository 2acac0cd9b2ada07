// Calls a C++ solution for each maze on standard input.
#include "MAZEBOT_LIBRARY"  // each MAZEBOT_ name is filled in before compiling
#include <pthread.h>
using namespace std;

#define main mazebot_unused_main
#include "solution.inc"
#undef main

namespace mazebot {

void reply(const std::string& text) {
    std::cout.flush();
    std::printf("\n@mazebot %s\n", text.c_str());
    std::fflush(stdout);
}

std::string json(const std::string& path) { return '"' + path + '"'; }
std::string json(long long number) { return std::to_string(number); }  // also truth, as 1 or 0

// Reads a line's innermost lists: the rows of the maze, then the ball, then the hole. At the end there are none.
std::vector<std::vector<int>> read_lists() {
    std::vector<std::vector<int>> lists;
    std::vector<int> numbers;
    for (int c, number = -1; (c = std::getchar()) != EOF && c != '\n';) {
        if (c >= '0' && c <= '9') {
            number = (number < 0 ? 0 : number) * 10 + c - '0';
        } else if (number >= 0) {
            numbers.push_back(number);
            number = -1;
            if (c == ']') {
                lists.push_back(numbers);
                numbers.clear();
            }
        }
    }
    return lists;
}

void* serve(void*) {
    reply("ready MAZEBOT_LABEL");
    for (auto maze = read_lists(); !maze.empty(); maze = read_lists()) {
        std::vector<int> ball = maze[maze.size() - 2], hole = maze.back();
        maze.pop_back();
        maze.pop_back();
        reply("answer " + mazebot::json(MAZEBOT_CALL(maze, ball, hole)));
    }
    return nullptr;
}

}  // namespace mazebot

// The solution runs on a thread, as only a thread can be given a deep stack.
signed main() {  // not int, which contest code redefines
    std::setvbuf(stdout, nullptr, _IOLBF, 1 << 16);  // so that a crash loses no line that was printed
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 128 << 20);
    return pthread_create(&thread, &attributes, mazebot::serve, nullptr) || pthread_join(thread, nullptr);
}
