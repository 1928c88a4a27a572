// bug: It fills a table as if every step went right or down, so it misses paths that turn up or left.
#include <bits/stdc++.h>
using namespace std;
int a[6][6];
bool ok[7][7];//能不能走到终点
int main()
{
	for(int i=0;i<5;i++)
	{
		for(int j=0;j<5;j++) cin>>a[i][j];
	}
	ok[4][4]=true;
	for(int i=4;i>=0;i--)
	{
		for(int j=4;j>=0;j--)
		{
			if(a[i][j]==0&&(ok[i+1][j]||ok[i][j+1])) ok[i][j]=true;
		}
	}
	int x=0,y=0;
	for(int k=0;k<9;k++)
	{
		printf("(%d, %d)\n",x,y);
		if(ok[x+1][y]) x++;
		else y++;
	}
	return 0;
}
