// Count up through the layers until one holds N. Too slow.
//
// Mistake: that takes sqrt(N) steps for each query: a million at 10^12.
// Fails:   the test subtask2_far_layers_defeat_counting: 10,000 numbers near 10^12
// Cure:    start from std::sqrt, as in closed_form.cpp.

#include <algorithm>
#include <iostream>
#include <string>
#include <utility>

long long isqrt(long long n) {
    long long root = 0;
    while ((root + 1) * (root + 1) <= n) root++;
    return root;
}

long long corner(long long layer) {
    return layer * layer + layer + 1;
}

std::pair<long long, long long> position(long long n) {
    long long layer = isqrt(n - 1), past = n - corner(layer);
    long long row = layer + std::min(past, 0LL), column = layer - std::max(past, 0LL);
    if (layer % 2) std::swap(row, column);
    return {row, column};
}

std::string number(long long row, long long column) {
    if (row < 0 || column < 0) return "-";
    long long layer = std::max(row, column);
    long long past = layer % 2 ? column - row : row - column;
    return std::to_string(corner(layer) + past);
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    for (long long n; std::cin >> n;) {
        auto [row, column] = position(n);
        std::cout << number(row - 1, column) << ',' << number(row + 1, column) << ','
                  << number(row, column - 1) << ',' << number(row, column + 1) << '\n';
    }
}
