// Try every count of each coin, for every total. Too slow.
//
// Mistake: a coin of 1 has up to S counts to try for each of S totals.
// Fails:   the test subtask3_long_answer: the coins are small
// Cure:    add one coin at a time, as in table.cpp.

#include <algorithm>
#include <iostream>
#include <vector>

int solve(const std::vector<int>& coins, int amount) {
    int too_many = amount + 1;
    std::vector<int> fewest(amount + 1, too_many);
    fewest[0] = 0;
    for (int coin : coins)
        for (int total = amount; total >= coin; total--)
            for (int count = 1; count * coin <= total; count++)
                fewest[total] = std::min(fewest[total], fewest[total - count * coin] + count);
    return fewest[amount] < too_many ? fewest[amount] : -1;
}

int main() {
    int k, amount;
    std::cin >> k >> amount;
    std::vector<int> coins(k);
    for (int& coin : coins) std::cin >> coin;
    std::cout << solve(coins, amount) << '\n';
}
