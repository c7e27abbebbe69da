// Look through each range, and trust C++ to be fast enough. Too slow.
//
// Mistake: 100,000 ranges of nearly 100,000 values are 10^10 steps.
// Fails:   the test subtask2_wide_defeats_rescan: each range is nearly the whole row
// Cure:    prepare some minima first, as in sparse_table.cpp.

#include <algorithm>
#include <iostream>
#include <vector>

int least(const std::vector<int>& values, int start, int stop) {
    return *std::min_element(values.begin() + start, values.begin() + stop);
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int n, q;
    std::cin >> n >> q;
    std::vector<int> values(n);
    for (int& value : values) std::cin >> value;
    while (q--) {
        int start, stop;
        std::cin >> start >> stop;
        std::cout << least(values, start, stop) << '\n';
    }
}
