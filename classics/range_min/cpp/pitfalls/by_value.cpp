// Pass the table by value. Too slow.
//
// Mistake: without the &, each question copies all N log N numbers.
// Fails:   the test subtask2_short_ranges: even the shortest pays for a copy
// Cure:    a const reference, as in sparse_table.cpp.

#include <algorithm>
#include <iostream>
#include <vector>

using Table = std::vector<std::vector<int>>;

// table[k][i] is the least of the 2^k values from index i.
Table build(const std::vector<int>& values) {
    int n = values.size();
    Table table = {values};
    for (int width = 1; 2 * width <= n; width *= 2) {
        std::vector<int> row(n - 2 * width + 1);
        for (int i = 0; i + 2 * width <= n; i++)
            row[i] = std::min(table.back()[i], table.back()[i + width]);
        table.push_back(row);
    }
    return table;
}

int least(Table table, int start, int stop) {
    int k = 31 - __builtin_clz(stop - start);  // the widest window that fits
    return std::min(table[k][start], table[k][stop - (1 << k)]);
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int n, q;
    std::cin >> n >> q;
    std::vector<int> values(n);
    for (int& value : values) std::cin >> value;
    Table table = build(values);
    while (q--) {
        int start, stop;
        std::cin >> start >> stop;
        std::cout << least(table, start, stop) << '\n';
    }
}
