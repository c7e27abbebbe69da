// Trust a fast language with the plain recursion. Too slow.
//
// Mistake: it counts the ways one by one, and a line can have over 10^26.
// Fails:   the test subtask2_most_ways: every character of the phrase 26 times over
// Cure:    count them in bulk, as in one_row.cpp.

#include <cstddef>
#include <cstdio>
#include <iostream>
#include <string>

const std::string PHRASE = "welcome to code jam";

int ways(const std::string& line, std::size_t i, std::size_t j) {
    if (j == PHRASE.size()) return 1;
    if (i == line.size()) return 0;
    int total = ways(line, i + 1, j);
    if (line[i] == PHRASE[j]) total += ways(line, i + 1, j + 1);
    return total % 10000;
}

int main() {
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        std::string line;
        std::getline(std::cin >> std::ws, line);  // ws skips the end of the line before
        std::printf("Case #%d: %04d\n", number, ways(line, 0, 0));
    }
}
