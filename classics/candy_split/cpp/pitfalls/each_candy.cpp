// Offer him each candy in turn, and work out the XOR of the rest. Too slow.
//
// Mistake: all N tests give the same result. When that is no, it makes them
//          all, at O(N) each.
// Fails:   the test subtask3_no_defeats_retrying: 100,000 candies, and no fair split
// Cure:    test once, as in xor_trick.cpp.

#include <algorithm>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

std::string solve(std::vector<int> values) {
    std::sort(values.begin(), values.end());
    for (size_t i = 0; i < values.size(); i++) {
        int rest = 0;
        for (size_t j = 0; j < values.size(); j++)
            if (j != i) rest ^= values[j];
        if (values[i] == rest)
            return std::to_string(std::accumulate(values.begin(), values.end(), 0LL) - values[i]);
    }
    return "NO";
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        int n;
        std::cin >> n;
        std::vector<int> values(n);
        for (int& value : values) std::cin >> value;
        std::cout << "Case #" << number << ": " << solve(values) << '\n';
    }
}
