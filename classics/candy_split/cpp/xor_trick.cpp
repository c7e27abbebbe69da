// Test the whole bag once: every split is fair, or none is (an XOR invariant).
//
// Idea:  two numbers are equal exactly when their XOR is 0. The XOR of the two
//        piles is that of the whole bag, however it is split. If that is 0, any
//        split will do, so give him only the smallest candy.
// Cost:  O(N) per case.
// Range: any N.

#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

std::string solve(const std::vector<int>& values) {
    int everything = 0;
    long long sum = 0;  // up to 10^11, which is too much for an int
    for (int value : values) {
        everything ^= value;
        sum += value;
    }
    if (everything != 0) return "NO";
    return std::to_string(sum - *std::min_element(values.begin(), values.end()));
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        int n;
        std::cin >> n;
        std::vector<int> values(n);
        for (int& value : values) std::cin >> value;
        std::cout << "Case #" << number << ": " << solve(values) << '\n';
    }
}
