// The solutions beside this file are right until a mistake is planted: PLANT="no-kill-reward cost-rounding:2".
#pragma once
#include <cstdlib>
#include <sstream>
#include <string>

// The form in which this misreading is planted, from 1, or 0 if it is not.
inline int planted(const std::string &id) {
  const char *plant = std::getenv("PLANT");
  std::istringstream words(plant ? plant : "");
  for (std::string word; words >> word;) {
    if (word == id) return 1;
    if (word.rfind(id + ":", 0) == 0) return std::stoi(word.substr(id.size() + 1));
  }
  return 0;
}
