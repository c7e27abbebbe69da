// My solution.

#include <iostream>
#include <string>
#include <utility>
using namespace std;

// The column and the row where the rover stops.
pair<long long, long long> solve(string program) {
    return {1, 1};
}

int main() {
    int t;
    cin >> t;
    for (int number = 1; number <= t; number++) {
        string program;
        cin >> program;
        auto [column, row] = solve(program);
        cout << "Case #" << number << ": " << column << ' ' << row << '\n';
    }
}
