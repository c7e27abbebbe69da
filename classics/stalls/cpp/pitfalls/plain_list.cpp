// Search a vector for the longest run, and trust the compiler. Too slow.
//
// Mistake: each person reads every run, so a case costs O(K^2).
// Fails:   the test subtask2_nearly_full: 100 cases of about 10,000 people
// Cure:    use std::priority_queue, or count the runs as in counts.cpp.

#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>

std::pair<long long, long long> solve(long long n, long long k) {
    std::vector<long long> runs{n};
    while (true) {
        auto longest = std::max_element(runs.begin(), runs.end());
        long long left = (*longest - 1) / 2, right = *longest / 2;
        if (--k == 0) return {right, left};
        *longest = left;
        runs.push_back(right);
    }
}

int main() {
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        long long n, k;
        std::cin >> n >> k;
        auto [longer, shorter] = solve(n, k);
        std::cout << "Case #" << number << ": " << longer << ' ' << shorter << '\n';
    }
}
