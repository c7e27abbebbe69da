// Cross out the multiples of each prime (the sieve of Eratosthenes).
//
// Idea:  a number that no smaller prime has crossed out is prime. It starts at
//        p*p, because a smaller prime has crossed out its smaller multiples.
// Cost:  O(N log log N): nearly linear.
// Range: N <= 10^8. p stops at the root, so p * p fits an int.

#include <algorithm>
#include <iostream>
#include <vector>

int solve(int n) {
    std::vector<char> is_prime(n + 1, true);
    is_prime[0] = is_prime[1] = false;
    for (int p = 2; p * p <= n; p++)
        if (is_prime[p])
            for (int multiple = p * p; multiple <= n; multiple += p) is_prime[multiple] = false;
    return std::count(is_prime.begin(), is_prime.end(), true);
}

int main() {
    int n;
    std::cin >> n;
    std::cout << solve(n) << '\n';
}
