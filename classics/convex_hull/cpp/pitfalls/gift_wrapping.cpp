// From each corner, look at every point for the next. Too slow, even in C++.
//
// Mistake: random points have few corners, but every point may be one.
// Fails:   the test subtask3_all_corners: it takes 2.5 * 10^9 cross products.
// Cure:    sort once, as in monotone_chain.cpp.

#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>

using Point = std::pair<long long, long long>;

long long cross(Point a, Point b, Point c) {
    return (b.first - a.first) * (c.second - a.second) - (b.second - a.second) * (c.first - a.first);
}

std::vector<Point> solve(const std::vector<Point>& points) {
    if (points.empty()) return {};
    std::vector<Point> corners{*std::min_element(points.begin(), points.end())};
    while (true) {
        Point corner = corners.back(), best = corner;
        for (Point point : points) {
            long long turn = cross(corner, best, point);
            if (turn > 0) continue;
            if (turn < 0 || (std::min(corner, point) <= best && best <= std::max(corner, point))) {
                best = point;
            }
        }
        if (best == corners[0]) return corners;
        corners.push_back(best);
    }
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
