// A way to pass a solution its lists, and to print its answer.
#include <deque>
#include <iostream>
#include <vector>

using namespace std;

vector<int>& held(vector<int> items) {
    static deque<vector<int>> kept;
    return kept.emplace_back(items);
}

void show(int number) { cout << number; }

template <class Item>
void show(const vector<Item>& items) {
    cout << "[";
    for (size_t index = 0; index < items.size(); index++) {
        cout << (index ? "," : "");
        show(items[index]);
    }
    cout << "]";
}
