// My solution.

#include <iostream>
#include <string>
#include <utility>
#include <vector>

using Walk = std::vector<std::pair<std::string, long long>>;

// A shortest walk, such as {{"West", 2}, {"North", 1}}.
Walk solve(long long n, long long x1, long long y1, long long x2, long long y2) {
    return {};
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    for (long long n, x1, y1, x2, y2; std::cin >> n >> x1 >> y1 >> x2 >> y2;) {
        std::string line;
        for (auto [direction, count] : solve(n, x1, y1, x2, y2))
            line += " " + direction + " " + std::to_string(count);
        std::cout << (line.empty() ? "-" : line.substr(1)) << '\n';
    }
}
