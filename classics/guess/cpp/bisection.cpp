// Guess the middle of what is left (binary search).
//
// Idea:  the number lies from low to high. A wrong guess in the middle
//        rules out itself and one side, so at most half remains.
// Cost:  O(log N) guesses among N numbers: 10 are enough for 1,023.
// Range: the numbers 1 to 1000.

#include <iostream>
#include <string>

// Where the number lies: "lower", "higher" or "correct".
std::string ask(int guess) {
    std::cout << guess << std::endl;  // endl flushes
    std::string reply;
    std::cin >> reply;
    return reply;
}

int main() {
    int low = 1, high = 1000;
    while (low <= high) {
        int middle = (low + high) / 2;
        std::string reply = ask(middle);
        if (reply == "correct") break;
        if (reply == "higher") low = middle + 1;
        else high = middle - 1;
    }
}
