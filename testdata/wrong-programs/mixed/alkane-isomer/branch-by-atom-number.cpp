// bug: It tells the two methylpentanes apart by the number of the branching atom, though the numbering means nothing.
#include<cstdio>
int main()
{
    int T;
    scanf("%d",&T);
    while(T--)
    {
        int d[7]={0};
        for(int i=1;i<=5;i++)
        {
            int a,b;
            scanf("%d%d",&a,&b);
            d[a]++;d[b]++;
        }
        int c3=0,c4=0,pos=0;
        for(int i=1;i<=6;i++)
        {
            if(d[i]==3){c3++;pos=i;}
            if(d[i]==4)c4++;
        }
        if(c4==1)printf("2,2-dimethylbutane\n");
        else if(c3==2)printf("2,3-dimethylbutane\n");
        else if(c3==0)printf("n-hexane\n");
        else if(pos==3)printf("3-methylpentane\n");
        else printf("2-methylpentane\n");
    }
    return 0;
}
