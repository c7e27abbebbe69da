// Multiply first, and compare afterwards. Wrong.
//
// Mistake: a product past 2^64 wraps round, and may then look small.
// Fails:   the test subtask3_high_degrees: (2^31)^3 wraps round to 0
// Cure:    compare with a / root before multiplying, as in bisection.cpp.

#include <cstdint>
#include <iostream>

// Whether root^k <= a, for a root of 1 or more.
bool fits(std::uint64_t root, int k, std::uint64_t a) {
    std::uint64_t power = 1;
    while (k--) {
        power *= root;
        if (power > a) return false;
    }
    return true;
}

std::uint64_t solve(std::uint64_t a, int k) {
    if (k == 1) return a;  // a + 1 may not fit, and any other root is below 2^32
    std::uint64_t low = 0, high = 1ULL << 32;
    while (high - low > 1) {
        std::uint64_t middle = (low + high) / 2;
        if (fits(middle, k, a)) low = middle;
        else high = middle;
    }
    return low;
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
