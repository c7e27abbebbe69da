// Test with Miller-Rabin, and split with Pollard's rho.
//
// Idea:  a walk x -> x*x + c repeats modulo a factor p after about sqrt(p) steps.
//        Two values that agree modulo p differ by a multiple of it, and gcd finds
//        that. A prime never splits, so test for one first.
// Cost:  about A^(1/4) steps for each number, each with a gcd.
// Range: A <= 10^18. A product needs the 128-bit type of GCC and Clang.

#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

long long times(long long a, long long b, long long n) { return __int128_t(a) * b % n; }

long long power(long long base, long long exponent, long long n) {
    long long result = 1;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2) result = times(result, base, n);
        base = times(base, base, n);
    }
    return result;
}

bool is_prime(long long n) {
    long long odd = n - 1;
    while (odd % 2 == 0) odd /= 2;
    for (int base : {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}) {
        if (n % base == 0) return n == base;
        bool passes = power(base, odd, n) == 1;
        for (long long exponent = odd; exponent < n - 1; exponent *= 2)
            if (power(base, exponent, n) == n - 1) passes = true;
        if (!passes) return false;
    }
    return true;
}

// A divisor of the composite n, other than 1 and n.
long long find_divisor(long long n, int c = 1) {
    if (n % 2 == 0) return 2;
    auto step = [&](long long x) { return (times(x, x, n) + c) % n; };
    long long slow = 2, fast = 2, divisor = 1;
    while (divisor == 1) {
        slow = step(slow);
        fast = step(step(fast));
        divisor = std::gcd(slow - fast, n);
    }
    return divisor < n ? divisor : find_divisor(n, c + 1);
}

std::vector<long long> factorize(long long n) {
    if (n == 1) return {};
    if (is_prime(n)) return {n};
    long long divisor = find_divisor(n);
    auto factors = factorize(divisor);
    for (long long factor : factorize(n / divisor)) factors.push_back(factor);
    std::sort(factors.begin(), factors.end());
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
