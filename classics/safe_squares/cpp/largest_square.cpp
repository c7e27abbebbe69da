// Find the largest square that ends at each cell (dynamic programming on a grid).
//
// Idea:  a free cell's largest square is one more than the least of those that
//        end above it, left of it and diagonally between. If its side is s,
//        exactly s free squares end there.
// Cost:  O(R * C).
// Range: any R and C. The total needs 64 bits.

#include <algorithm>
#include <iostream>
#include <vector>

using Field = std::vector<std::vector<char>>;

long long solve(int rows, int columns, const Field& is_rock) {
    long long total = 0;
    std::vector<int> above(columns + 1);  // column c is at index c + 1, after a border of 0
    for (int r = 0; r < rows; r++) {
        std::vector<int> sides(columns + 1);
        for (int c = 0; c < columns; c++) {
            if (!is_rock[r][c]) sides[c + 1] = 1 + std::min({above[c + 1], sides[c], above[c]});
            total += sides[c + 1];
        }
        above = sides;
    }
    return total;
}

int main() {
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        int rows, columns, k;
        std::cin >> rows >> columns >> k;
        Field is_rock(rows, std::vector<char>(columns));
        while (k--) {
            int r, c;
            std::cin >> r >> c;
            is_rock[r][c] = true;
        }
        std::cout << "Case #" << number << ": " << solve(rows, columns, is_rock) << '\n';
    }
}
