// Find the start with a set, but search the pile for each flight. Too slow.
//
// Mistake: N searches through N tickets cost O(N^2).
// Fails:   the test subtask2_backwards_defeats_scans: 85,000 tickets
// Cure:    file the tickets in a map, as in hash_map.cpp.

#include <iostream>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

using Ticket = std::pair<std::string, std::string>;  // the source, and the destination

std::string city_after(const std::string& city, const std::vector<Ticket>& tickets) {
    for (const auto& [source, destination] : tickets)
        if (source == city) return destination;
    return "";
}

std::vector<std::string> solve(const std::vector<Ticket>& tickets) {
    std::unordered_set<std::string> destinations;
    for (const auto& [source, destination] : tickets) destinations.insert(destination);
    std::vector<std::string> route;
    for (const auto& [source, destination] : tickets)
        if (!destinations.count(source)) route.push_back(source);
    while (route.size() <= tickets.size()) route.push_back(city_after(route.back(), tickets));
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
