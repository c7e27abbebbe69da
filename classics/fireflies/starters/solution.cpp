// My solution.

#include <iomanip>
#include <iostream>
#include <utility>
#include <vector>

struct Firefly {
    int x, y, z, vx, vy, vz;
};

// The least distance, and its earliest time.
std::pair<double, double> solve(const std::vector<Firefly>& swarm) {
    return {0, 0};
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    std::cout << std::fixed << std::setprecision(8);
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        int n;
        std::cin >> n;
        std::vector<Firefly> swarm(n);
        for (auto& f : swarm) std::cin >> f.x >> f.y >> f.z >> f.vx >> f.vy >> f.vz;
        auto [distance, time] = solve(swarm);
        std::cout << "Case #" << number << ": " << distance << ' ' << time << '\n';
    }
}
