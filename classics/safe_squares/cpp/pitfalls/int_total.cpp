// Add the squares up in an int. Wrong.
//
// Mistake: an empty field of 1,870 x 1,870 has 2,181,483,095 squares, and an
//          int ends at 2,147,483,647.
// Fails:   the test subtask3_no_rocks: the total overflows
// Cure:    use long long, as in largest_square.cpp.

#include <algorithm>
#include <iostream>
#include <vector>

using Field = std::vector<std::vector<char>>;

int solve(int rows, int columns, const Field& is_rock) {
    int total = 0;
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
