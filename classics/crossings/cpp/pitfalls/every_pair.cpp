// Look at every pair, and trust C++ to be fast enough. Too slow.
//
// Mistake: 200,000 wires make 2 * 10^10 pairs.
// Fails:   the test subtask2_all_cross: as does any case of that size
// Cure:    count many pairs in one step, as in merge_sort.cpp.

#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>

using Wire = std::pair<int, int>;

long long solve(std::vector<Wire>& wires) {
    std::sort(wires.begin(), wires.end());
    std::vector<int> ends;
    for (auto [a, b] : wires) ends.push_back(b);
    long long inversions = 0;
    for (int j = 0; j < int(ends.size()); j++)
        for (int i = 0; i < j; i++) inversions += ends[i] > ends[j];
    return inversions;
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        int n;
        std::cin >> n;
        std::vector<Wire> wires(n);
        for (auto& [a, b] : wires) std::cin >> a >> b;
        std::cout << "Case #" << number << ": " << solve(wires) << '\n';
    }
}
