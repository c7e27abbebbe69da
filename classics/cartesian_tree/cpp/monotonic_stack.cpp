// Add the values from left to right, keeping the tree's right edge (a monotonic stack).
//
// Idea:  the newest value belongs on the right edge, below all that are smaller.
//        The larger ones leave the edge for good, as its left subtree.
// Cost:  O(N): each index is pushed once and popped at most once.
// Range: any N >= 1.

#include <iostream>
#include <vector>

std::vector<int> solve(const std::vector<int>& values) {
    std::vector<int> parent(values.size());
    std::vector<int> stack;  // the root, its right child, and so on: their values increase
    for (int i = 0; i < int(values.size()); i++) {
        int popped = -1;
        while (!stack.empty() && values[stack.back()] > values[i]) {
            popped = stack.back();
            stack.pop_back();
        }
        if (popped != -1) parent[popped] = i;
        parent[i] = stack.empty() ? i : stack.back();
        stack.push_back(i);
    }
    return parent;
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int n;
    std::cin >> n;
    std::vector<int> values(n);
    for (int& value : values) std::cin >> value;
    std::vector<int> parent = solve(values);
    for (int i = 0; i < n; i++) std::cout << parent[i] << (i + 1 < n ? ' ' : '\n');
}
