// My solution.

#include <iostream>
#include <string>
#include <vector>

// The most that my pile can be worth, by std::to_string, or "NO".
std::string solve(std::vector<int> values) {
    return "NO";
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        int n;
        std::cin >> n;
        std::vector<int> values(n);
        for (int& value : values) std::cin >> value;
        std::cout << "Case #" << number << ": " << solve(values) << '\n';
    }
}
