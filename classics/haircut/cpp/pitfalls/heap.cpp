// Seat every customer from a heap, and trust the compiler. Too slow.
//
// Mistake: 100 cases of 10^9 customers are 10^11 steps.
// Fails:   the test subtask3_slow_barbers: a few barbers, and N near 10^9
// Cure:    search for the minute, as in bisection.cpp.

#include <functional>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

int solve(const std::vector<long long>& times, int n) {
    using Event = std::pair<long long, int>;
    std::priority_queue<Event, std::vector<Event>, std::greater<>> free;
    for (int barber = 0; barber < int(times.size()); barber++) free.push({0, barber});
    while (--n) {
        auto [minute, barber] = free.top();
        free.pop();
        free.push({minute + times[barber], barber});
    }
    return free.top().second + 1;
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        int b, n;
        std::cin >> b >> n;
        std::vector<long long> times(b);
        for (auto& time : times) std::cin >> time;
        std::cout << "Case #" << number << ": " << solve(times, n) << '\n';
    }
}
