// Take or leave each item, and remember nothing. Too slow.
//
// Mistake: when the items are light, half of the 2^N bags fit.
// Fails:   the test subtask2_equal_ratios: 32 light items
// Cure:    keep one value for each room, as in by_weight.cpp.

#include <algorithm>
#include <cstddef>
#include <iostream>
#include <vector>

struct Item { int weight, value; };

long long best(const std::vector<Item>& items, std::size_t i, int room) {
    if (i == items.size()) return 0;
    auto [weight, value] = items[i];
    if (weight > room) return best(items, i + 1, room);
    return std::max(best(items, i + 1, room), value + best(items, i + 1, room - weight));
}

int main() {
    int n, capacity;
    std::cin >> n >> capacity;
    std::vector<Item> items(n);
    for (auto& [weight, value] : items) std::cin >> weight >> value;
    std::cout << best(items, 0, capacity) << '\n';
}
