// My solution.

#include <cstdint>
#include <iostream>

// The k-th root of a, rounded down.
std::uint64_t solve(std::uint64_t a, int k) {
    return 0;
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int t;
    std::cin >> t;
    while (t--) {
        std::uint64_t a;
        int k;
        std::cin >> a >> k;
        std::cout << solve(a, k) << '\n';
    }
}
