// Trust a fast language with trial division. Too slow.
//
// Mistake: it makes over 600 million divisions, and a division is a slow step.
// Fails:   the test subtask2_largest: N is 5,000,000
// Cure:    let each prime visit its multiples, as in plain_sieve.cpp.

#include <iostream>

bool is_prime(int n) {
    for (int divisor = 2; divisor * divisor <= n; divisor++)
        if (n % divisor == 0) return false;
    return true;
}

int solve(int n) {
    int count = 0;
    for (int number = 2; number <= n; number++) count += is_prime(number);
    return count;
}

int main() {
    int n;
    std::cin >> n;
    std::cout << solve(n) << '\n';
}
