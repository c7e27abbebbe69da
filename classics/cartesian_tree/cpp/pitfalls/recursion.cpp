// Scan for the least value, and do the same on each side of it. Too slow, even in C++.
//
// Mistake: if the least is always at an end, each scan removes just one value.
// Fails:   the test subtask2_rising: it takes 2 * 10^10 steps.
// Cure:    add the values from left to right, as in monotonic_stack.cpp.

#include <algorithm>
#include <iostream>
#include <vector>

void build(const std::vector<int>& values, std::vector<int>& parent, int start, int stop, int above) {
    if (start == stop) return;
    int root = std::min_element(values.begin() + start, values.begin() + stop) - values.begin();
    parent[root] = above == -1 ? root : above;
    build(values, parent, start, root, root);
    build(values, parent, root + 1, stop, root);
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int n;
    std::cin >> n;
    std::vector<int> values(n), parent(n);
    for (int& value : values) std::cin >> value;
    build(values, parent, 0, n, -1);
    for (int i = 0; i < n; i++) std::cout << parent[i] << (i + 1 < n ? ' ' : '\n');
}
