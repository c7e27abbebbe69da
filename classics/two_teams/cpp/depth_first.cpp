// Place one member, and follow what that forces (two-colouring, depth first).
//
// Idea:  a member's rivals all go to the other team. If one is already in
//        the same team, no split works. The members are numbered first, so
//        that the search can use vectors.
// Cost:  O(M) per case.
// Range: any M >= 1.

#include <iostream>
#include <string>
#include <unordered_map>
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
    std::unordered_map<std::string, int> numbers;
    auto number_of = [&](const std::string& name) {
        return numbers.emplace(name, numbers.size()).first->second;  // a known name keeps its own
    };
    std::vector<std::vector<int>> rivals(2 * pairs.size());
    for (const auto& [one, other] : pairs) {
        int a = number_of(one), b = number_of(other);
        rivals[a].push_back(b);
        rivals[b].push_back(a);
    }
    int members = numbers.size();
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
