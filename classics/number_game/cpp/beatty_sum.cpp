// Sum the rounded multiples of the golden ratio by recursion (a Beatty sum).
//
// Idea:  a position wins when the larger number is over phi times the
//        smaller, so counting wins comes down to summing times_phi(i). The
//        j-th number that those values skip is times_phi(j) + j. So take
//        the sum of all numbers, less the skipped.
// Cost:  O(log N) per case, for numbers up to N.
// Range: N <= 10^7, where a double still gets the square root's whole part.

#include <algorithm>
#include <cmath>
#include <iostream>

// n times the golden ratio, (1 + sqrt 5) / 2, rounded down.
long long times_phi(long long n) {
    return (n + static_cast<long long>(std::sqrt(5 * n * n))) / 2;
}

long long triangle(long long n) {
    return n * (n + 1) / 2;
}

// times_phi(1) + ... + times_phi(n).
long long beatty_sum(long long n) {
    if (n == 0) return 0;
    long long last = times_phi(n), skipped = last - n;
    return triangle(last) - (beatty_sum(skipped) + triangle(skipped));
}

// How many positions from (1, 1) to (a, b) have B > A * phi.
long long wins_above(long long a, long long b) {
    long long n = std::min(a, times_phi(b) - b);  // past b / phi, an A has no such B
    return n * b - beatty_sum(n);
}

long long wins_up_to(long long a, long long b) {
    return wins_above(a, b) + wins_above(b, a);
}

long long solve(long long a1, long long a2, long long b1, long long b2) {
    long long a0 = a1 - 1, b0 = b1 - 1;
    return wins_up_to(a2, b2) - wins_up_to(a0, b2) - wins_up_to(a2, b0) + wins_up_to(a0, b0);
}

int main() {
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        long long a1, a2, b1, b2;
        std::cin >> a1 >> a2 >> b1 >> b2;
        std::cout << "Case #" << number << ": " << solve(a1, a2, b1, b2) << '\n';
    }
}
