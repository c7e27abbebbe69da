// My solution.

#include <iostream>
#include <string>
#include <vector>
using namespace std;

// For each i, the length of the prefix that s and s.substr(i) share.
vector<int> solve(const string& s) {
    return {};
}

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    string s, separator;
    cin >> s;
    for (int length : solve(s)) {
        cout << separator << length;
        separator = " ";
    }
    cout << '\n';
}
