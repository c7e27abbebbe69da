// File each ticket under the city that it leaves (a hash map, and a hash set).
//
// Idea:  a set says at once whether any ticket lands at a city, which finds
//        the start. A map says at once where the ticket from a city goes.
// Cost:  O(N) per case, on average.
// Range: any N.

#include <iostream>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

using Ticket = std::pair<std::string, std::string>;  // the source, and the destination

std::vector<std::string> solve(const std::vector<Ticket>& tickets) {
    std::unordered_map<std::string, std::string> city_after;
    std::unordered_set<std::string> destinations;
    for (const auto& [source, destination] : tickets) {
        city_after[source] = destination;
        destinations.insert(destination);
    }
    std::vector<std::string> route;
    for (const auto& [source, destination] : tickets)
        if (!destinations.count(source)) route.push_back(source);
    while (route.size() <= tickets.size()) route.push_back(city_after.at(route.back()));
    return route;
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
        auto route = solve(tickets);
        std::cout << "Case #" << number << ":";
        for (size_t i = 1; i < route.size(); i++)
            std::cout << ' ' << route[i - 1] << '-' << route[i];
        std::cout << '\n';
    }
}
