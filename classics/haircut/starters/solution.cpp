// My solution.

#include <iostream>
#include <vector>

// The barber, counted from 1, who takes customer n.
int solve(const std::vector<long long>& times, int n) {
    return 0;
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        int b, n;
        std::cin >> b >> n;
        std::vector<long long> times(b);
        for (auto& time : times) std::cin >> time;
        std::cout << "Case #" << number << ": " << solve(times, n) << '\n';
    }
}
