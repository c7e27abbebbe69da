// Keep the smallest tail for each length, and bisect (patience sorting).
//
// Idea:  of two subsequences of one length, the one with the smaller last value,
//        or tail, is the easier to extend. These smallest tails increase with the
//        length, so bisection finds the longest that a new value can extend.
// Cost:  O(N log N).
// Range: any N >= 1.

#include <algorithm>
#include <iostream>
#include <vector>

std::vector<int> solve(const std::vector<int>& values) {
    std::vector<int> tails;  // tails[k] is the smallest tail of length k + 1
    std::vector<int> ends;   // and ends[k] is its index
    std::vector<int> previous;
    for (int i = 0; i < int(values.size()); i++) {
        int k = std::lower_bound(tails.begin(), tails.end(), values[i]) - tails.begin();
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
