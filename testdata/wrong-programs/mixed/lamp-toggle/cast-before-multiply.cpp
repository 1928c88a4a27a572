// bug: The cast cuts the decimals off a before the multiplication instead of after it.
#include<bits/stdc++.h>
using namespace std;
bool deng[2000005];
int main(){
    int n;
    cin>>n;
    for(int i=1;i<=n;i++){
        double a;
        int t;
        cin>>a>>t;
        for(int j=1;j<=t;j++){
            int k=(int)a*j;
            deng[k]=!deng[k];
        }
    }
    for(int i=1;i<=2000000;i++){
        if(deng[i]){
            cout<<i;
            break;
        }
    }
    return 0;
}
