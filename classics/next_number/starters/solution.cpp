// My solution.

#include <iostream>
#include <string>

// The smallest relative of n that is larger than n.
std::string solve(std::string n) {
    return n;
}

int main() {
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        std::string n;
        std::cin >> n;
        std::cout << "Case #" << number << ": " << solve(n) << '\n';
    }
}
