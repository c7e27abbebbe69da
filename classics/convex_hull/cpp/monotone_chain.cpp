// Sort the points, and build the lower and the upper half (Andrew's monotone chain).
//
// Idea:  from left to right, the lower half turns only left. So before adding a
//        point, pop each corner at which the chain would not turn left.
// Cost:  O(N log N) for the sort, and O(N) for the rest.
// Range: any N. Coordinates within 10^9 keep each product within 4 * 10^18.

#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>

using Point = std::pair<long long, long long>;

// Positive if the way from a through b to c turns left, and 0 if they are in line.
long long cross(Point a, Point b, Point c) {
    return (b.first - a.first) * (c.second - a.second) - (b.second - a.second) * (c.first - a.first);
}

std::vector<Point> half(const std::vector<Point>& points) {
    std::vector<Point> chain;
    for (Point point : points) {
        while (chain.size() >= 2 && cross(chain[chain.size() - 2], chain.back(), point) <= 0) {
            chain.pop_back();
        }
        chain.push_back(point);
    }
    chain.pop_back();  // its last point starts the other half
    return chain;
}

std::vector<Point> solve(std::vector<Point> points) {
    std::sort(points.begin(), points.end());
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (points.size() < 2) return points;
    std::vector<Point> corners = half(points);
    std::reverse(points.begin(), points.end());
    for (Point point : half(points)) corners.push_back(point);
    return corners;
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int t;
    std::cin >> t;
    while (t--) {
        int n;
        std::cin >> n;
        std::vector<Point> points(n);
        for (auto& [x, y] : points) std::cin >> x >> y;
        std::vector<Point> corners = solve(points);
        std::cout << corners.size() << '\n';
        for (auto [x, y] : corners) std::cout << x << ' ' << y << '\n';
    }
}
