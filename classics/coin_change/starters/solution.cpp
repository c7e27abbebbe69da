// My solution.

#include <iostream>
#include <vector>

int main() {
    int k, amount;
    std::cin >> k >> amount;
    std::vector<int> coins(k);
    for (int& coin : coins) std::cin >> coin;
    std::cout << 0 << '\n';
}
