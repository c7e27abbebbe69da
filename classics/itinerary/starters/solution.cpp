// My solution.

#include <iostream>
#include <string>
#include <utility>
#include <vector>

using Ticket = std::pair<std::string, std::string>;  // the source, and the destination

// The tickets, in the order of the trip.
std::vector<Ticket> solve(std::vector<Ticket> tickets) {
    return tickets;
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        int n;
        std::cin >> n;
        std::vector<Ticket> tickets(n);
        for (auto& [source, destination] : tickets) std::cin >> source >> destination;
        std::cout << "Case #" << number << ":";
        for (const auto& [source, destination] : solve(tickets))
            std::cout << ' ' << source << '-' << destination;
        std::cout << '\n';
    }
}
