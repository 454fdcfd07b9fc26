template <class Class> Player *muster_recruit(const char *text, int food, int scrolls) {
  char name[40];
  Player *soldier = new Class(std::strcpy(name, text));
  while (food--) ++*soldier;
  while (scrolls--) --*soldier;
  return soldier;
}

// The assignment's war. To test your own loop, put it here.
void muster_war(Army &A, Army &B, long max_rounds) {
  std::cout << A << B;
  int ia = 0, ib = 0;
  for (long round = 0; round < max_rounds && A.n && B.n; round++) {
    std::cout << A[ia] << B[ib];
    try {
      A[ia] * B[ib];
    } catch (Player *fallen) {
      if (fallen == A.soldiers[ia]) A -= ia--;
      else B -= ib--;
    }
    if (++ia >= A.n) ia = 0;
    if (++ib >= B.n) ib = 0;
  }
  std::cout << A << B;
}

