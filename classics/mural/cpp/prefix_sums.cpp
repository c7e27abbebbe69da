// Keep running totals, so that a stretch is one subtraction (prefix sums).
//
// Idea:  a stretch is everything before its end, less everything before its
//        start. One pass finds the total before every place.
// Cost:  O(N) time and memory per case.
// Range: any N whose total, up to 9 * N, fits an int.

#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

int solve(const std::string& digits) {
    int n = digits.size();
    int width = (n + 1) / 2;  // half, rounded up
    std::vector<int> before(n + 1);  // before[i] is the total of the first i
    for (int i = 0; i < n; i++) before[i + 1] = before[i] + (digits[i] - '0');
    int best = 0;
    for (int start = 0; start + width <= n; start++)
        best = std::max(best, before[start + width] - before[start]);
    return best;
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        int n;
        std::string digits;
        std::cin >> n >> digits;
        std::cout << "Case #" << number << ": " << solve(digits) << '\n';
    }
}
