// Count inversions while merge sort removes them (divide and conquer).
//
// Idea:  in order of A, a crossing is an inversion: a larger B before a smaller.
//        Each half counts its own. In the merge, a value from the second half
//        passes just those values of the first that are still waiting.
// Cost:  O(N log N).
// Range: any N >= 1. The count needs 64 bits.

#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>

using Wire = std::pair<int, int>;

long long sort_and_count(std::vector<int>& values) {
    if (values.size() < 2) return 0;
    int middle = values.size() / 2;
    std::vector<int> first(values.begin(), values.begin() + middle);
    std::vector<int> second(values.begin() + middle, values.end());
    long long inversions = sort_and_count(first) + sort_and_count(second);

    values.clear();
    int taken = 0;
    for (int value : second) {
        while (taken < middle && first[taken] < value) values.push_back(first[taken++]);
        values.push_back(value);
        inversions += middle - taken;
    }
    while (taken < middle) values.push_back(first[taken++]);
    return inversions;
}

long long solve(std::vector<Wire>& wires) {
    std::sort(wires.begin(), wires.end());
    std::vector<int> ends;
    for (auto [a, b] : wires) ends.push_back(b);
    return sort_and_count(ends);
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
