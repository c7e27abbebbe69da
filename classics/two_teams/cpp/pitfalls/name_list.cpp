// Number the members by their places in a list of names. Too slow.
//
// Mistake: std::find reads the list from its start, as Python's `index` does.
// Fails:   the test subtask3_lone_pairs_defeat_scans: 10^10 comparisons
// Cure:    look the names up in a map, as in depth_first.cpp.

#include <algorithm>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

const int NO_TEAM = -1;

// Give a team to everyone whom the first one's team forces. False if two rivals meet.
bool place(int first, const std::vector<std::vector<int>>& rivals, std::vector<int>& team) {
    std::vector<int> to_visit{first};
    while (!to_visit.empty()) {
        int member = to_visit.back();
        to_visit.pop_back();
        for (int rival : rivals[member]) {
            if (team[rival] == NO_TEAM) {
                team[rival] = 1 - team[member];
                to_visit.push_back(rival);
            } else if (team[rival] == team[member]) {
                return false;
            }
        }
    }
    return true;
}

bool solve(const std::vector<std::pair<std::string, std::string>>& pairs) {
    std::vector<std::string> names;
    auto number_of = [&](const std::string& name) {
        int number = std::find(names.begin(), names.end(), name) - names.begin();
        if (number == int(names.size())) names.push_back(name);
        return number;
    };
    std::vector<std::vector<int>> rivals(2 * pairs.size());
    for (const auto& [one, other] : pairs) {
        int a = number_of(one), b = number_of(other);
        rivals[a].push_back(b);
        rivals[b].push_back(a);
    }
    int members = names.size();
    std::vector<int> team(members, NO_TEAM);
    for (int first = 0; first < members; first++) {
        if (team[first] == NO_TEAM) {
            team[first] = 0;
            if (!place(first, rivals, team)) return false;
        }
    }
    return true;
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        int m;
        std::cin >> m;
        std::vector<std::pair<std::string, std::string>> pairs(m);
        for (auto& [a, b] : pairs) std::cin >> a >> b;
        std::cout << "Case #" << number << ": " << (solve(pairs) ? "Yes" : "No") << '\n';
    }
}
