// My solution.

#include <iostream>
#include <utility>
#include <vector>

// How many squares hold no rock. A rock is {row, column}.
long long solve(int rows, int columns, const std::vector<std::pair<int, int>>& rocks) {
    return 0;
}

int main() {
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        int rows, columns, k;
        std::cin >> rows >> columns >> k;
        std::vector<std::pair<int, int>> rocks(k);
        for (auto& [r, c] : rocks) std::cin >> r >> c;
        std::cout << "Case #" << number << ": " << solve(rows, columns, rocks) << '\n';
    }
}
