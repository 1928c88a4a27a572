// verdict: accepted
// warning: 100 failed tries
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
struct S{char n[11];int a,t;}s[2000];
int cmp(const void*x,const void*y){const struct S*p=x,*q=y;if(p->a!=q->a)return q->a-p->a;if(p->t!=q->t)return p->t-q->t;return strcmp(p->n,q->n);}
int main(){int n,m,c=0;scanf("%d%d",&n,&m);while(scanf("%s",s[c].n)==1){for(int i=0;i<n;i++){short t=0,k=0;char b[16];scanf("%s",b);sscanf(b,"%hd(%hd)",&t,&k);if(t>0)s[c].a++,s[c].t+=t+k*m;}c++;}
qsort(s,c,sizeof*s,cmp);for(int i=0;i<c;i++)printf("%-10s %2d %4d\n",s[i].n,s[i].a,s[i].t);return 0;}
