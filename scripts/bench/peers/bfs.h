// The textbook search: a queue of pairs over a vector of vectors.
#include <queue>
#include <utility>
#include <vector>

const int DX[8] = {2, 1, -1, -2, -2, -1, 1, 2};
const int DY[8] = {1, 2, 2, 1, -1, -2, -2, -1};

inline std::vector<std::vector<int>> bfs(int n, int sx, int sy) {
    std::vector<std::vector<int>> dist(n, std::vector<int>(n, -1));
    std::queue<std::pair<int, int>> queue;
    dist[sx][sy] = 0;
    queue.push({sx, sy});
    while (!queue.empty()) {
        auto [x, y] = queue.front();
        queue.pop();
        for (int k = 0; k < 8; k++) {
            int nx = x + DX[k], ny = y + DY[k];
            if (nx >= 0 && nx < n && ny >= 0 && ny < n && dist[nx][ny] == -1) {
                dist[nx][ny] = dist[x][y] + 1;
                queue.push({nx, ny});
            }
        }
    }
    return dist;
}
