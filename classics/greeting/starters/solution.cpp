// My solution.

#include <iostream>
#include <string>

int main() {
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        std::string line;
        std::getline(std::cin >> std::ws, line);
        std::string answer = "0000";
        std::cout << "Case #" << number << ": " << answer << '\n';
    }
}
