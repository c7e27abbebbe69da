// Turn the number into a position, and positions back into numbers (a closed form).
//
// Idea:  layer k is the hook of cells with max(row, column) = k. It holds
//        k*k+1 to (k+1)^2, with k*k+k+1 at its corner, on the diagonal.
//        Even layers run down, then left; odd layers right, then up.
// Cost:  O(1) per query.
// Range: N from 1 to 10^18.

#include <algorithm>
#include <cmath>
#include <iostream>
#include <string>
#include <utility>

// A double gives the root to within 1, and whole numbers then settle it.
long long isqrt(long long n) {
    long long root = std::sqrt(n);
    while (root * root > n) root--;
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
