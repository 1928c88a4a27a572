#include <iostream>
using namespace std;
int main() {
    int ax, ay, bx, by, cx, cy, dx, dy;
    cin >> ax >> ay >> bx >> by;
    cin >> cx >> cy >> dx >> dy;
    int area = (bx - ax) * (by - ay) + (dx - cx) * (dy - cy);
    int both = (min(bx, dx) - max(ax, cx)) * (min(by, dy) - max(ay, cy));
    if (both > 0) area -= both;
    cout << area << endl;
    return 0;
}
