// Index the table by cells, and not by releases. Too slow.
//
// Mistake: a range can only ever end at a released cell. This fills P^2 / 2
//          entries, and nearly all of them are never needed.
// Fails:   the test subtask2_many_cases: 100 prisons of 10,000 cells
// Cure:    number the Q + 2 walls, as in ranges.cpp.

#include <algorithm>
#include <climits>
#include <iostream>
#include <vector>

int solve(const std::vector<int>& walls) {
    int n = walls.back() + 1;
    std::vector<std::vector<int>> cost(n);  // cost[right][left], as left < right
    for (int right = 1; right < n; right++) {
        cost[right].resize(right);
        for (int left = right - 2; left >= 0; left--) {
            int rest = INT_MAX;
            for (int first : walls)
                if (left < first && first < right)
                    rest = std::min(rest, cost[first][left] + cost[right][first]);
            if (rest < INT_MAX) cost[right][left] = right - left - 2 + rest;
        }
    }
    return cost[n - 1][0];
}

int main() {
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        int p, q;
        std::cin >> p >> q;
        std::vector<int> walls(q + 2);
        for (int i = 1; i <= q; i++) std::cin >> walls[i];
        walls[q + 1] = p + 1;
        std::cout << "Case #" << number << ": " << solve(walls) << '\n';
    }
}
