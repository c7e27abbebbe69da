// Do nothing to keep the trees flat. Too slow, in C++ as well.
//
// Mistake: a tree can become one long chain, which every query climbs anew.
// Fails:   the test subtask2_stars_make_tall_trees: each join sinks the centre deeper
// Cure:    union by size or path halving; forest.cpp has both.

#include <iostream>
#include <numeric>
#include <vector>

enum { JOIN, ASK };

int root(std::vector<int>& parent, int v) {
    while (parent[v] != v) v = parent[v];
    return v;
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int n, q;
    std::cin >> n >> q;
    std::vector<int> parent(n);
    std::iota(parent.begin(), parent.end(), 0);
    while (q--) {
        int kind, u, v;
        std::cin >> kind >> u >> v;
        int a = root(parent, u), b = root(parent, v);
        if (kind == ASK) {
            std::cout << (a == b) << '\n';
        } else if (a != b) {
            parent[a] = b;
        }
    }
}
