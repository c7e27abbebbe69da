// Walk along the tails to find a value's place. Too slow, in C++ as well.
//
// Mistake: rising values leave N tails, and make N^2 / 2 steps.
// Fails:   the test subtask3_rising_defeats_scanning: each value passes every tail
// Cure:    the tails are sorted, so bisect them, as in tails.cpp.

#include <algorithm>
#include <iostream>
#include <vector>

std::vector<int> solve(const std::vector<int>& values) {
    std::vector<int> tails;  // tails[k] is the smallest tail of length k + 1
    std::vector<int> ends;   // and ends[k] is its index
    std::vector<int> previous;
    for (int i = 0; i < int(values.size()); i++) {
        int k = 0;
        while (k < int(tails.size()) && tails[k] < values[i]) k++;
        previous.push_back(k ? ends[k - 1] : -1);
        if (k == int(tails.size())) {
            tails.push_back(values[i]);
            ends.push_back(i);
        } else {
            tails[k] = values[i];
            ends[k] = i;
        }
    }

    std::vector<int> indices;
    for (int i = ends.back(); i != -1; i = previous[i]) indices.push_back(i);
    std::reverse(indices.begin(), indices.end());
    return indices;
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int n;
    std::cin >> n;
    std::vector<int> values(n);
    for (int& value : values) std::cin >> value;
    std::vector<int> indices = solve(values);
    std::cout << indices.size() << '\n';
    for (int i : indices) std::cout << i << ' ';
    std::cout << '\n';
}
