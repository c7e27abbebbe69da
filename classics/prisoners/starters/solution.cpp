// My solution.

#include <iostream>
#include <vector>

int main() {
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        int p, q;
        std::cin >> p >> q;
        std::vector<int> cells(q);
        for (int& cell : cells) std::cin >> cell;
        int answer = 0;
        std::cout << "Case #" << number << ": " << answer << '\n';
    }
}
