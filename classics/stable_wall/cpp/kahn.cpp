// Lay any piece that waits for nothing (Kahn's topological sort).
//
// Idea:  count the pieces that each one rests on. Laying a piece takes one off
//        the count of each piece on top of it, and a count of 0 means ready.
// Cost:  O(R C).
// Range: any K.

#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>

std::string solve(const std::vector<std::string>& wall) {
    std::map<char, std::set<char>> on_top;
    std::map<char, int> waits_for;
    for (size_t r = 0; r < wall.size(); r++) {
        for (size_t c = 0; c < wall[r].size(); c++) {
            char upper = wall[r][c], lower = r + 1 < wall.size() ? wall[r + 1][c] : upper;
            waits_for.emplace(upper, 0);  // does nothing if the piece is known
            if (upper != lower && on_top[lower].insert(upper).second) waits_for[upper]++;
        }
    }

    std::string order, ready;
    for (auto [piece, count] : waits_for) {
        if (count == 0) ready += piece;
    }
    while (!ready.empty()) {
        char piece = ready.back();
        ready.pop_back();
        order += piece;
        for (char upper : on_top[piece]) {
            if (--waits_for[upper] == 0) ready += upper;
        }
    }
    return order.size() == waits_for.size() ? order : "-1";
}

int main() {
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        int r, c;
        std::cin >> r >> c;
        std::vector<std::string> wall(r);
        for (std::string& row : wall) std::cin >> row;
        std::cout << "Case #" << number << ": " << solve(wall) << '\n';
    }
}
