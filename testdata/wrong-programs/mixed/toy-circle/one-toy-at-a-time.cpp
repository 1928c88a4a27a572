// bug: It walks round the ring one toy at a time, which is too slow for 100,000 long moves.
#include<iostream>
#include<string>
using namespace std;
struct Node{
    int face;
    string job;
    Node *pre,*next;
};
int main(){
    int n,m;
    cin>>n>>m;
    Node *head=NULL,*tail=NULL;
    for(int i=0;i<n;i++){
        Node *p=new Node;
        cin>>p->face>>p->job;
        if(head==NULL) head=p;
        else{
            tail->next=p;
            p->pre=tail;
        }
        tail=p;
    }
    tail->next=head;
    head->pre=tail;
    Node *cur=head;
    while(m--){
        int a,s;
        cin>>a>>s;
        if(cur->face==a){
            while(s--) cur=cur->pre;
        }else{
            while(s--) cur=cur->next;
        }
    }
    cout<<cur->job<<endl;
    return 0;
}
