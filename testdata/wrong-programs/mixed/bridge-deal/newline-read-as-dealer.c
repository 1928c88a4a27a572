// bug: The dealer is read with %c and no blank before it, so after the first deal the newline is taken for the dealer.
#include <stdio.h>
#include <string.h>
char suit[]="CDSH",rank[]="23456789TJQKA";
char name[4][10]={"South","West","North","East"};
int owner[4][13];
int main()
{
    char d,s[200],t[200];
    int i,j,k,p=0;
    while(scanf("%c",&d)==1&&d!='#')
    {
        scanf("%s%s",s,t);
        strcat(s,t);
        if(d=='E') p=0;
        if(d=='S') p=1;
        if(d=='W') p=2;
        if(d=='N') p=3;
        for(i=0;i<104;i+=2)
        {
            for(j=0;j<4;j++)
                for(k=0;k<13;k++)
                    if(s[i]==suit[j]&&s[i+1]==rank[k]) owner[j][k]=p;
            p=(p+1)%4;
        }
        for(i=0;i<4;i++)
        {
            printf("%s player:\n",name[i]);
            printf("+---+---+---+---+---+---+---+---+---+---+---+---+---+\n");
            for(int row=0;row<3;row++)
            {
                for(j=0;j<4;j++)
                    for(k=0;k<13;k++)
                    {
                        if(owner[j][k]!=i) continue;
                        if(row==1) printf("| %c ",suit[j]);
                        else printf("|%c %c",rank[k],rank[k]);
                    }
                printf("|\n");
            }
            printf("+---+---+---+---+---+---+---+---+---+---+---+---+---+\n");
        }
        printf("\n");
    }
    return 0;
}
