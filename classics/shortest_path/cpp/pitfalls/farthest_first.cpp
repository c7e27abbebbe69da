// Use priority_queue as it comes. Too slow.
//
// Mistake: it has the largest on top, unlike Python's heapq. The answers are still
//          right, but a vertex may be settled any number of times.
// Fails:   the test subtask3_bait_defeats_queues: each step nearer redoes the chain
// Cure:    std::greater, as in dijkstra.cpp.

#include <algorithm>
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
    std::priority_queue<Entry> heap;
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
