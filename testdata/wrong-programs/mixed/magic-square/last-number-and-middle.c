// bug: The loop stops before writing N squared, and the first number goes one column right of the middle.
#include<stdio.h>
int main()
{
    int a[50][50]={0};
    int n,i,j,k;
    scanf("%d",&n);
    i=0;
    j=(n+1)/2;
    for(k=1;k<n*n;k++)
    {
        a[i][j]=k;
        if(k%n==0)
            i=(i+1)%n;
        else
        {
            i=(i-1+n)%n;
            j=(j+1)%n;
        }
    }
    for(i=0;i<n;i++)
    {
        for(j=0;j<n;j++)
        {
            if(j>0) printf(" ");
            printf("%d",a[i][j]);
        }
        printf("\n");
    }
    return 0;
}
