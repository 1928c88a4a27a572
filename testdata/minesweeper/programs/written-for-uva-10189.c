// verdict: wrong-answer
// diagnosis: UVa 10189
// fix: none
#include<stdio.h>
char g[105][105];
int main(){int n,m,t=0;while(scanf("%d%d",&n,&m)==2&&n){for(int i=0;i<n;i++)scanf("%s",g[i]);
if(t)puts("");printf("Field #%d:\n",++t);
for(int i=0;i<n;i++){for(int j=0;j<m;j++){if(g[i][j]=='*'){putchar('*');continue;}int c=0;
for(int x=i-1;x<=i+1;x++)for(int y=j-1;y<=j+1;y++)if(x>=0&&y>=0&&x<n&&y<m&&g[x][y]=='*')c++;printf("%d",c);}puts("");}}return 0;}
