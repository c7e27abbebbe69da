// My solution.

#include <iostream>
#include <vector>

// How many riders the coaster carries in all.
long long solve(int rides, int seats, const std::vector<int>& groups) {
    return 0;
}

int main() {
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        int rides, seats, n;
        std::cin >> rides >> seats >> n;
        std::vector<int> groups(n);
        for (int& group : groups) std::cin >> group;
        std::cout << "Case #" << number << ": " << solve(rides, seats, groups) << '\n';
    }
}
