// My solution.

#include <iostream>
#include <vector>

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int n;
    std::cin >> n;
    std::vector<int> values(n);
    for (int& value : values) std::cin >> value;

    std::vector<int> parent(n);  // make parent[i] the index of the parent of values[i]

    for (int i = 0; i < n; i++) std::cout << parent[i] << (i + 1 < n ? ' ' : '\n');
}
