#include<iostream>
using namespace std;
int a[45][45],n,x,y;
int main()
{
	cin>>n;
	x=1;
	y=n/2;
	a[x][y]=1;
	for(int k=2;k<=n*n;k++)
	{
		if(x==1&&y!=n)
		{
			x=n;
			y++;
		}
		else if(y==n&&x!=1)
		{
			y=1;
			x--;
		}
		else if(x==1&&y==n) x++;
		else if(a[x-1][y+1]==0)
		{
			x--;
			y++;
		}
		else x++;
		a[x][y]=k;
	}
	for(int i=1;i<=n;i++)
	{
		for(int j=1;j<n;j++) cout<<a[i][j]<<" ";
		cout<<a[i][n]<<endl;
	}
	return 0;
}
