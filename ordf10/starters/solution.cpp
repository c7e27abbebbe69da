// My solution.

#include <array>
#include <iostream>

// The neighbours of n: up, down, left, right. 0 is off the grid.
std::array<long long, 4> solve(long long n) {
    return {0, 0, 0, 0};
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    for (long long n; std::cin >> n;) {
        auto around = solve(n);
        for (int i = 0; i < 4; i++) {
            if (around[i]) std::cout << around[i];
            else std::cout << '-';
            std::cout << (i < 3 ? ',' : '\n');
        }
    }
}
