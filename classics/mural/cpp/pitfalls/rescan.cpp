// Add up every stretch afresh. Too slow.
//
// Mistake: N/2 stretches of N/2 panels are 250,000,000,000 additions.
// Fails:   the test subtask2_rising_defeats_early_stops: a million panels
// Cure:    subtract two running totals, as in prefix_sums.cpp.

#include <algorithm>
#include <iostream>
#include <string>

int solve(const std::string& digits) {
    int n = digits.size();
    int width = (n + 1) / 2;  // half, rounded up
    int best = 0;
    for (int start = 0; start + width <= n; start++) {
        int total = 0;
        for (int i = start; i < start + width; i++) total += digits[i] - '0';
        best = std::max(best, total);
    }
    return best;
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        int n;
        std::string digits;
        std::cin >> n >> digits;
        std::cout << "Case #" << number << ": " << solve(digits) << '\n';
    }
}
