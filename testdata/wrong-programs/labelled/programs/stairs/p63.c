#include<stdio.h>
int main()
{
    int t,n,i;
    long long a,b,c,d;
    scanf("%d",&t);
    while(t--)
    {
        scanf("%d",&n);
        a=0;
        b=0;
        c=1;
        for(i=1;i<=n;i++)
        {
            d=(a+b+c)%1000000007;
            b=c;
            a=b;
            c=d;
        }
        printf("%lld\n",c);
    }
    return 0;
}
