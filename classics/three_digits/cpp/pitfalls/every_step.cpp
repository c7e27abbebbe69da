// Follow the recurrence one step at a time. Too slow.
//
// Mistake: 2 * 10^9 steps take seconds, and there are 100 cases.
// Fails:   the test subtask2_largest: the last 100 values of n
// Cure:    double the number of steps each time, as in matrix_power.cpp.

#include <cstdio>
#include <iostream>

int solve(int n) {
    int s = 2, following = 6;
    for (int i = 0; i < n; i++) {
        int next = (6 * following + 996 * s) % 1000;
        s = following;
        following = next;
    }
    return (s + 999) % 1000;
}

int main() {
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        int n;
        std::cin >> n;
        std::printf("Case #%d: %03d\n", number, solve(n));
    }
}
