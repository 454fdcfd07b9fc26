// Gives rand() and srand() Linux's sequence on any system.
// Include it after the standard headers, in every file that uses them, and write them without std::.
#pragma once
#include <cstdint>
#include <cstdlib>

struct PortableRand {
  std::uint32_t ring[31];
  int at;

  explicit PortableRand(unsigned seed) : at(3) {
    ring[0] = seed ? seed : 1;
    for (int i = 1; i < 31; i++) {
      long long value = 16807LL * static_cast<std::int32_t>(ring[i - 1]) % 2147483647;
      ring[i] = static_cast<std::uint32_t>(value < 0 ? value + 2147483647 : value);
    }
    for (int i = 0; i < 310; i++) next();
  }

  int next() {
    std::uint32_t value = ring[at] += ring[(at + 28) % 31];
    at = (at + 1) % 31;
    return static_cast<int>(value >> 1);
  }

  static PortableRand &shared() {
    static PortableRand dice(1);
    return dice;
  }
};

#define rand() (PortableRand::shared().next())
#define srand(seed) (void)(PortableRand::shared() = PortableRand(seed))
