// Scan down from the largest file for a partner that fits. Too slow.
//
// Mistake: when none fits, every scan reads all the files that are left.
// Fails:   the test subtask3_no_partners_defeat_scans: 5 * 10^9 steps
// Cure:    look only at the smallest, as in two_pointers.cpp.

#include <algorithm>
#include <iostream>
#include <vector>

int solve(int capacity, std::vector<int> files) {
    std::sort(files.begin(), files.end());
    std::vector<bool> packed(files.size());
    int discs = 0;
    for (int large = files.size() - 1; large >= 0; large--) {
        if (packed[large]) continue;
        int partner = large - 1;
        while (partner >= 0 && (packed[partner] || files[partner] + files[large] > capacity)) {
            partner--;
        }
        if (partner >= 0) packed[partner] = true;
        discs++;
    }
    return discs;
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int t;
    std::cin >> t;
    for (int number = 1; number <= t; number++) {
        int n, capacity;
        std::cin >> n >> capacity;
        std::vector<int> sizes(n);
        for (int& size : sizes) std::cin >> size;
        std::cout << "Case #" << number << ": " << solve(capacity, sizes) << '\n';
    }
}
