// Look through all of a person's jobs to see if they are free. Too slow.
//
// Mistake: only their last job can still be under way. Looking at the
//          others too takes 5 * 10^9 steps, which is too many for C++ too.
// Fails:   the test subtask3_no_overlaps_defeat_rescans: all go to Cleo
// Cure:    keep only the last end, as in sweep.cpp.

#include <algorithm>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

struct Job {
    int start, end;
};

std::string solve(const std::vector<Job>& jobs) {
    std::vector<int> order(jobs.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(),
              [&](int i, int j) { return jobs[i].start < jobs[j].start; });
    std::string rota(jobs.size(), ' ');
    std::vector<int> cleo_ends{0}, jon_ends{0};
    for (int i : order) {
        if (*std::max_element(cleo_ends.begin(), cleo_ends.end()) <= jobs[i].start) {
            rota[i] = 'C';
            cleo_ends.push_back(jobs[i].end);
        } else if (*std::max_element(jon_ends.begin(), jon_ends.end()) <= jobs[i].start) {
            rota[i] = 'J';
            jon_ends.push_back(jobs[i].end);
        } else {
            return "IMPOSSIBLE";
        }
    }
    return rota;
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        int n;
        std::cin >> n;
        std::vector<Job> jobs(n);
        for (Job& job : jobs) std::cin >> job.start >> job.end;
        std::cout << "Case #" << number << ": " << solve(jobs) << '\n';
    }
}
