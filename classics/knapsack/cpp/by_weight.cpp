// Keep the best value for each capacity (0/1 knapsack, by weight).
//
// Idea:  bring in one item at a time. The best bag for some room either leaves
//        it, or takes it on top of the best bag for room - weight.
// Cost:  O(N W) time, and O(W) memory.
// Range: any N. The total reaches 10^11, so it needs 64 bits.

#include <algorithm>
#include <iostream>
#include <vector>

struct Item { int weight, value; };

long long solve(const std::vector<Item>& items, int capacity) {
    std::vector<long long> best(capacity + 1);
    for (auto [weight, value] : items)
        // Downward, so that best[room - weight] does not hold this item yet.
        for (int room = capacity; room >= weight; room--)
            best[room] = std::max(best[room], best[room - weight] + value);
    return best[capacity];
}

int main() {
    int n, capacity;
    std::cin >> n >> capacity;
    std::vector<Item> items(n);
    for (auto& [weight, value] : items) std::cin >> weight >> value;
    std::cout << solve(items, capacity) << '\n';
}
