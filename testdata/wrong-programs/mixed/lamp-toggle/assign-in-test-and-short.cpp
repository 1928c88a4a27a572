// bug: The test of a lamp assigns instead of comparing, and each operation stops one lamp early.
#include<iostream>
using namespace std;
int light[2000010];
int n,t,maxx;
double a;
int main()
{
	cin>>n;
	for(int i=0;i<n;i++)
	{
		cin>>a>>t;
		for(int j=1;j<t;j++)
		{
			int x=a*j;
			if(light[x]=0) light[x]=1;
			else light[x]=0;
			if(x>maxx) maxx=x;
		}
	}
	for(int i=1;i<=maxx;i++)
	{
		if(light[i]==1) cout<<i<<endl;
	}
	return 0;
}
