// bug: Each wrong try costs 20 minutes instead of m.
#include<iostream>
#include<cstdio>
#include<string>
#include<algorithm>
using namespace std;
struct stu{
	string name;
	int ac,time;
}s[1010];
bool cmp(stu a,stu b){
	if(a.ac!=b.ac) return a.ac>b.ac;
	if(a.time!=b.time) return a.time<b.time;
	return a.name<b.name;
}
int main(){
	int n,m,cnt=0;
	cin>>n>>m;
	while(cin>>s[cnt].name){
		for(int i=0;i<n;i++){
			string x;
			cin>>x;
			int t=0,k=0;
			sscanf(x.c_str(),"%d(%d)",&t,&k);
			if(t>0){
				s[cnt].ac++;
				s[cnt].time+=t+k*20;
			}
		}
		cnt++;
	}
	sort(s,s+cnt,cmp);
	for(int i=0;i<cnt;i++)
		printf("%-10s %2d %4d\n",s[i].name.c_str(),s[i].ac,s[i].time);
	return 0;
}
