// bug: The toys are numbered from 1, but a clockwise move wraps only below 0, so it can stop on position 0.
#include <bits/stdc++.h>
using namespace std;
const int N=1e5+10;
int f[N];
string name[N];
int main()
{
    int n,m;
    cin>>n>>m;
    for(int i=1;i<=n;i++) cin>>f[i]>>name[i];
    int now=1;
    for(int i=1;i<=m;i++)
    {
        int a,s;
        cin>>a>>s;
        if((f[now]==0&&a==0)||(f[now]==1&&a==1))
        {
            now-=s;
            if(now<0) now+=n;
        }
        else
        {
            now+=s;
            if(now>n) now-=n;
        }
    }
    cout<<name[now];
    return 0;
}
