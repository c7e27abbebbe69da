// Test each square with 2D prefix sums, and trust the compiler. Too slow.
//
// Mistake: one step for each square is still 2.2 billion steps.
// Fails:   the test subtask3_no_rocks: no square stops the loop early
// Cure:    count a cell's squares all at once, as in largest_square.cpp.

#include <algorithm>
#include <iostream>
#include <vector>

using Field = std::vector<std::vector<char>>;

long long solve(int rows, int columns, const Field& is_rock) {
    std::vector sums(rows + 1, std::vector<int>(columns + 1));
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++)
            sums[r + 1][c + 1] = sums[r][c + 1] + sums[r + 1][c] - sums[r][c] + is_rock[r][c];
    long long total = 0;
    for (int top = 0; top < rows; top++)
        for (int left = 0; left < columns; left++)
            for (int side = 1; side <= std::min(rows - top, columns - left); side++) {
                int bottom = top + side, right = left + side;
                if (sums[bottom][right] - sums[top][right] - sums[bottom][left] + sums[top][left] > 0)
                    break;
                total++;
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
