// bug: The recursive printing returns at the start cell without printing it.
#include<iostream>
#include<queue>
using namespace std;
struct node{
    int x,y;
};
int mp[5][5],vis[5][5];
node pre[5][5];
int dx[4]={1,-1,0,0};
int dy[4]={0,0,1,-1};
void print(int x,int y){
    if(x==0&&y==0){
        return;
    }
    print(pre[x][y].x,pre[x][y].y);
    cout<<"("<<x<<", "<<y<<")"<<endl;
}
int main(){
    for(int i=0;i<5;i++)
        for(int j=0;j<5;j++)
            cin>>mp[i][j];
    queue<node> q;
    q.push({0,0});
    vis[0][0]=1;
    while(!q.empty()){
        node t=q.front();
        q.pop();
        for(int i=0;i<4;i++){
            int nx=t.x+dx[i],ny=t.y+dy[i];
            if(nx<0||nx>4||ny<0||ny>4) continue;
            if(mp[nx][ny]||vis[nx][ny]) continue;
            vis[nx][ny]=1;
            pre[nx][ny]=t;
            q.push({nx,ny});
        }
    }
    print(4,4);
    return 0;
}
