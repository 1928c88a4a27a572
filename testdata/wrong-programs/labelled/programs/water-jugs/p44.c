#include<stdio.h>
int main(){
	int ca,cb,n;
	while(scanf("%d%d%d",&ca,&cb,&n)){
		int a=0,b=0;
		while(a!=n&&b!=n){
			if(b==0){
				printf("fill B\n");
				b=cb;
			}
			else if(a==ca){
				printf("empty A\n");
				a=0;
			}
			else{
				printf("pour B A\n");
				a=a+b;
				b=0;
				if(a>ca){
					b=a-ca;
					a=ca;
				}
			}
		}
		printf("success\n");
	}
	return 0;
}
