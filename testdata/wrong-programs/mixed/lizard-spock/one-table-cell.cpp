// bug: The table of wins leaves out that the lizard beats Spock.
#include<iostream>
using namespace std;
int win[5][5]={
    {0,0,1,1,0},
    {1,0,0,1,0},
    {0,1,0,0,1},
    {0,0,1,0,0},
    {1,1,0,0,0}
};
int a[205],b[205];
int main()
{
    int n,na,nb,sa=0,sb=0;
    cin>>n>>na>>nb;
    for(int i=0;i<na;i++)cin>>a[i];
    for(int i=0;i<nb;i++)cin>>b[i];
    for(int i=0;i<n;i++)
    {
        sa+=win[a[i%na]][b[i%nb]];
        sb+=win[b[i%nb]][a[i%na]];
    }
    cout<<sa<<" "<<sb<<endl;
    return 0;
}
