// Keep each group as a tree, and know it by its root (union-find, or disjoint set union).
//
// Idea:  a join hangs one root under the other. Two rules keep the trees flat.
//        Union by size: the smaller tree goes under the larger. Path halving: a
//        climb hangs every second vertex on its way under its grandparent.
// Cost:  O(N + Q alpha(N)), where alpha(N) <= 4 for any N that fits in memory.
// Range: any N, Q >= 1.

#include <iostream>
#include <numeric>
#include <utility>
#include <vector>

enum { JOIN, ASK };

int root(std::vector<int>& parent, int v) {
    while (parent[v] != v) {
        parent[v] = parent[parent[v]];
        v = parent[v];
    }
    return v;
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int n, q;
    std::cin >> n >> q;
    std::vector<int> parent(n), size(n, 1);
    std::iota(parent.begin(), parent.end(), 0);
    while (q--) {
        int kind, u, v;
        std::cin >> kind >> u >> v;
        int a = root(parent, u), b = root(parent, v);
        if (kind == ASK) {
            std::cout << (a == b) << '\n';
        } else if (a != b) {
            if (size[a] > size[b]) std::swap(a, b);
            parent[a] = b;
            size[b] += size[a];
        }
    }
}
