// verdict: wrong-answer
// diagnosis: One round too many
// fix: i<n
#include<stdio.h>
int a[205],b[205];
int w[5][5]={{0,0,1,1,0},{1,0,0,1,0},{0,1,0,0,1},{0,0,1,0,1},{1,1,0,0,0}};
int main(){
 int n,na,nb,i,j=0,k=0,sa=0,sb=0;
 printf("请输入n:\n");
 scanf("%d%d%d",&n,&na,&nb);
 for(i=0;i<na;i++)scanf("%d",&a[i]);
 for(i=0;i<nb;i++)scanf("%d",&b[i]);
 for(i=0;i<=n;i++){
  int x=a[i%na],y=b[i%nb];
  if(w[x][y])sa++; else if(x!=y) sb++;
 }
 printf("%d %d\n",sa,sb);
 return 0;
}
