// Sweep the maze until nothing changes, and trust the compiler. Too slow.
//
// Mistake: a way that runs against the sweep grows by one cell each time.
// Fails:   the test subtask3_snake: over 20,000 sweeps of 90,000 cells
// Cure:    take the cells nearest first, as in bfs.cpp.

#include <iostream>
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
    for (bool changed = true; changed;) {
        changed = false;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++)
                for (auto [dr, dc] : MOVES) {
                    int nr = r + dr, nc = c + dc;
                    if (steps[r][c] == -1 || nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                    if (coins[nr][nc] == -1) continue;
                    int length = steps[r][c] + 1, total = most[r][c] + coins[nr][nc];
                    bool is_quicker = steps[nr][nc] == -1 || length < steps[nr][nc];
                    if (is_quicker || (length == steps[nr][nc] && total > most[nr][nc])) {
                        steps[nr][nc] = length;
                        most[nr][nc] = total;
                        changed = true;
                    }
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
