// My solution.

#include <iostream>
#include <vector>

// The most houses that the budget can buy.
int solve(std::vector<int> prices, int budget) {
    return 0;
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
