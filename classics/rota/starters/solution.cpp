// My solution.

#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Job {
    int start, end;
};

// A C or a J for each job, or IMPOSSIBLE.
string solve(vector<Job> jobs) {
    return "IMPOSSIBLE";
}

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    int t;
    cin >> t;
    for (int number = 1; number <= t; number++) {
        int n;
        cin >> n;
        vector<Job> jobs(n);
        for (Job& job : jobs) cin >> job.start >> job.end;
        cout << "Case #" << number << ": " << solve(jobs) << '\n';
    }
}
