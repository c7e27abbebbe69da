// Mark only the pieces on the current path. Too slow, even in C++.
//
// Mistake: a piece that is laid is searched again each time that it is reached.
// Fails:   the test subtask2_many_paths: each piece rests on the two before it.
// Cure:    visit each piece once, as in depth_first.py or kahn.cpp.

#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>

std::map<char, std::set<char>> rests_on;
bool begun[128];
std::string laid;

bool lay(char piece) {
    if (begun[int(piece)]) return false;
    begun[int(piece)] = true;
    for (char lower : rests_on[piece]) {
        if (!lay(lower)) return false;
    }
    begun[int(piece)] = false;
    if (laid.find(piece) == std::string::npos) laid += piece;
    return true;
}

std::string solve(const std::vector<std::string>& wall) {
    rests_on.clear();
    laid.clear();
    for (bool& mark : begun) mark = false;
    for (size_t r = 0; r < wall.size(); r++) {
        for (size_t c = 0; c < wall[r].size(); c++) {
            std::set<char>& supports = rests_on[wall[r][c]];
            if (r + 1 < wall.size() && wall[r + 1][c] != wall[r][c]) supports.insert(wall[r + 1][c]);
        }
    }
    for (const auto& entry : rests_on) {
        if (!lay(entry.first)) return "-1";
    }
    return laid;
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
