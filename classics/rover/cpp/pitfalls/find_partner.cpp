// Find each bracket's partner by a scan, and recurse on what is between. Too slow.
//
// Mistake: a character is scanned once for each group around it, which is O(L^2).
// Fails:   the test subtask3_nesting_defeats_recursion: over 10^9 steps
// Cure:    let the call say where it ended, as in recursive_descent.py.

#include <iostream>
#include <string>
#include <utility>

const long long SIDE = 1'000'000'000;

int partner(const std::string& program, int at) {
    for (int depth = 0;; at++) {
        depth += (program[at] == '(') - (program[at] == ')');
        if (depth == 0) return at;
    }
}

std::pair<long long, long long> net_move(const std::string& program, int from, int to) {
    long long across = 0, down = 0;
    for (int at = from; at < to; at++) {
        across += (program[at] == 'E') - (program[at] == 'W');
        down += (program[at] == 'S') - (program[at] == 'N');
        if (program[at] == '(') {
            int k = program[at - 1] - '0', end = partner(program, at);
            auto [east, south] = net_move(program, at + 1, end);
            across += k * east;
            down += k * south;
            at = end;
        }
    }
    return {(across % SIDE + SIDE) % SIDE, (down % SIDE + SIDE) % SIDE};
}

std::pair<long long, long long> solve(const std::string& program) {
    auto [across, down] = net_move(program, 0, program.size());
    return {across + 1, down + 1};
}

int main() {
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        std::string program;
        std::cin >> program;
        auto [column, row] = solve(program);
        std::cout << "Case #" << number << ": " << column << ' ' << row << '\n';
    }
}
