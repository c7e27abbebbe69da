// Try a vertex's edges each time that it leaves the heap. Too slow, in C++ as well.
//
// Mistake: a vertex enters the heap once for each improvement. The old entries
//          can better nothing, but each still goes through all of its edges.
// Fails:   the test subtask3_hub_repeats_stale_entries: 50,000 entries, 50,000 edges
// Cure:    skip an entry that is out of date, as in dijkstra.cpp.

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
