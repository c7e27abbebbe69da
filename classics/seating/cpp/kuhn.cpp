// Pair off seats that clash (bipartite matching, by Kuhn's augmenting paths).
//
// Idea:  every clash joins an even column to an odd one. In such a graph, the
//        fewest seats to leave empty equals the most pairs (König's theorem).
// Cost:  O(S^2) for S seats: a search for each, and each has at most 6 clashes.
// Range: M, N <= 80.

#include <iostream>
#include <string>
#include <vector>

std::vector<std::vector<int>> clashes;  // of each even seat; the seat (r, c) is r * n + c
std::vector<int> partner;               // of each odd seat, or -1
std::vector<bool> seen;

bool augment(int even) {
    for (int odd : clashes[even]) {
        if (seen[odd]) continue;
        seen[odd] = true;
        if (partner[odd] == -1 || augment(partner[odd])) {
            partner[odd] = even;
            return true;
        }
    }
    return false;
}

int solve(const std::vector<std::string>& room) {
    int m = room.size(), n = room[0].size(), seats = 0, pairs = 0;
    auto is_good = [&](int r, int c) {
        return 0 <= r && r < m && 0 <= c && c < n && room[r][c] == '.';
    };
    clashes.assign(m * n, {});
    partner.assign(m * n, -1);
    for (int r = 0; r < m; r++) {
        for (int c = 0; c < n; c++) {
            if (!is_good(r, c)) continue;
            seats++;
            if (c % 2 == 1) continue;
            for (int i : {r, r - 1, r + 1}) {
                for (int j : {c + 1, c - 1}) {
                    if (is_good(i, j)) clashes[r * n + c].push_back(i * n + j);
                }
            }
            seen.assign(m * n, false);
            pairs += augment(r * n + c);
        }
    }
    return seats - pairs;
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
