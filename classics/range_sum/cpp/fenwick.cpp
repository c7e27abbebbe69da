// Keep a Fenwick tree: totals of blocks whose widths are powers of two.
//
// Idea:  tree[k] is the sum of the last k & -k of the first k values, where
//        k & -k is the lowest set bit of k. A prefix takes one block for each bit
//        of its length, and a value lies in at most one block of each width.
// Cost:  O((N + Q) log N).
// Range: any N, Q >= 1. The sums need 64 bits.

#include <iostream>
#include <vector>

enum { ADD, SUM };

void add(std::vector<long long>& tree, int index, int amount) {
    for (int k = index + 1; k < int(tree.size()); k += k & -k) tree[k] += amount;
}

long long prefix(const std::vector<long long>& tree, int k) {
    long long total = 0;
    for (; k; k -= k & -k) total += tree[k];
    return total;
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int n, q;
    std::cin >> n >> q;
    std::vector<long long> tree(n + 1);
    for (int i = 0; i < n; i++) {
        int value;
        std::cin >> value;
        add(tree, i, value);
    }
    while (q--) {
        int kind, a, b;
        std::cin >> kind >> a >> b;
        if (kind == ADD) add(tree, a, b);
        else std::cout << prefix(tree, b) - prefix(tree, a) << '\n';
    }
}
