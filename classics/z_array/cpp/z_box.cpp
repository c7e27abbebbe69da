// Reuse the match that reaches furthest to the right (the Z algorithm).
//
// Idea:  that match, the box from left to right, is a copy of the start of
//        s. So inside it, i matches as i - left did, as far as its end.
// Cost:  O(N): the end of the box never moves back.
// Range: any N >= 1.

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
        if (i + length > right) {
            left = i;
            right = i + length;
        }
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
