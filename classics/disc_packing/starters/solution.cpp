// My solution.

#include <iostream>
#include <vector>
using namespace std;

// The fewest discs that hold all the files.
int solve(int capacity, vector<int> sizes) {
    return 0;
}

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    int t;
    cin >> t;
    for (int number = 1; number <= t; number++) {
        int n, capacity;
        cin >> n >> capacity;
        vector<int> sizes(n);
        for (int& size : sizes) cin >> size;
        cout << "Case #" << number << ": " << solve(capacity, sizes) << '\n';
    }
}
