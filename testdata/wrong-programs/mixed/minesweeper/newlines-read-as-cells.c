// bug: The cells are read with %c and no blank before it, so the newlines are stored as cells.
#include<stdio.h>
char a[110][110];
int b[110][110];
int main()
{
    int n,m,i,j,x,y;
    scanf("%d%d",&n,&m);
    for(i=1;i<=n;i++)
    {
        for(j=1;j<=m;j++)
        {
            scanf("%c",&a[i][j]);
            if(a[i][j]=='*')
            {
                for(x=i-1;x<=i+1;x++)
                    for(y=j-1;y<=j+1;y++)
                        b[x][y]++;
            }
        }
    }
    for(i=1;i<=n;i++)
    {
        for(j=1;j<=m;j++)
        {
            if(a[i][j]=='*') printf("*");
            else printf("%d",b[i][j]);
        }
        printf("\n");
    }
    return 0;
}
