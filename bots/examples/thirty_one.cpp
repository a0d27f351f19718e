// A 31 bot on hanpan's line protocol: hanpan simulate 31 thirty_one.cpp
#include <iostream>
#include <string>

int main() {
  int count = 0, target = 31, max_step = 3, last_wins = 0;
  std::string name, rest;
  while (std::cin >> name) {
    if (name == "count") std::cin >> count;
    if (name == "target") std::cin >> target;
    if (name == "max_step") std::cin >> max_step;
    if (name == "last_wins") std::cin >> last_wins;
    std::getline(std::cin, rest);  // Skips whatever this bot has no use for.

    // std::endl also flushes. Without that, hanpan would never hear the answer.
    if (name == "hanpan") std::cout << "ready" << std::endl;
    if (name == "go") {
      int goal = last_wins ? target : target - 1;
      int step = (goal - count) % (max_step + 1);
      std::cout << (step == 0 ? 1 : step) << std::endl;
    }
  }
}
