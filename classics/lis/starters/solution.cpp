// My solution.

#include <iostream>
#include <vector>

// The indices of a longest strictly increasing subsequence, in order.
std::vector<int> solve(const std::vector<int>& values) {
    return {};
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int n;
    std::cin >> n;
    std::vector<int> values(n);
    for (int& value : values) std::cin >> value;
    std::vector<int> indices = solve(values);
    std::cout << indices.size() << '\n';
    for (int i : indices) std::cout << i << ' ';
    std::cout << '\n';
}
