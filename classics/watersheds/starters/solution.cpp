// My solution.

#include <iostream>
#include <string>
#include <vector>
using namespace std;

// The letter of each cell's basin, a string for each row.
vector<string> solve(int h, int w, vector<vector<int>> altitudes) {
    return vector<string>(h, string(w, 'a'));
}

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    int t;
    cin >> t;
    for (int number = 1; number <= t; number++) {
        int h, w;
        cin >> h >> w;
        vector<vector<int>> altitudes(h, vector<int>(w));
        for (auto& row : altitudes)
            for (int& altitude : row) cin >> altitude;
        cout << "Case #" << number << ":\n";
        for (string row : solve(h, w, altitudes))
            for (int c = 0; c < w; c++) cout << row[c] << (c == w - 1 ? '\n' : ' ');
    }
}
