// My solution.

#include <iostream>
#include <utility>
#include <vector>

using Wire = std::pair<int, int>;

// How many pairs of the wires {A, B} cross.
long long solve(std::vector<Wire>& wires) {
    return 0;
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        int n;
        std::cin >> n;
        std::vector<Wire> wires(n);
        for (auto& [a, b] : wires) std::cin >> a >> b;
        std::cout << "Case #" << number << ": " << solve(wires) << '\n';
    }
}
