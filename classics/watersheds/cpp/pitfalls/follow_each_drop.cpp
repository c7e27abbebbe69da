// Follow the rain from every cell down to its sink. Too slow.
//
// Mistake: every drop walks the rest of the river again, which is O(N^2).
// Fails:   the test subtask2_river_from_start_defeats_following: 5 * 10^8 steps
// Cure:    visit each cell once, as in flood_fill.cpp.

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
    std::string letters(h * w, '.');
    char next_letter = 'a';
    for (int start = 0; start < h * w; start++) {
        int cell = start, lower;
        while ((lower = downhill(altitudes, h, w, cell)) != cell) cell = lower;
        if (letters[cell] == '.') letters[cell] = next_letter++;
        letters[start] = letters[cell];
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
