// Spread each letter through its basin, up and down the streams (flood fill).
//
// Idea:  link each cell with the one that its rain goes to, in both
//        directions. A basin is all that the links reach from one of its
//        cells. The cells are numbered in reading order: row * w + column.
// Cost:  O(N) per case, for N cells.
// Range: any N >= 1.

#include <iostream>
#include <string>
#include <vector>

// Where the cell's rain goes next. In a sink, it stays.
int downhill(const std::vector<int>& altitudes, int h, int w, int cell) {
    int row = cell / w, column = cell % w, best = cell;
    if (row > 0 && altitudes[cell - w] < altitudes[best]) best = cell - w;
    if (column > 0 && altitudes[cell - 1] < altitudes[best]) best = cell - 1;
    if (column < w - 1 && altitudes[cell + 1] < altitudes[best]) best = cell + 1;
    if (row < h - 1 && altitudes[cell + w] < altitudes[best]) best = cell + w;
    return best;
}

std::string solve(const std::vector<int>& altitudes, int h, int w) {
    std::vector<std::vector<int>> links(h * w);
    for (int cell = 0; cell < h * w; cell++) {
        int lower = downhill(altitudes, h, w, cell);
        links[cell].push_back(lower);
        links[lower].push_back(cell);
    }
    std::string letters(h * w, '.');
    char next_letter = 'a';
    for (int start = 0; start < h * w; start++) {
        if (letters[start] != '.') continue;
        letters[start] = next_letter++;
        std::vector<int> to_visit{start};
        while (!to_visit.empty()) {
            int cell = to_visit.back();
            to_visit.pop_back();
            for (int other : links[cell]) {
                if (letters[other] == '.') {
                    letters[other] = letters[start];
                    to_visit.push_back(other);
                }
            }
        }
    }
    return letters;
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        int h, w;
        std::cin >> h >> w;
        std::vector<int> altitudes(h * w);
        for (int& altitude : altitudes) std::cin >> altitude;
        std::string letters = solve(altitudes, h, w);
        std::cout << "Case #" << number << ":\n";
        for (int cell = 0; cell < h * w; cell++) {
            std::cout << letters[cell] << (cell % w == w - 1 ? '\n' : ' ');
        }
    }
}
