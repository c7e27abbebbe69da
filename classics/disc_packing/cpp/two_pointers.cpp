// Pair the largest file with the smallest, if they fit (two pointers).
//
// Idea:  if the smallest file does not fit beside the largest, none does.
//        If it does, it is as good a partner as any.
// Cost:  O(N log N) per case, for the sort.
// Range: any N >= 1.

#include <algorithm>
#include <iostream>
#include <vector>

int solve(int capacity, std::vector<int> files) {
    std::sort(files.begin(), files.end());
    int small = 0, large = files.size() - 1, discs = 0;
    while (small <= large) {
        int room = capacity - files[large];
        large--;
        if (small <= large && files[small] <= room) small++;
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
