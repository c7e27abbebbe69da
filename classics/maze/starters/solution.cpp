// My solution.

#include <iostream>
#include <vector>

using Grid = std::vector<std::vector<int>>;

// The most coins on a quickest way, or -1 if there is no way.
int solve(const Grid& coins, int r1, int c1, int r2, int c2) {
    return 0;
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        int n, m, r1, c1, r2, c2;
        std::cin >> n >> m >> r1 >> c1 >> r2 >> c2;
        Grid coins(n, std::vector<int>(m));
        for (auto& row : coins)
            for (int& cell : row) std::cin >> cell;
        int most = solve(coins, r1, c1, r2, c2);
        std::cout << "Case #" << number << ": ";
        if (most < 0) std::cout << "Mission Impossible.\n";
        else std::cout << most << '\n';
    }
}
