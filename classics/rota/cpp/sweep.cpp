// Give each job, as it starts, to whoever is free (sort and sweep).
//
// Idea:  it does not matter which free person is chosen. If neither is
//        free, three jobs are under way at once, and no rota can work.
// Cost:  O(N log N) per case, for the sort.
// Range: any N >= 1.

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
    int cleo_free_from = 0, jon_free_from = 0;
    for (int i : order) {
        if (cleo_free_from <= jobs[i].start) {
            rota[i] = 'C';
            cleo_free_from = jobs[i].end;
        } else if (jon_free_from <= jobs[i].start) {
            rota[i] = 'J';
            jon_free_from = jobs[i].end;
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
