// bug: The test for paper has no brackets round its or, so A wins against Spock with any other gesture.
#include<stdio.h>
int main()
{
	int n,na,nb,a[201],b[201];
	int i,p=0,q=0,x,y,s1=0,s2=0;
	scanf("%d%d%d",&n,&na,&nb);
	for(i=0;i<na;i++) scanf("%d",&a[i]);
	for(i=0;i<nb;i++) scanf("%d",&b[i]);
	for(i=0;i<n;i++)
	{
		x=a[p++];
		y=b[q++];
		if(p==na) p=0;
		if(q==nb) q=0;
		if(x==y) continue;
		if(x==0&&(y==2||y==3)) s1++;
		else if(x==1&&(y==0||y==3)) s1++;
		else if(x==2&&y==1||y==4) s1++;
		else if(x==3&&(y==2||y==4)) s1++;
		else if(x==4&&(y==0||y==1)) s1++;
		else s2++;
	}
	printf("%d %d\n",s1,s2);
	return 0;
}
