// Take the shorter of two arcs (modular arithmetic).
//
// Idea:  each axis is a ring, and two points cut a ring into two arcs.
//        Here % keeps the sign, so add n before taking the remainder.
// Cost:  O(1) per query.
// Range: n from 1 to 10^18.

#include <iostream>
#include <string>

// A space, a direction and a count; or nothing, if there is nowhere to go.
std::string leg(long long n, long long start, long long target, std::string ahead,
                std::string back) {
    if (start == target) return "";
    long long steps = (target - start + n) % n;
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
