// Search from every leaf. Too slow, even in C++.
//
// Mistake: a longest path does end at leaves, but nearly every vertex may be one.
// Fails:   the test subtask2_many_leaves: a star.
// Cure:    one search finds the leaf to start from, as in two_sweeps.cpp.

#include <iostream>
#include <utility>
#include <vector>

using Tree = std::vector<std::vector<std::pair<int, int>>>;  // (neighbour, length) pairs

struct Path {
    long long length;  // too large for an int
    std::vector<int> vertices;
};

// A longest path from the start, with its far end first.
Path longest_from(const Tree& tree, int start) {
    std::vector<long long> distance(tree.size());
    std::vector<int> parent(tree.size(), -1), order{start};
    parent[start] = start;
    int farthest = start;
    for (size_t i = 0; i < order.size(); i++) {
        int vertex = order[i];
        if (distance[vertex] > distance[farthest]) farthest = vertex;
        for (auto [near, length] : tree[vertex]) {
            if (parent[near] != -1) continue;
            distance[near] = distance[vertex] + length;
            parent[near] = vertex;
            order.push_back(near);
        }
    }

    std::vector<int> path{farthest};
    while (path.back() != start) path.push_back(parent[path.back()]);
    return {distance[farthest], path};
}

Path solve(const Tree& tree) {
    Path best{0, {0}};
    for (int start = 0; start < int(tree.size()); start++) {
        if (tree[start].size() > 1) continue;
        Path path = longest_from(tree, start);
        if (path.length > best.length) best = path;
    }
    return best;
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int n;
    std::cin >> n;
    Tree tree(n);
    for (int i = 1; i < n; i++) {
        int a, b, c;
        std::cin >> a >> b >> c;
        tree[a].push_back({b, c});
        tree[b].push_back({a, c});
    }
    auto [length, path] = solve(tree);
    std::cout << length << ' ' << path.size() << '\n';
    for (int vertex : path) std::cout << vertex << (vertex == path.back() ? '\n' : ' ');
}
