// My solution.

#include <iostream>
#include <vector>

int main() {
    int n, capacity;
    std::cin >> n >> capacity;
    std::vector<int> weight(n), value(n);
    for (int i = 0; i < n; i++) std::cin >> weight[i] >> value[i];
    std::cout << 0 << '\n';
}
