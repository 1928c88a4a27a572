// bug: One rule is tested with if instead of else if, so a move can be followed by a second move for the same number.
#include<iostream>
using namespace std;
int a[45][45];
int main()
{
	int n;
	cin>>n;
	int x=1,y=(n+1)/2;
	a[x][y]=1;
	for(int k=2;k<=n*n;k++)
	{
		if(x==1&&y!=n)
		{
			x=n;y++;
		}
		if(x!=1&&y==n)
		{
			x--;y=1;
		}
		else if(x==1&&y==n) x++;
		else
		{
			if(a[x-1][y+1]==0){x--;y++;}
			else x++;
		}
		a[x][y]=k;
	}
	for(int i=1;i<=n;i++)
	{
		for(int j=1;j<n;j++) cout<<a[i][j]<<" ";
		cout<<a[i][n]<<endl;
	}
	return 0;
}
