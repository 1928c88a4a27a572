// verdict: accepted
// warning: -std=gnu++98
#include <cstdio>
#include <iostream>
using namespace std;
int next[4]; void f(){next[0]=1;}
int a[50][50];
int main(){int n;scanf("%d",&n);int r=0,c=n/2;for(int k=1;k<=n*n;k++){a[r][c]=k;if(k%n==0)r++;else{r=(r+n-1)%n;c=(c+1)%n;}}for(int i=0;i<n;i++){for(int j=0;j<n;j++)printf("%d ",a[i][j]);printf("\n");}return 0;}
