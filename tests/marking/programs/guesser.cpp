// A Jotto guesser that first asks whether it is right.
#include <fstream>
#include <iostream>
#include <map>
#include <string>
using namespace std;

int commonCount(string first, string second) {
    int count = 0;
    for (char letter : first) {
        size_t place = second.find(letter);
        if (place != string::npos) { count++; second.erase(place, 1); }
    }
    return count;
}

int main() {
    ifstream file("C:\\Users\\me\\Desktop\\wordlist.txt");
    map<string, int> answers;
    string word, reply;
    while (file >> word) {
        bool fits = true;
        for (auto &answer : answers) fits = fits && commonCount(word, answer.first) == answer.second;
        if (!fits) continue;
        cout << "My guess: " << word << "\nIs that your word? (y/n) ";
        if (!(cin >> reply) || reply == "y") return 0;
        cout << "How many letters match? ";
        cin >> answers[word];
    }
    cout << "You must have made a mistake." << endl;
}
