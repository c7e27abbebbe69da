// Visit the cells nearest first, and keep the richest way to each (breadth-first search).
//
// Idea:  all the cells d steps away leave the queue before any that is d + 1
//        away. So a cell has heard from every quickest way before its turn.
// Cost:  O(N * M): each cell joins the queue once.
// Range: N * M <= 90,000, whose coins fit in an int.

#include <algorithm>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

using Grid = std::vector<std::vector<int>>;
const std::pair<int, int> MOVES[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// The most coins, or -1 if there is no way.
int solve(const Grid& coins, int r1, int c1, int r2, int c2) {
    int n = coins.size(), m = coins[0].size();
    Grid steps(n, std::vector<int>(m, -1)), most = steps;
    steps[r1][c1] = 0;
    most[r1][c1] = coins[r1][c1];
    std::queue<std::pair<int, int>> queue;
    queue.push({r1, c1});
    while (!queue.empty()) {
        auto [r, c] = queue.front();
        queue.pop();
        for (auto [dr, dc] : MOVES) {
            int nr = r + dr, nc = c + dc;
            if (nr < 0 || nr >= n || nc < 0 || nc >= m || coins[nr][nc] == -1) continue;
            if (steps[nr][nc] == -1) {
                steps[nr][nc] = steps[r][c] + 1;
                queue.push({nr, nc});
            }
            if (steps[nr][nc] == steps[r][c] + 1)
                most[nr][nc] = std::max(most[nr][nc], most[r][c] + coins[nr][nc]);
        }
    }
    return most[r2][c2];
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
