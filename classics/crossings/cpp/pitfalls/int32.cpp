// Count in an int. Wrong.
//
// Mistake: N fits in 32 bits, but N (N - 1) / 2 does not, from N = 65,537.
// Fails:   the test subtask2_all_cross: the answer is 19,999,900,000
// Cure:    long long, as in merge_sort.cpp.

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
    int inversions = sort_and_count(first) + sort_and_count(second);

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
