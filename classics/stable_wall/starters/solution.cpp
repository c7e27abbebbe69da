// My solution.

#include <iostream>
#include <string>
#include <vector>

// The letters in an order that works, or "-1".
std::string solve(const std::vector<std::string>& wall) {
    return "-1";
}

int main() {
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        int r, c;
        std::cin >> r >> c;
        std::vector<std::string> wall(r);
        for (std::string& row : wall) std::cin >> row;
        std::cout << "Case #" << number << ": " << solve(wall) << '\n';
    }
}
