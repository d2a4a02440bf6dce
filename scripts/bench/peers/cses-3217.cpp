#include <iostream>

#include "bfs.h"

int main() {
    std::ios::sync_with_stdio(false);
    int n;
    std::cin >> n;
    for (const auto &row : bfs(n, 0, 0)) {
        for (int y = 0; y < n; y++) std::cout << row[y] << (y + 1 < n ? ' ' : '\n');
    }
}
