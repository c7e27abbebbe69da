// Count how often each letter runs, with a stack of multipliers.
//
// Idea:  a letter runs as often as the product of the numbers of the groups
//        around it. A digit pushes a new product, and a `)` pops it.
// Cost:  O(L) per case.
// Range: L <= 10^9, so that the sums fit in 64 bits.

#include <cctype>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

const long long SIDE = 1'000'000'000;

// In C++ the remainder of a negative number is negative, or 0.
long long wrapped(long long steps) {
    return (steps % SIDE + SIDE) % SIDE;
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
