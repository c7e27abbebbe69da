// Drop a perpendicular onto the centre's line (projection, by the dot product).
//
// Idea:  the centre is at (P + t V) / N, for the sums P and V of the positions
//        and velocities. It is nearest when (P + t V) . V = 0, or else at t = 0.
// Cost:  O(N) per case.
// Range: N <= 500. The products need 64 bits.

#include <cmath>
#include <iomanip>
#include <iostream>
#include <utility>
#include <vector>

struct Firefly {
    int x, y, z, vx, vy, vz;
};

std::pair<double, double> solve(const std::vector<Firefly>& swarm) {
    long long x = 0, y = 0, z = 0, vx = 0, vy = 0, vz = 0;
    for (const auto& f : swarm) {
        x += f.x, y += f.y, z += f.z;
        vx += f.vx, vy += f.vy, vz += f.vz;
    }
    long long approach = -(x * vx + y * vy + z * vz);
    long long speed_squared = vx * vx + vy * vy + vz * vz;
    double time = approach > 0 ? double(approach) / speed_squared : 0;
    return {std::hypot(x + time * vx, y + time * vy, z + time * vz) / swarm.size(), time};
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
