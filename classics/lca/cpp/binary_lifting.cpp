// Climb in jumps of 1, 2, 4, 8, ... steps (binary lifting).
//
// Idea:  bring the two to one depth. Then, from the longest jump down, take each
//        jump that keeps them apart. They end just below the answer.
// Cost:  O(N log N) to prepare, and O(log N) a pair.
// Range: any N and Q.

#include <iostream>
#include <utility>
#include <vector>

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int n, q;
    std::cin >> n >> q;
    std::vector<int> parent(n), depth(n);  // the root is its own parent
    for (int v = 1; v < n; v++) {
        std::cin >> parent[v];
        depth[v] = depth[parent[v]] + 1;
    }

    std::vector<std::vector<int>> up{parent};  // up[k][v] is 2^k steps above v, or else the root
    for (int k = 1; (1 << k) < n; k++) {
        up.emplace_back(n);
        for (int v = 0; v < n; v++) up[k][v] = up[k - 1][up[k - 1][v]];
    }
    int levels = up.size();

    auto lca = [&](int u, int v) {
        if (depth[u] < depth[v]) std::swap(u, v);
        int gap = depth[u] - depth[v];
        for (int k = 0; k < levels; k++) {
            if (gap >> k & 1) u = up[k][u];
        }
        if (u == v) return u;
        for (int k = levels - 1; k >= 0; k--) {
            if (up[k][u] != up[k][v]) u = up[k][u], v = up[k][v];
        }
        return parent[u];
    };

    while (q--) {
        int u, v;
        std::cin >> u >> v;
        std::cout << lca(u, v) << '\n';
    }
}
