// Count up from N until a relative appears. Too slow.
//
// Mistake: the gap to the next relative can be nine times N.
// Fails:   the test subtask2_long_gaps_defeat_counting: numbers such as 998877
// Cure:    work on the digits, as in next_permutation.cpp.

#include <array>
#include <iostream>
#include <string>

std::array<int, 10> family(long long n) {
    std::array<int, 10> counts{};
    for (; n > 0; n /= 10) counts[n % 10]++;
    counts[0] = 0;
    return counts;
}

std::string solve(const std::string& n) {
    long long candidate = std::stoll(n);
    auto wanted = family(candidate++);
    while (family(candidate) != wanted) candidate++;
    return std::to_string(candidate);
}

int main() {
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        std::string n;
        std::cin >> n;
        std::cout << "Case #" << number << ": " << solve(n) << '\n';
    }
}
