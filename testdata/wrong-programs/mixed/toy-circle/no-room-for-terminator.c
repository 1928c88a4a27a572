// bug: Each name has only 10 bytes, so a name of 10 letters runs on into the next.
#include <stdio.h>
int chao[100005];
char name[100005][10];
int main()
{
    int n,m,i,a,s,ans=0;
    scanf("%d %d",&n,&m);
    for(i=0;i<n;i++)
    {
        scanf("%d %s",&chao[i],name[i]);
    }
    for(i=0;i<m;i++)
    {
        scanf("%d %d",&a,&s);
        if(a==chao[ans])
            s=n-s;
        ans=(ans+s)%n;
    }
    printf("%s\n",name[ans]);
    return 0;
}
