// What a judge includes before a solution, and a way to print its answer.
#include <algorithm>
#include <cmath>
#include <deque>
#include <iostream>
#include <set>
#include <unordered_map>
#include <unordered_set>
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
