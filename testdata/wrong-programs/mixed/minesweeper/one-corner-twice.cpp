// bug: Of the eight neighbours it tests the lower right one twice and the lower left one never.
#include<iostream>
using namespace std;
char c[105][105];
int main(){
	int n,m;
	cin>>n>>m;
	for(int i=1;i<=n;i++)
		for(int j=1;j<=m;j++)
			cin>>c[i][j];
	for(int i=1;i<=n;i++){
		for(int j=1;j<=m;j++){
			if(c[i][j]=='*'){
				cout<<'*';
				continue;
			}
			int s=0;
			if(c[i-1][j-1]=='*')s++;
			if(c[i-1][j]=='*')s++;
			if(c[i-1][j+1]=='*')s++;
			if(c[i][j-1]=='*')s++;
			if(c[i][j+1]=='*')s++;
			if(c[i+1][j+1]=='*')s++;
			if(c[i+1][j]=='*')s++;
			if(c[i+1][j+1]=='*')s++;
			cout<<s;
		}
		cout<<endl;
	}
	return 0;
}
