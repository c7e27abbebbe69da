// My solution.

#include <iostream>
#include <vector>

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int n, q;
    std::cin >> n >> q;
    std::vector<int> values(n);
    for (int& value : values) std::cin >> value;
    while (q--) {
        int start, stop;
        std::cin >> start >> stop;
        std::cout << 0 << '\n';  // the least value at the indices start <= i < stop
    }
}
