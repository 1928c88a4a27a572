// bug: The depth-first search never unmarks a cell on the way back, so it keeps the first path it finds.
#include <stdio.h>
int maze[5][5],book[5][5];
int px[30],py[30],ansx[30],ansy[30];
int min=999;
void dfs(int x,int y,int step)
{
    int next[4][2]={{0,1},{1,0},{0,-1},{-1,0}};
    int k,tx,ty;
    px[step]=x;
    py[step]=y;
    if(x==4&&y==4)
    {
        if(step<min)
        {
            min=step;
            for(k=0;k<=step;k++)
            {
                ansx[k]=px[k];
                ansy[k]=py[k];
            }
        }
        return;
    }
    for(k=0;k<4;k++)
    {
        tx=x+next[k][0];
        ty=y+next[k][1];
        if(tx<0||ty<0||tx>4||ty>4)
            continue;
        if(maze[tx][ty]==0&&book[tx][ty]==0)
        {
            book[tx][ty]=1;
            dfs(tx,ty,step+1);
        }
    }
}
int main()
{
    int i,j;
    for(i=0;i<5;i++)
        for(j=0;j<5;j++)
            scanf("%d",&maze[i][j]);
    book[0][0]=1;
    dfs(0,0,0);
    for(i=0;i<=min;i++)
        printf("(%d, %d)\n",ansx[i],ansy[i]);
    return 0;
}
