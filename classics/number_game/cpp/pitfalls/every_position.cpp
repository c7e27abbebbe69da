// Play out every position in the box. Too slow.
//
// Mistake: each takes only a few steps, but a box can have N^2 of them.
// Fails:   the test subtask2_full_boxes_defeat_each_position: 2 * 10^9 positions
// Cure:    count whole runs of B at once, as in golden_ratio.py.

#include <iostream>
#include <utility>

bool wins(int small, int large) {
    if (small > large) std::swap(small, large);
    if (small == large) return false;
    return large >= 2 * small || !wins(small, large - small);
}

long long solve(int a1, int a2, int b1, int b2) {
    long long won = 0;
    for (int a = a1; a <= a2; a++) {
        for (int b = b1; b <= b2; b++) won += wins(a, b);
    }
    return won;
}

int main() {
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        long long a1, a2, b1, b2;
        std::cin >> a1 >> a2 >> b1 >> b2;
        std::cout << "Case #" << number << ": " << solve(a1, a2, b1, b2) << '\n';
    }
}
