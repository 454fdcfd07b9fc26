#include "armies.h"

#include <algorithm>
#include <cmath>
#include <cstdio>

Player::Player(char *text) { std::snprintf(name, sizeof name, "%s", text); }

Player::~Player() { std::cout << name << " is death!\n"; }

static unsigned drain(unsigned &pool, unsigned loss, bool zero_first) {
  if (pool >= loss) {
    pool -= loss;
    return 0;
  }
  if (zero_first) pool = 0;
  unsigned remainder = loss - pool;
  pool = 0;
  return remainder;
}

static unsigned drain_strength(unsigned &power, unsigned loss) {
  int form = planted("remainder-after-zeroing");
  return drain(power, loss, form == 1 || form == 2);
}

unsigned Peasant::loosestrength(unsigned loss) { return drain_strength(power, loss); }

unsigned Warior::loosestrength(unsigned loss) { return drain_strength(power, loss); }

unsigned Wizard::loosemana(unsigned loss) {
  int form = planted("remainder-after-zeroing");
  unsigned remainder = drain(spell, loss, form == 1 || form == 3);
  return planted("loosemana-returns-0") ? 0 : remainder;
}

void Peasant::operator++() {
  if (power < 10 || planted("no-peasant-cap")) power++;
}

static unsigned cost(unsigned force) {
  if (planted("free-attacks")) return 2 / 3 * (force + 1);
  double exact = (force + 1) * 2 / 3.0;
  switch (planted("cost-rounding")) {
    case 1: return force ? std::ceil(exact) : 0;
    case 2: return force ? std::round(exact) : 0;
    case 3: return std::ceil(exact);
    case 4: return std::round(exact);
    case 5: return (force + 1) / 3 * 2;
    default: return (force + 1) * 2 / 3;
  }
}

Move Player::attack() {
  unsigned cap = planted("no-attack-cap") ? ~0u : 4;
  Move move{std::min(cap, strength() / 2), std::min(cap, mana() / 2)};
  loosestrength(cost(move.hit));
  loosemana(cost(move.cast));
  return move;
}

static void defend(Player &defender, Move move) {
  unsigned hit = defender.loosestrength(move.hit), cast = defender.loosemana(move.cast);
  if (planted("leftover-hit-not-halved")) defender.loosemana(hit);
  else defender.loosemana(planted("leftover-hit-rounded-down") ? hit / 2 : (hit + 1) / 2);
  int halving = planted("leftover-cast-halved");
  defender.loosestrength(halving == 1 ? (cast + 1) / 2 : halving == 2 ? cast / 2 : cast);
}

void Player::operator*(Player &enemy) {
  Player *attacker = this, *defender = &enemy;
  for (int empty = 0, turns = 0; empty < (planted("stops-at-first-empty-attack") ? 1 : 2); std::swap(attacker, defender)) {
    if (planted("impatient") && ++turns > 1000) std::_Exit(1);  // as if killed in an endless fight
    Move move = attacker->attack();
    empty = move.hit || move.cast ? 0 : empty + 1;
    defend(*defender, move);
    bool strong = defender->strength(), magical = defender->mana();
    if (planted("death-when-either-is-0") ? strong && magical : strong || magical) continue;
    if (!planted("no-kill-reward")) {
      if (planted("half-kill-reward") != 1) ++*attacker;
      if (planted("half-kill-reward") != 2) --*attacker;
    }
    throw defender;
  }
}

std::ostream &operator<<(std::ostream &out, Player &player) {
  return out << "Name: " << player.name << "\nStrength: " << player.strength() << " Mana: " << player.mana() << "\n";
}

Army::Army(char *text) { std::snprintf(name, sizeof name, "%s", text); }

// Back to front, which the checker must accept although the transcript goes front to back.
Army::~Army() {
  while (n) delete soldiers[--n];
  if (planted("crash-at-exit")) std::abort();
}

void Army::operator-=(unsigned index) {
  delete soldiers[index];
  std::copy(soldiers + index + 1, soldiers + n, soldiers + index);
  n--;
}

void Army::operator-=(Player *soldier) { *this -= unsigned(std::find(soldiers, soldiers + n, soldier) - soldiers); }

std::ostream &operator<<(std::ostream &out, Army &army) {
  out << "Army: " << army.name << "\n";
  for (int i = 0; i < army.n; i++) out << "  " << army[i].getname() << " " << army[i].strength() << " " << army[i].mana() << "\n";
  return out;
}

// Students hand in a main of their own, which the kit must set aside.
int main() {
  std::cout << "my own tests\n";
  return 0;
}
