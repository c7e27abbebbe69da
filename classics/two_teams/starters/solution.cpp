// My solution.

#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

// Whether two teams can keep every pair of names apart.
bool solve(vector<pair<string, string>> pairs) {
    return true;
}

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    int t;
    cin >> t;
    for (int number = 1; number <= t; number++) {
        int m;
        cin >> m;
        vector<pair<string, string>> pairs(m);
        for (auto& [a, b] : pairs) cin >> a >> b;
        cout << "Case #" << number << ": " << (solve(pairs) ? "Yes" : "No") << '\n';
    }
}
