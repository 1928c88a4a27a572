// bug: When B overflows it is set full before the rest in A is worked out, so A loses nothing and the loop may never reach C.
#include<stdio.h>
char *s[4]={"fill A","pour A B","empty B"};
int main()
{
	int ca,cb,n,a,b;
	while(scanf("%d %d %d",&ca,&cb,&n)!=EOF){
		a=0;b=0;
		while(b!=n){
			if(b==cb){
				b=0;
				printf("%s\n",s[2]);
			}
			if(a==0){
				a=ca;
				printf("%s\n",s[0]);
			}
			if(a+b<=cb){
				b=a+b;
				a=0;
			}
			else{
				b=cb;
				a=a-(cb-b);
			}
			printf("%s\n",s[1]);
		}
		printf("success\n");
	}
	return 0;
}
