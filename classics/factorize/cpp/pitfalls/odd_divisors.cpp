// Speed up trial division by skipping the even numbers. Too slow.
//
// Mistake: half of 10^9 divisions for each number is still far too many.
// Fails:   the test subtask3_two_large_primes: both factors are near 10^9
// Cure:    take about 30,000 steps instead, as in pollard_rho.cpp.

#include <iostream>
#include <vector>

std::vector<long long> factorize(long long n) {
    std::vector<long long> factors;
    for (long long divisor = 2; divisor * divisor <= n; divisor += divisor == 2 ? 1 : 2)
        for (; n % divisor == 0; n /= divisor) factors.push_back(divisor);
    if (n > 1) factors.push_back(n);
    return factors;
}

int main() {
    int q;
    std::cin >> q;
    while (q--) {
        long long n;
        std::cin >> n;
        auto factors = factorize(n);
        std::cout << factors.size();
        for (long long factor : factors) std::cout << ' ' << factor;
        std::cout << '\n';
    }
}
