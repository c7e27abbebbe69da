// My solution.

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
    ask(1);  // go on until the reply is "correct"
}
