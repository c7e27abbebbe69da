// Step straight to the next order of the digits (next permutation).
//
// Idea:  the standard library has the method: it finds the pivot, swaps it, and
//        reverses the tail. N stays a string, as 20 digits do not fit 64 bits.
// Cost:  O(D) per case, for D digits.
// Range: any N >= 1.

#include <algorithm>
#include <iostream>
#include <string>

std::string solve(const std::string& n) {
    std::string digits = "0" + n;  // with a 0 in front, there is always a pivot
    std::next_permutation(digits.begin(), digits.end());
    return digits[0] == '0' ? digits.substr(1) : digits;
}

int main() {
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        std::string n;
        std::cin >> n;
        std::cout << "Case #" << number << ": " << solve(n) << '\n';
    }
}
