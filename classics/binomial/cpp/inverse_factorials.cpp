// Keep tables of the factorials and of the inverse factorials.
//
// Idea:  1 / (i - 1)! is i / i!. So invert only the largest factorial, by
//        Fermat's little theorem, and walk down. A query is then two products.
// Cost:  O(N + T + log m), where N is the largest n.
// Range: n <= 10^7. Two factors below 2^30 fit in 64 bits, and three do not.

#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>

long long power(long long base, long long exponent, long long m) {
    long long result = 1;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2) result = result * base % m;
        base = base * base % m;
    }
    return result;
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int t, m, top = 0;
    std::cin >> t >> m;
    std::vector<std::pair<int, int>> queries(t);
    for (auto& [n, k] : queries) {
        std::cin >> n >> k;
        top = std::max(top, n);
    }

    std::vector<long long> factorial(top + 1, 1), inverse(top + 1);
    for (int i = 1; i <= top; i++) factorial[i] = factorial[i - 1] * i % m;
    inverse[top] = power(factorial[top], m - 2, m);
    for (int i = top; i > 0; i--) inverse[i - 1] = inverse[i] * i % m;

    for (auto [n, k] : queries)
        std::cout << (k <= n ? factorial[n] * inverse[k] % m * inverse[n - k] % m : 0) << '\n';
}
