// My solution.

#include <iostream>
#include <string>

std::string ask(const std::string& question) {
    std::cout << question << std::endl;  // the judge cannot answer what is still in the buffer
    std::string reply;
    std::getline(std::cin >> std::ws, reply);
    return reply;
}

int main() {
    std::string opening;
    std::getline(std::cin, opening);
    std::string reply = ask("? " + opening);
    std::cout << "! " << reply << std::endl;
}
