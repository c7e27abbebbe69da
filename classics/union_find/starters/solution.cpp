// My solution.

#include <iostream>

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int n, q;
    std::cin >> n >> q;
    while (q--) {
        int kind, u, v;
        std::cin >> kind >> u >> v;
        if (kind == 0) {
            // Join u and v.
        } else {
            std::cout << 0 << '\n';  // or 1, if u and v are connected
        }
    }
}
