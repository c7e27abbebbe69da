// Measure the arc by walking it, a cell at a time. Too slow.
//
// Mistake: that takes up to n steps for each axis of each query.
// Fails:   the test subtask2_half_way_defeats_stepping: walks of 500,000,000 cells each way
// Cure:    one subtraction and one remainder, as in modular.cpp.

#include <iostream>
#include <string>

// A space, a direction and a count; or nothing, if there is nowhere to go.
std::string leg(long long n, long long start, long long target, std::string ahead,
                std::string back) {
    if (start == target) return "";
    long long steps = 0;
    for (long long at = start; at != target; at = (at + 1) % n) steps++;
    if (n - steps < steps) return " " + back + " " + std::to_string(n - steps);
    return " " + ahead + " " + std::to_string(steps);
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    for (long long n, x1, y1, x2, y2; std::cin >> n >> x1 >> y1 >> x2 >> y2;) {
        std::string walk = leg(n, x1, x2, "East", "West") + leg(n, y1, y2, "North", "South");
        std::cout << (walk.empty() ? "-" : walk.substr(1)) << '\n';
    }
}
