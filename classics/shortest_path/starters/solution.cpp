// My solution.

#include <iostream>
#include <vector>

struct Edge { int from, to, cost; };
struct Path { long long length; std::vector<int> vertices; };

// A shortest path, with its vertices from s to t. It has none if there is no path.
Path solve(int n, const std::vector<Edge>& edges, int s, int t) {
    return {};
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int n, m, s, t;
    std::cin >> n >> m >> s >> t;
    std::vector<Edge> edges(m);
    for (auto& [from, to, cost] : edges) std::cin >> from >> to >> cost;
    auto [length, path] = solve(n, edges, s, t);
    if (path.empty()) std::cout << "-1\n";
    else std::cout << length << ' ' << path.size() - 1 << '\n';
    for (size_t i = 1; i < path.size(); i++) std::cout << path[i - 1] << ' ' << path[i] << '\n';
}
