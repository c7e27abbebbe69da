// My solution.

#include <iostream>
#include <string>

// The highest total of a stretch that is half of the wall, rounded up.
// Panel i scores digits[i] - '0'.
int solve(const std::string& digits) {
    return 0;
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
