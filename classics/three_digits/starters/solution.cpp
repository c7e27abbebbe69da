// My solution.

#include <iostream>
#include <string>

int main() {
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        int n;
        std::cin >> n;
        std::string answer = "000";
        std::cout << "Case #" << number << ": " << answer << '\n';
    }
}
