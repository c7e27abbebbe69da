// My solution.

#include <iostream>
#include <vector>

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int n, q;
    std::cin >> n >> q;
    std::vector<int> parent(n);  // the root is its own parent
    for (int v = 1; v < n; v++) std::cin >> parent[v];
    while (q--) {
        int u, v;
        std::cin >> u >> v;
        int answer = 0;  // make this their lowest common ancestor
        std::cout << answer << '\n';
    }
}
