// Evil Hangman that asks for its file, which starts with a count, and prints every family.
// Like much that was written on a Mac, it lacks an include: <algorithm>.
#include <fstream>
#include <iostream>
#include <map>
#include <vector>
using namespace std;

int main() {
    string name, word;
    size_t total, length;
    int lives;
    cout << "Name of the dictionary file?" << endl;
    cin >> name;
    cout << "Number of guesses?" << endl;
    cin >> lives;
    cout << "How long shall the word be?" << endl;
    cin >> length;
    vector<string> words;
    ifstream file(name);
    for (file >> total; total-- && file >> word;)
        if (word.size() == length) words.push_back(word);
    string board(length, '?'), used;
    while (lives > 0 && count(board.begin(), board.end(), '?')) {
        cout << "Word: " << board << "\nGuess a letter:" << endl;
        char letter;
        if (!(cin >> letter)) return 1;
        if (used.find(letter) != string::npos) continue;
        used += letter;
        map<string, vector<string>> families;
        for (auto &each : words) {
            string key = board;
            for (size_t i = 0; i < length; i++)
                if (each[i] == letter) { key[i] = letter; }
            families[key].push_back(each);
        }
        string best = families.begin()->first;
        for (auto &family : families) {
            cout << "  " << family.first << " has " << family.second.size() << endl;
            if (family.second.size() >= families[best].size()) best = family.first;
        }
        if (best == board) lives--;
        board = best;
        words = families[best];
    }
    cout << (lives ? "You win with " : "Out of guesses! My word was ") << words[0] << endl;
}
