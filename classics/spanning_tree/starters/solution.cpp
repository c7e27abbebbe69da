// My solution.

#include <iostream>
#include <vector>

struct Edge { int a, b, cost; };

// The numbers of the edges that you choose.
std::vector<int> solve(int n, const std::vector<Edge>& edges) {
    return {};
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int n, m;
    std::cin >> n >> m;
    std::vector<Edge> edges(m);
    for (auto& [a, b, cost] : edges) std::cin >> a >> b >> cost;
    std::vector<int> chosen = solve(n, edges);
    long long total = 0;
    for (int i : chosen) total += edges[i].cost;
    std::cout << total << '\n';
    for (int i : chosen) std::cout << i << ' ';
    std::cout << '\n';
}
