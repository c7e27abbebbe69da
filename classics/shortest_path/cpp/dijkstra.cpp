// Settle the vertices from the nearest to the farthest, with a heap (Dijkstra's algorithm).
//
// Idea:  no cost is negative, so no detour can bring the nearest unsettled vertex
//        any nearer. Its distance is final, and its edges need only one try.
// Cost:  O(N + M log M).
// Range: any N >= 2 and M >= 1, with no negative cost. A length needs 64 bits.

#include <algorithm>
#include <functional>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

struct Edge { int to, cost; };
using Entry = std::pair<long long, int>;  // a length, and the vertex that it reaches
const long long FAR = 1e18;               // longer than any path

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int n, m, s, t;
    std::cin >> n >> m >> s >> t;
    std::vector<std::vector<Edge>> leaving(n);
    while (m--) {
        int u, v, cost;
        std::cin >> u >> v >> cost;
        leaving[u].push_back({v, cost});
    }

    std::vector<long long> distance(n, FAR);
    distance[s] = 0;
    std::vector<int> previous(n, -1);
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;  // the least on top
    heap.push({0, s});
    while (!heap.empty()) {
        auto [length, u] = heap.top();
        heap.pop();
        if (length > distance[u]) continue;  // a shorter way to u was found after this one
        for (auto [v, cost] : leaving[u]) {
            if (length + cost < distance[v]) {
                distance[v] = length + cost;
                previous[v] = u;
                heap.push({distance[v], v});
            }
        }
    }

    if (distance[t] == FAR) {
        std::cout << "-1\n";
        return 0;
    }
    std::vector<int> path;  // without s
    for (int v = t; v != s; v = previous[v]) path.push_back(v);
    std::reverse(path.begin(), path.end());
    std::cout << distance[t] << ' ' << path.size() << '\n';
    for (int v : path) std::cout << previous[v] << ' ' << v << '\n';
}
