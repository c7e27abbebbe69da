// Look up every ride in a table, and trust the compiler. Too slow.
//
// Mistake: 10^8 look-ups are quick, but there are 50 cases.
// Fails:   the test subtask3_never_back: 5 billion rides
// Cure:    count whole laps by multiplying, as in cycle.cpp.

#include <iostream>
#include <utility>
#include <vector>

// With this group at the front: how many ride, and which group is at the front next.
std::pair<int, int> ride(int front, int seats, const std::vector<int>& groups) {
    int n = groups.size(), riders = 0;
    for (int boarded = 0; boarded < n && riders + groups[front] <= seats; boarded++) {
        riders += groups[front];
        front = (front + 1) % n;
    }
    return {riders, front};
}

long long solve(int rides, int seats, const std::vector<int>& groups) {
    std::vector<std::pair<int, int>> table;
    for (int front = 0; front < int(groups.size()); front++)
        table.push_back(ride(front, seats, groups));
    long long total = 0;
    for (int front = 0; rides--; front = table[front].second) total += table[front].first;
    return total;
}

int main() {
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        int rides, seats, n;
        std::cin >> rides >> seats >> n;
        std::vector<int> groups(n);
        for (int& group : groups) std::cin >> group;
        std::cout << "Case #" << number << ": " << solve(rides, seats, groups) << '\n';
    }
}
