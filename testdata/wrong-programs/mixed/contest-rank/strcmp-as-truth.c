// bug: The bubble sort swaps tied contestants whenever strcmp is not zero, instead of when it is positive.
#include<stdio.h>
#include<string.h>
#include<stdlib.h>
struct student
{
    char name[20];
    int solve;
    int fen;
}a[1005],temp;
int main()
{
    int n,m,i,j,k=0;
    char s[30],*p;
    scanf("%d%d",&n,&m);
    while(scanf("%s",a[k].name)!=EOF)
    {
        for(i=0;i<n;i++)
        {
            scanf("%s",s);
            if(atoi(s)>0)
            {
                a[k].solve++;
                a[k].fen+=atoi(s);
                p=strchr(s,'(');
                if(p!=NULL) a[k].fen+=atoi(p+1)*m;
            }
        }
        k++;
    }
    for(i=0;i<k-1;i++)
        for(j=0;j<k-1-i;j++)
        {
            int f=0;
            if(a[j].solve<a[j+1].solve) f=1;
            else if(a[j].solve==a[j+1].solve)
            {
                if(a[j].fen>a[j+1].fen) f=1;
                else if(a[j].fen==a[j+1].fen&&strcmp(a[j].name,a[j+1].name)) f=1;
            }
            if(f)
            {
                temp=a[j];a[j]=a[j+1];a[j+1]=temp;
            }
        }
    for(i=0;i<k;i++)
        printf("%-10s %2d %4d\n",a[i].name,a[i].solve,a[i].fen);
    return 0;
}
