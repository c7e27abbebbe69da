// My solution.

#include <iostream>

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int t, m;
    std::cin >> t >> m;
    while (t--) {
        int n, k;
        std::cin >> n >> k;
        std::cout << 0 << '\n';
    }
}
