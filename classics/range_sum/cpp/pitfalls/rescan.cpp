// Add up each range, and trust C++ to be fast enough. Too slow.
//
// Mistake: 100,000 ranges of nearly 100,000 values are 10^10 steps.
// Fails:   the test subtask2_sums_defeat_rescan: each range is nearly the whole row
// Cure:    keep some totals ready, as in fenwick.cpp.

#include <iostream>
#include <numeric>
#include <vector>

enum { ADD, SUM };

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int n, q;
    std::cin >> n >> q;
    std::vector<long long> values(n);
    for (long long& value : values) std::cin >> value;
    while (q--) {
        int kind, a, b;
        std::cin >> kind >> a >> b;
        if (kind == ADD) values[a] += b;
        else std::cout << std::accumulate(values.begin() + a, values.begin() + b, 0LL) << '\n';
    }
}
