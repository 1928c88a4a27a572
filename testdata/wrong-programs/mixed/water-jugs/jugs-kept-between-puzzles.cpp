// bug: The amounts in the jugs are set to zero only once, so each puzzle starts with the water of the last.
#include<iostream>
using namespace std;
int main()
{
    int A,B,C;
    int x=0,y=0;
    while(cin>>A>>B>>C)
    {
        while(y!=C)
        {
            if(x==0)
            {
                x=A;
                cout<<"fill A\n";
            }
            else if(y==B)
            {
                y=0;
                cout<<"empty B\n";
            }
            else
            {
                int t=min(x,B-y);
                x-=t;
                y+=t;
                cout<<"pour A B\n";
            }
        }
        cout<<"success\n";
    }
    return 0;
}
