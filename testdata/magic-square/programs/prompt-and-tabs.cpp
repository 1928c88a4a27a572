// verdict: wrong-answer
// diagnosis: Line 10: This prints `璇疯緭鍏:`
// warning: system
// fix: printf("%d ",
#include<stdio.h>
#include<stdlib.h>
int a[40][40];
int main(){
	int n;
	printf("请输入n:");
	scanf("%d",&n);
	int x=1,y=n/2+1; //第一行中间
	a[x][y]=1;
	for(int k=2;k<=n*n;k++){
		int nx=x-1,ny=y+1;
		if(nx<1)nx=n;
		if(ny>n)ny=1;
		if(a[nx][ny]){nx=x+1;ny=y;}
		x=nx;y=ny;a[x][y]=k;
	}
	for(int i=1;i<=n;i++){for(int j=1;j<=n;j++)printf("%d\t",a[i][j]);printf("\n");}
	system("pause");
	return 0;
}
