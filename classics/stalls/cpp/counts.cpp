// Split all the runs of one length at once (a multiset, kept as counts).
//
// Idea:  equal runs are taken one after another and split alike. A map keeps
//        its keys in order, so its last is the longest.
// Cost:  O(log N) per case: two lengths for each halving.
// Range: N <= 10^18.

#include <iostream>
#include <map>
#include <utility>

std::pair<long long, long long> solve(long long n, long long k) {
    std::map<long long, long long> runs{{n, 1}};
    while (true) {
        auto [length, count] = *runs.rbegin();
        runs.erase(length);
        long long left = (length - 1) / 2, right = length / 2;
        if (k <= count) return {right, left};
        runs[left] += count;
        runs[right] += count;
        k -= count;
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
