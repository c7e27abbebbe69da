// My solution.

#include <iostream>
#include <string>

std::string solve(const std::string& query) {
    return query;
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    for (std::string query; std::getline(std::cin, query);) std::cout << solve(query) << '\n';
}
