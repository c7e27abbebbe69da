// Find the minute at which customer N sits down (binary search on the answer).
//
// Idea:  it is easy to count who has sat down by a given minute, and the count
//        never falls. Find the first minute at which it reaches N, and deal
//        out the barbers who are free just then.
// Cost:  O(B log(N * M)) per case, for a shortest time of M.
// Range: N <= 10^9. No barber seats more than N + 1 by high, so the count fits.

#include <algorithm>
#include <iostream>
#include <vector>

// How many have sat down, up to and including this minute.
long long seated(const std::vector<long long>& times, long long minute) {
    if (minute < 0) return 0;  // C++ rounds -1 / time towards 0, not down
    long long count = 0;
    for (long long time : times) count += minute / time + 1;
    return count;
}

int solve(const std::vector<long long>& times, int n) {
    long long low = -1, high = n * *std::min_element(times.begin(), times.end());
    while (high - low > 1) {
        long long middle = (low + high) / 2;
        if (seated(times, middle) < n) low = middle;
        else high = middle;
    }
    std::vector<int> free;
    for (int barber = 1; barber <= int(times.size()); barber++)
        if (high % times[barber - 1] == 0) free.push_back(barber);
    return free[n - seated(times, low) - 1];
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
