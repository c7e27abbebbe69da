// Climb a step at a time until the two meet. Too slow, even in C++.
//
// Mistake: a pair may take nearly N steps, and each step waits for the last.
// Fails:   the test subtask2_long_arms: it takes over 4 * 10^9 steps.
// Cure:    climb in jumps, as in binary_lifting.cpp.

#include <iostream>
#include <vector>

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int n, q;
    std::cin >> n >> q;
    std::vector<int> parent(n);
    for (int v = 1; v < n; v++) std::cin >> parent[v];
    while (q--) {
        int u, v;
        std::cin >> u >> v;
        while (u != v) {
            if (u > v) u = parent[u];
            else v = parent[v];
        }
        std::cout << u << '\n';
    }
}
