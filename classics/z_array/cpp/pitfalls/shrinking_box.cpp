// Make every match the new box. Too slow.
//
// Mistake: a short match throws away a box that reached much further, so its
//          letters are read again: O(N^2).
// Fails:   the test subtask3_short_period_defeats_a_shrinking_box: ababab...
// Cure:    keep the box that ends furthest right, as in z_box.cpp.

#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

std::vector<int> solve(const std::string& s) {
    int n = s.size(), left = 0, right = 0;
    std::vector<int> z{n};
    for (int i = 1; i < n; i++) {
        int length = i < right ? std::min(z[i - left], right - i) : 0;
        while (i + length < n && s[length] == s[i + length]) length++;
        left = i;
        right = i + length;
        z.push_back(length);
    }
    return z;
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    std::string s;
    std::cin >> s;
    std::vector<int> z = solve(s);
    for (size_t i = 0; i < z.size(); i++) std::cout << z[i] << (i + 1 < z.size() ? ' ' : '\n');
}
