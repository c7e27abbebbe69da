// Flip at the leftmost `-`, until the flipper runs out of room (greedy).
//
// Idea:  only one place reaches the first pancake, so that flip is forced.
//        With that settled, only one place reaches the second, and so on.
// Cost:  O(N * K) per case, for a row of N.
// Range: N <= 1,000.

#include <iostream>
#include <string>

std::string solve(std::string row, int k) {
    int n = row.size(), flips = 0;
    for (int left = 0; left + k <= n; left++) {
        if (row[left] == '-') {
            for (int i = left; i < left + k; i++) row[i] = row[i] == '-' ? '+' : '-';
            flips++;
        }
    }
    return row == std::string(n, '+') ? std::to_string(flips) : "IMPOSSIBLE";
}

int main() {
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        std::string row;
        int k;
        std::cin >> row >> k;
        std::cout << "Case #" << number << ": " << solve(row, k) << '\n';
    }
}
