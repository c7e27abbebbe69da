// My solution.

#include <iostream>
using namespace std;

// How many positions with a1 <= A <= a2 and b1 <= B <= b2 the first player wins.
long long solve(long long a1, long long a2, long long b1, long long b2) {
    return 0;
}

int main() {
    int t;
    cin >> t;
    for (int number = 1; number <= t; number++) {
        long long a1, a2, b1, b2;
        cin >> a1 >> a2 >> b1 >> b2;
        cout << "Case #" << number << ": " << solve(a1, a2, b1, b2) << '\n';
    }
}
