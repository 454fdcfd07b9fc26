// A solution to the battle of the Codémon assignment, in one file, to the names in the kit's handout.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

#include "planted.h"
#include "portable_rand.h"

// The other libraries' generators, which the driver's srand must seed too.
static unsigned long long state;
static void seed_all(unsigned seed) {
  srand(seed);
  state = seed;
}
#undef srand
#define srand seed_all

static int draw(int faces) {
  if (planted("macos-rand")) return (state = state * 16807 % 2147483647) % faces;
  if (planted("windows-rand")) return ((state = state * 214013 + 2531011) >> 16 & 0x7fff) % faces;
  return rand() % faces;
}

enum Weather { None, Sunny, Hail, Snow, Rain };

struct Skill {
  std::string name;
  int damage;
};

struct Codemon {
  static inline Weather weather = None;
  std::string name, type;
  int level, hp, health;
  std::vector<Skill> skills;

  Codemon(std::string name, std::string type, int level, int hp)
      : name(name), type(type), level(level), hp(hp), health(hp) {}

  void addSkill(std::string skill, int damage) { skills.push_back({skill, damage}); }

  static int dealt(const Skill &skill) {
    if (weather == Snow) return planted("snow-damage-0") ? 1 / 2 * skill.damage : skill.damage / 2;
    return weather == Sunny ? 2 * skill.damage : skill.damage;
  }

  bool harmless() const { return std::none_of(skills.begin(), skills.end(), dealt); }

  int hail(int current) const {
    int base = planted("hail-other-base") ? hp : current;
    return base / 16 + (planted("hail-rounded-up") && base % 16);
  }

  void hurt(int damage) {
    health = std::max(0, health - damage);
    std::cout << name << " for " << damage << " damage, " << health << " left\n";
    if (!health) std::cout << name << " is in a coma\n";
  }

  void attack(Codemon &target, int turn) const {
    bool miss_first = planted("miss-before-skill");
    bool missed = miss_first && weather == Rain && draw(2) == 0;
    const Skill &skill = skills[draw(skills.size())];
    if (!miss_first) missed = weather == Rain && draw(2) == 0;
    std::cout << "Turn " << turn << ": " << name << " uses " << skill.name << " on ";
    if (missed) std::cout << target.name << " and misses\n";
    else target.hurt(dealt(skill));
  }
};

class Contestant {
  std::string name;
  int volume;
  std::vector<Codemon> party;

  std::vector<Codemon *> awake() {
    std::vector<Codemon *> found;
    for (size_t i = planted("first-codemon-skipped"); i < party.size(); i++)
      if (party[i].health) found.push_back(&party[i]);
    return found;
  }

  std::vector<Codemon *> under_hail() {
    auto targets = awake();
    size_t most = Codemon::weather != Hail ? 0 : planted("hail-one-target") ? 1 : 2;
    targets.resize(std::min(most, targets.size()));
    return targets;
  }

  bool stuck() {
    auto targets = under_hail();
    return awake()[0]->harmless() && std::none_of(targets.begin(), targets.end(), [](auto one) { return one->hail(1); });
  }

  void line_up() {
    int bias = planted("biased-shuffle"), size = party.size();
    for (int i = size - 1; i > 0; i--) std::swap(party[i], party[draw(bias == 1 ? size : bias == 2 ? i : i + 1)]);
    for (auto &member : party) std::cout << name << " lines up " << member.name << "\n";
  }

public:
  explicit Contestant(std::string name) : name(name) {
    int from_one = planted("volume-from-1");
    volume = draw(planted("volume-mod-100") || from_one == 1 ? 100 : 101) + (from_one > 0);
  }

  void operator+=(const Codemon &member) { party.push_back(member); }

  Contestant operator*(Contestant &rival) {
    Contestant *coach[] = {this, &rival};
    for (auto one : coach) std::cout << one->name << " shouts at volume " << one->volume << "\n";
    const int louder = planted("tie-to-second") ? rival.volume >= volume : rival.volume > volume;
    Codemon::weather = Weather(draw(planted("weather-mod-4") ? 4 : 5));
    const char *weathers[] = {"None", "Sunny", "Hail", "Snow", "Rain"};
    std::cout << coach[louder]->name << " goes first\nWeather: " << weathers[Codemon::weather] << "\n";
    for (auto one : coach) one->line_up();

    auto undecided = [&] { return !awake().empty() && !rival.awake().empty(); };
    bool calls_stalemates = !planted("no-stalemate") && planted("snow-damage-0") != 2;
    Codemon *avenger = nullptr;
    for (int turn = 1, side = louder; undecided() && !(calls_stalemates && stuck() && rival.stuck()); turn++) {
      Codemon *target = coach[!side]->awake()[0];
      (avenger ? avenger : coach[side]->awake()[0])->attack(*target, turn);
      int next = !target->health && planted("louder-restarts") ? louder : !side;
      avenger = !target->health && next != side && planted("coma-strikes-back") ? target : nullptr;
      side = next;
      if (!undecided() || (planted("hail-once-a-round") && turn % 2)) continue;
      for (auto one : coach)
        for (Codemon *member : one->under_hail()) {
          std::cout << "Hail hits ";
          member->hurt(member->hail(member->health));
        }
    }
    Contestant &winner = awake().empty() ? rival : *this;
    std::cout << (awake().empty() == rival.awake().empty() ? "Draw" : winner.name + " wins") << "\n";
    return winner;
  }
};
