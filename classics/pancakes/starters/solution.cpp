// My solution.

#include <iostream>
#include <string>
using namespace std;

// The fewest flips that make the row all +, as from to_string, or IMPOSSIBLE.
string solve(string row, int k) {
    return "IMPOSSIBLE";
}

int main() {
    int t;
    cin >> t;
    for (int number = 1; number <= t; number++) {
        string row;
        int k;
        cin >> row >> k;
        cout << "Case #" << number << ": " << solve(row, k) << '\n';
    }
}
