// My solution.

#include <iostream>
#include <utility>
#include <vector>

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int n;
    std::cin >> n;
    std::vector<std::vector<std::pair<int, int>>> tree(n);
    for (int i = 1; i < n; i++) {
        int a, b, c;
        std::cin >> a >> b >> c;
        tree[a].push_back({b, c});
        tree[b].push_back({a, c});
    }

    long long length = 0;
    std::vector<int> path{0};  // make this a longest path

    std::cout << length << ' ' << path.size() << '\n';
    for (int vertex : path) std::cout << vertex << ' ';
    std::cout << '\n';
}
