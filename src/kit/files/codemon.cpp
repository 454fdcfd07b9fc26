int main() {
  std::cout << std::unitbuf;  // so that a crash loses no output
  // SETUP
  A * B;
}
