// Fill a table of ranges, the short ones first (range dynamic programming).
//
// Idea:  cost[left][right] is the fewest coins to release all who are due between
//        two empty cells, or walls. Whoever goes first costs the same, and leaves
//        two shorter ranges. Try each.
// Cost:  O(Q^3), whatever P is.
// Range: Q <= 100. No order costs more than P Q, which fits an int.

#include <algorithm>
#include <climits>
#include <iostream>
#include <vector>

int solve(const std::vector<int>& walls) {
    int n = walls.size();
    std::vector<std::vector<int>> cost(n, std::vector<int>(n));
    for (int span = 2; span < n; span++)
        for (int left = 0; left + span < n; left++) {
            int right = left + span, rest = INT_MAX;
            for (int first = left + 1; first < right; first++)
                rest = std::min(rest, cost[left][first] + cost[first][right]);
            cost[left][right] = walls[right] - walls[left] - 2 + rest;
        }
    return cost[0][n - 1];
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
