// My solution.

#include <iostream>
#include <utility>

// The longer and the shorter run that the k-th person leaves.
std::pair<long long, long long> solve(long long n, long long k) {
    return {0, 0};
}

int main() {
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        long long n, k;
        std::cin >> n >> k;
        auto [longer, shorter] = solve(n, k);
        std::cout << "Case #" << number << ": " << longer << ' ' << shorter << '\n';
    }
}
