// Climb to a root without shortening the path. Too slow, in C++ as well.
//
// Mistake: a group can become one long chain, which every edge climbs anew.
// Fails:   the test subtask3_stars_make_tall_trees: each edge sinks the centre deeper
// Cure:    halve the path on the way up, as in kruskal.cpp.

#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

struct Edge { int a, b, cost; };

std::vector<int> solve(int n, const std::vector<Edge>& edges) {
    std::vector<int> parent(n), order(edges.size()), chosen;
    std::iota(parent.begin(), parent.end(), 0);
    auto root = [&](int v) {
        while (parent[v] != v) {
            v = parent[v];
        }
        return v;
    };

    std::iota(order.begin(), order.end(), 0);
    auto is_cheaper = [&](int i, int j) { return edges[i].cost < edges[j].cost; };
    std::sort(order.begin(), order.end(), is_cheaper);
    for (int i : order) {
        int a = root(edges[i].a), b = root(edges[i].b);
        if (a != b) {
            parent[a] = b;
            chosen.push_back(i);
        }
    }
    return chosen;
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
