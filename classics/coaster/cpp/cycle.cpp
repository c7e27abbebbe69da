// Ride until a front group comes again, and multiply (cycle detection).
//
// Idea:  the front group decides all that follows, so once one repeats, the
//        rides since its first time repeat for ever.
// Cost:  O(N^2) per case: at most N rides, of at most N groups.
// Range: R <= 10^8 and k <= 10^9. The total needs 64 bits.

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
    std::vector<long long> total{0};  // total[i] is the riders on the first i rides
    std::vector<int> first_ride(groups.size(), -1);
    int front = 0, done = 0;
    while (first_ride[front] == -1) {
        first_ride[front] = done++;
        auto [riders, next] = ride(front, seats, groups);
        total.push_back(total.back() + riders);
        front = next;
    }
    if (rides <= done) return total[rides];
    int start = first_ride[front], length = done - start;
    int laps = (rides - start) / length, rest = (rides - start) % length;
    return total[start + rest] + laps * (total[done] - total[start]);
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
