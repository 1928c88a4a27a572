#include<iostream>
using namespace std;
int n,m,g[110][110];
int main(){
    cin>>n>>m;
    for(int i=1;i<=n;i++){
        for(int j=1;j<=m;j++){
            cin>>g[i][j];
        }
    }
    int x=1,y=1;
    int cost=g[1][1];
    while(x<n||y<m){
        if(x==n) y++;
        else if(y==m) x++;
        else if(g[x+1][y]<g[x][y+1]) x++;
        else y++;
        cost+=g[x][y];
    }
    cout<<cost<<endl;
    return 0;
}
