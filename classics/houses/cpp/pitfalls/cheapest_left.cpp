// Look for the cheapest house that is left, again and again. Too slow.
//
// Mistake: each search reads the whole vector, so buying N houses costs O(N^2).
// Fails:   the test subtask3_buy_all_defeats_removal: 100,000 houses at 1 coin
// Cure:    sort once, as in sort.cpp.

#include <algorithm>
#include <iostream>
#include <vector>

int solve(std::vector<int> prices, int budget) {
    int bought = 0;
    while (!prices.empty()) {
        auto cheapest = std::min_element(prices.begin(), prices.end());
        if (*cheapest > budget) break;
        budget -= *cheapest;
        prices.erase(cheapest);
        bought++;
    }
    return bought;
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        int n, budget;
        std::cin >> n >> budget;
        std::vector<int> prices(n);
        for (int& price : prices) std::cin >> price;
        std::cout << "Case #" << number << ": " << solve(prices, budget) << '\n';
    }
}
