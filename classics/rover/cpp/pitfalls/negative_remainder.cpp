// Take the remainder as Python would. Wrong.
//
// Mistake: in C, C++, Java, Rust and Go, -2 % 10 is -2 and not 8.
// Fails:   the test sample_1: two steps west lead to column -1
// Cure:    add the modulus and take the remainder again, as in multipliers.cpp.

#include <cctype>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

const long long SIDE = 1'000'000'000;

long long wrapped(long long steps) {
    return steps % SIDE;
}

std::pair<long long, long long> solve(const std::string& program) {
    long long across = 0, down = 0;
    std::vector<long long> repeats{1};
    for (char symbol : program) {
        if (std::isdigit(symbol)) repeats.push_back(repeats.back() * (symbol - '0') % SIDE);
        if (symbol == ')') repeats.pop_back();
        if (symbol == 'E') across += repeats.back();
        if (symbol == 'W') across -= repeats.back();
        if (symbol == 'S') down += repeats.back();
        if (symbol == 'N') down -= repeats.back();
    }
    return {wrapped(across) + 1, wrapped(down) + 1};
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
