#include <iostream>
#include <string>
using namespace std;

char moveOn(char c, char start, int k)
{
    return start + (c - start + k) % 26;
}

int main()
{
    int k;
    string message;
    cin >> k;
    getline(cin, message);
    for (char &c : message)
    {
        if (c >= 'a' && c <= 'z')
            c = moveOn(c, 'a', k);
        else if (c >= 'A' && c <= 'Z')
            c = moveOn(c, 'A', k);
    }
    cout << message << endl;
    return 0;
}
