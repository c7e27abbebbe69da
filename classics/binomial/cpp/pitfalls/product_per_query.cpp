// Multiply out the fraction for each query. Too slow.
//
// Mistake: one query takes under a millisecond, but there are 50,000.
// Fails:   the test subtask2_long_products: k and n - k are both large
// Cure:    share the factorials, as in inverse_factorials.cpp.

#include <algorithm>
#include <iostream>

long long power(long long base, long long exponent, long long m) {
    long long result = 1;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2) result = result * base % m;
        base = base * base % m;
    }
    return result;
}

long long choose(int n, int k, int m) {
    if (k > n) return 0;
    long long above = 1, below = 1;
    for (int i = 0; i < std::min(k, n - k); i++) {
        above = above * (n - i) % m;
        below = below * (i + 1) % m;
    }
    return above * power(below, m - 2, m) % m;
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int t, m;
    std::cin >> t >> m;
    while (t--) {
        int n, k;
        std::cin >> n >> k;
        std::cout << choose(n, k, m) << '\n';
    }
}
