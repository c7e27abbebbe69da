// My solution.

#include <iostream>
#include <vector>

int main() {
    int q;
    std::cin >> q;
    while (q--) {
        long long a;
        std::cin >> a;
        std::vector<long long> factors = {a};
        std::cout << factors.size();
        for (long long factor : factors) std::cout << ' ' << factor;
        std::cout << '\n';
    }
}
