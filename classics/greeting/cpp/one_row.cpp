// Count the ways to spell each start of the phrase (bottom-up dynamic programming).
//
// Idea:  ways[j] counts the ways to spell the first j characters of the phrase
//        from what has been read. The true counts pass 64 bits, so keep only
//        their last four digits.
// Cost:  O(L M), for a phrase of M characters.
// Range: any L.

#include <cstdio>
#include <iostream>
#include <string>
#include <vector>

const std::string PHRASE = "welcome to code jam";

int solve(const std::string& line) {
    int m = PHRASE.size();
    std::vector<int> ways(m + 1);
    ways[0] = 1;
    for (char character : line)
        for (int j = m - 1; j >= 0; j--)
            if (character == PHRASE[j]) ways[j + 1] = (ways[j + 1] + ways[j]) % 10000;
    return ways[m];
}

int main() {
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        std::string line;
        std::getline(std::cin >> std::ws, line);  // ws skips the end of the line before
        std::printf("Case #%d: %04d\n", number, solve(line));
    }
}
