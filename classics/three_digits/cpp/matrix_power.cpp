// Take the recurrence's steps in bulk (matrix exponentiation by squaring).
//
// Idea:  the answer is s(n) - 1, where s(n + 2) = 6 s(n + 1) - 4 s(n). One step
//        multiplies the pair s(n), s(n + 1) by a matrix, so n steps multiply it
//        by that matrix's n-th power.
// Cost:  O(log n).
// Range: any n from 1 that fits an int.

#include <array>
#include <cstdio>
#include <iostream>

using Matrix = std::array<std::array<int, 2>, 2>;

// A negative number has a negative remainder in C++, so -4 is written as 996.
const Matrix STEP = {{{0, 1}, {996, 6}}};

Matrix multiply(const Matrix& a, const Matrix& b) {
    Matrix product{};
    for (int i : {0, 1})
        for (int j : {0, 1}) product[i][j] = (a[i][0] * b[0][j] + a[i][1] * b[1][j]) % 1000;
    return product;
}

Matrix power(const Matrix& matrix, int n) {
    if (n == 0) return {{{1, 0}, {0, 1}}};
    Matrix half = power(matrix, n / 2);
    Matrix square = multiply(half, half);
    return n % 2 ? multiply(square, matrix) : square;
}

int solve(int n) {
    Matrix steps = power(STEP, n);
    int s = steps[0][0] * 2 + steps[0][1] * 6;  // s(0) is 2, and s(1) is 6
    return (s + 999) % 1000;
}

int main() {
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        int n;
        std::cin >> n;
        std::printf("Case #%d: %03d\n", number, solve(n));
    }
}
