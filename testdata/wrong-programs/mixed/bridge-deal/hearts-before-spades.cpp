// bug: The suits are sorted with hearts before spades.
#include<bits/stdc++.h>
using namespace std;
string hua="CDHS",dian="23456789TJQKA",pos="SWNE";
string nm[4]={"South","West","North","East"};
struct card{
    char h,d;
};
bool cmp(card a,card b){
    if(a.h!=b.h) return hua.find(a.h)<hua.find(b.h);
    return dian.find(a.d)<dian.find(b.d);
}
void line(){
    for(int i=0;i<13;i++) cout<<"+---";
    cout<<"+\n";
}
int main(){
    char c;
    while(cin>>c&&c!='#'){
        vector<card> p[4];
        int now=pos.find(c);
        for(int i=0;i<52;i++){
            card t;
            cin>>t.h>>t.d;
            now=(now+1)%4;
            p[now].push_back(t);
        }
        for(int i=0;i<4;i++){
            sort(p[i].begin(),p[i].end(),cmp);
            cout<<nm[i]<<" player:\n";
            line();
            for(auto t:p[i]) cout<<"|"<<t.d<<" "<<t.d;
            cout<<"|\n";
            for(auto t:p[i]) cout<<"| "<<t.h<<" ";
            cout<<"|\n";
            for(auto t:p[i]) cout<<"|"<<t.d<<" "<<t.d;
            cout<<"|\n";
            line();
        }
        cout<<"\n";
    }
}
