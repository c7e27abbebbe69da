// Sort the prices, and buy from the cheap end (greedy, by sorting).
//
// Idea:  the cheapest house is always the best buy. One sort puts all the
//        houses in the order in which to buy them.
// Cost:  O(N log N) per case.
// Range: any N.

#include <algorithm>
#include <iostream>
#include <vector>

int solve(std::vector<int> prices, int budget) {
    std::sort(prices.begin(), prices.end());
    int bought = 0;
    for (int price : prices) {
        if (price > budget) break;
        budget -= price;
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
