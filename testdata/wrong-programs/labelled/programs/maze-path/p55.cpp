#include <iostream>
#include <queue>
using namespace std;
struct Node {
    int x, y;
};
int mp[5][5];
bool vis[5][5];
Node pre[5][5];
int dir[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {-1, 0}};
void print(int x, int y) {
    if (x != 0 || y != 0)
        print(pre[x][y].x, pre[x][y].y);
    cout << "(" << x << ", " << y << ")" << endl;
}
int main() {
    for (int i = 0; i < 5; i++)
        for (int j = 0; j < 5; j++)
            cin >> mp[i][j];
    queue<Node> q;
    q.push({0, 0});
    vis[0][0] = true;
    while (!q.empty()) {
        Node now = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nx = now.x + dir[d][0];
            int ny = now.y + dir[d][1];
            if (nx < 0 || ny < 0 || nx > 4 || ny > 4)
                continue;
            if (mp[nx][ny] == 1 || vis[nx][ny])
                continue;
            vis[nx][ny] = true;
            pre[nx][ny] = now;
            q.push({nx, ny});
        }
    }
    print(4, 4);
    return 0;
}
