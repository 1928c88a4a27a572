// verdict: presentation-error
// diagnosis: %lld
// fix: "%lld "
#include<stdio.h>
#include<stdlib.h>
int a[40][40];
int main(){
  int n;
  scanf("%d",&n);
  int x=1,y=n/2+1;a[x][y]=1;
  for(int k=2;k<=n*n;k++){int p=x>1?x-1:n,q=y<n?y+1:1;if(a[p][q])p=x+1,q=y;x=p;y=q;a[x][y]=k;}
  for(int i=1;i<=n;i++){for(int j=1;j<=n;j++)printf("%I64d ",(long long)a[i][j]);printf("\n");}
  return 0;
}
