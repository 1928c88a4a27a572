// bug: It hands each player thirteen cards in a row instead of one at a time, and never sorts the hands.
#include<iostream>
#include<string>
using namespace std;
string bian="+---+---+---+---+---+---+---+---+---+---+---+---+---+";
void draw(string who,string s)
{
    string x="|",y="|";
    for(int i=0;i<26;i+=2)
    {
        x=x+s[i+1]+" "+s[i+1]+"|";
        y=y+" "+s[i]+" |";
    }
    cout<<who<<" player:\n"<<bian<<"\n"<<x<<"\n"<<y<<"\n"<<x<<"\n"<<bian<<"\n";
}
int main()
{
    char ch;
    string a,b;
    while(cin>>ch)
    {
        if(ch=='#')break;
        cin>>a>>b;
        string p1=a.substr(0,26),p2=a.substr(26),p3=b.substr(0,26),p4=b.substr(26);
        string S,W,N,E;
        if(ch=='E'){S=p1;W=p2;N=p3;E=p4;}
        if(ch=='S'){W=p1;N=p2;E=p3;S=p4;}
        if(ch=='W'){N=p1;E=p2;S=p3;W=p4;}
        if(ch=='N'){E=p1;S=p2;W=p3;N=p4;}
        draw("South",S);
        draw("West",W);
        draw("North",N);
        draw("East",E);
        cout<<endl;
    }
    return 0;
}
