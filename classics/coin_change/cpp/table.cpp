// Fill a table, adding one coin at a time (the unbounded knapsack).
//
// Idea:  a total is a smaller total plus one coin. Going upward, the smaller
//        total may hold that coin already, so one step covers every count.
// Cost:  O(K S).
// Range: any S. INT_MAX would not do for too_many, as adding 1 overflows it.

#include <algorithm>
#include <iostream>
#include <vector>

int solve(const std::vector<int>& coins, int amount) {
    int too_many = amount + 1;
    std::vector<int> fewest(amount + 1, too_many);
    fewest[0] = 0;
    for (int coin : coins)
        for (int total = coin; total <= amount; total++)
            fewest[total] = std::min(fewest[total], fewest[total - coin] + 1);
    return fewest[amount] < too_many ? fewest[amount] : -1;
}

int main() {
    int k, amount;
    std::cin >> k >> amount;
    std::vector<int> coins(k);
    for (int& coin : coins) std::cin >> coin;
    std::cout << solve(coins, amount) << '\n';
}
