// Halve the range that holds the root (binary search on the answer).
//
// Idea:  keep low^K <= A < high^K. When the two are neighbours, low is the root.
//        Divide before each multiplication, to see an overflow coming.
// Cost:  O(T): 32 powers a query, each of at most 64 steps.
// Range: any T, with A < 2^64.

#include <cstdint>
#include <iostream>

// Whether root^k <= a, for a root of 1 or more.
bool fits(std::uint64_t root, int k, std::uint64_t a) {
    std::uint64_t power = 1;
    while (k--) {
        if (power > a / root) return false;
        power *= root;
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
