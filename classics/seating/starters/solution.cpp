// My solution.

#include <iostream>
#include <string>
#include <vector>

// The most students that can sit in the room.
int solve(const std::vector<std::string>& room) {
    return 0;
}

int main() {
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        int m, n;
        std::cin >> m >> n;
        std::vector<std::string> room(m);
        for (std::string& row : room) std::cin >> row;
        std::cout << "Case #" << number << ": " << solve(room) << '\n';
    }
}
