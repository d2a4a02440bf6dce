#include <iostream>

#include "bfs.h"

int main() {
    int n, kx, ky, tx, ty;
    while (std::cin >> n >> kx >> ky >> tx >> ty) {
        std::cout << bfs(n, kx - 1, ky - 1)[tx - 1][ty - 1] << '\n';
    }
}
