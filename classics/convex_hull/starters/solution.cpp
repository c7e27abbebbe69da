// My solution.

#include <iostream>
#include <utility>
#include <vector>

using Point = std::pair<long long, long long>;

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int t;
    std::cin >> t;
    while (t--) {
        int n;
        std::cin >> n;
        std::vector<Point> points(n);
        for (auto& [x, y] : points) std::cin >> x >> y;

        std::vector<Point> corners = points;  // keep only the corners, counterclockwise

        std::cout << corners.size() << '\n';
        for (auto [x, y] : corners) std::cout << x << ' ' << y << '\n';
    }
}
