// Warnsdorff's rule, with ties broken away from the centre.
#include <iostream>

#include "bfs.h"

int main() {
    std::ios::sync_with_stdio(false);
    int n;
    std::cin >> n;
    std::vector<std::vector<int>> visit(n, std::vector<int>(n, -1));
    auto is_free = [&](int x, int y) {
        return x >= 0 && x < n && y >= 0 && y < n && visit[x][y] == -1;
    };
    int x = 0, y = 0;
    visit[0][0] = 0;
    for (int step = 1; step < n * n; step++) {
        int best = -1, best_degree = 9, best_far = -1;
        for (int k = 0; k < 8; k++) {
            int nx = x + DX[k], ny = y + DY[k];
            if (!is_free(nx, ny)) continue;
            int degree = 0;
            for (int j = 0; j < 8; j++) degree += is_free(nx + DX[j], ny + DY[j]);
            int cx = 2 * nx - n + 1, cy = 2 * ny - n + 1, far = cx * cx + cy * cy;
            if (degree < best_degree || (degree == best_degree && far > best_far)) {
                best = k, best_degree = degree, best_far = far;
            }
        }
        if (best == -1) return 1;
        x += DX[best], y += DY[best];
        visit[x][y] = step;
    }
    for (const auto &row : visit) {
        for (int j = 0; j < n; j++) std::cout << row[j] << (j + 1 < n ? ' ' : '\n');
    }
}
