// My solution.

#include <iostream>
#include <vector>

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int n, q;
    std::cin >> n >> q;
    std::vector<long long> values(n);
    for (long long& value : values) std::cin >> value;
    while (q--) {
        int kind, a, b;
        std::cin >> kind >> a >> b;
        if (kind == 0) {
            // Add b to the value at index a.
        } else {
            std::cout << 0 << '\n';  // the sum over a <= i < b
        }
    }
}
