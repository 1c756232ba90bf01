#include "tests/bench/novice.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <regex>
#include <stdexcept>

namespace riffle::test {
namespace {

constexpr int kLastLevel = 5;
constexpr double kSecondsInAMinute = 60;
constexpr double kMostSeconds = 24 * 3600;

/// A route has a letter for each step, and a capital for one through a door.
constexpr std::string_view kTempleToNewbieZone = "nnnne";
constexpr std::string_view kThroughNewbieZone = "neeNneeusdsSWwww";
constexpr std::string_view kNewbieZoneToTemple = "nssss";

struct Training {
  std::string_view class_id;
  std::string_view market_to_guild;
  std::string_view guild_to_market;
  std::string_view skill;
  std::string_view in_a_fight;
};

constexpr std::array<Training, 4> kTrainings{{
    {"mage", "wwsse", "wnnee", "magic missile", "cast 'magic missile'"},
    {"cleric", "nwnw", "eses", "cure light", ""},
    {"thief", "seses", "nwnwn", "backstab", ""},
    {"warrior", "eeses", "nwnww", "kick", "kick"},
}};

struct Prey {
  std::string_view keyword;
  std::string_view seen_as;  ///< A word of the line that shows it in a room.
  int from_level = 1;        ///< The player's, at which she dares to attack it.
};

constexpr std::array<Prey, 7> kPrey{{
    {"crawler", "crawling", 1},
    {"clueless", "terribly", 1},
    {"monster", "monster", 1},
    {"annoying", "annoying", 1},
    {"talkative", "talking", 2},
    {"dragon", "dragon", 3},
    {"lost", "aimlessly", 3},
}};

struct Gauge {
  int now = 0;
  int most = 0;
};

struct Score {
  Gauge health;
  Gauge mana;
  Gauge moves;
  int level = 1;
  bool is_fighting = false;
  bool needs_a_meal = false;
};

/// Each of these ends whatever she was doing.
struct Died {};
struct Graduated {};

bool mentions(std::string_view text, std::string_view words) { return text.find(words) != std::string::npos; }

/// One server writes a gauge as 7(20), and the other as 7/20.
Score read_score(const std::string& text) {
  static const std::regex kGauge{R"((-?\d+)[(/](\d+))"};
  static const std::regex kLevel{R"([Ll]evel (\d+))"};
  Score score;
  std::sregex_iterator found{text.begin(), text.end(), kGauge};
  for (Gauge* gauge : {&score.health, &score.mana, &score.moves}) {
    if (found == std::sregex_iterator{}) throw std::runtime_error("this is no score: " + text);
    *gauge = {std::stoi((*found)[1]), std::stoi((*found)[2])};
    ++found;
  }
  std::smatch level;
  if (!std::regex_search(text, level, kLevel)) throw std::runtime_error("this score has no level: " + text);
  score.level = std::stoi(level[1]);
  score.is_fighting = mentions(text, "You are fighting");
  score.needs_a_meal = mentions(text, "hungry") || mentions(text, "thirsty");
  return score;
}

std::string direction_of(char step) {
  for (const char* name : {"north", "east", "south", "west", "up", "down"}) {
    if (name[0] == std::tolower(step)) return name;
  }
  throw std::invalid_argument("a route has a letter that is no direction");
}

class Novice {
 public:
  Novice(Terminal& terminal, const Training& training) : terminal_(terminal), training_(training) {}

  Career play() {
    const double start = terminal_.seconds_passed();
    type("autogold");
    for (;;) {
      try {
        live();
      } catch (const Died&) {
        ++career_.deaths;
        terminal_.return_to_life();
      } catch (const Graduated&) {
        career_.minutes = (terminal_.seconds_passed() - start) / kSecondsInAMinute;
        return career_;
      }
    }
  }

 private:
  std::string read(std::string text) const {
    if (terminal_.seconds_passed() > kMostSeconds) throw std::runtime_error("the bot is stuck at: " + text);
    if (mentions(text, "You are dead") || mentions(text, "You have died")) throw Died{};
    return text;
  }
  std::string type(const std::string& line) { return read(terminal_.type(line)); }
  void wait(int seconds) { read(terminal_.wait(seconds)); }

  void check_score() {
    score_ = read_score(type("score"));
    if (score_.level >= kLastLevel) throw Graduated{};
  }

  [[noreturn]] void live() {
    fetch_kit();
    for (int level_in_town = 0;;) {
      if (score_.level > level_in_town || score_.needs_a_meal) {
        level_in_town = score_.level;
        visit_town();
      }
      walk(kTempleToNewbieZone);
      for (const char step : kThroughNewbieZone) {
        take(step);
        clear_room();
      }
      walk(kNewbieZoneToTemple);
    }
  }

  void fetch_kit() {
    walk("e");
    wait(5);
    walk("w");
  }

  void visit_town() {
    walk("s");
    type("drink fountain");
    walk("swn");
    for (int loaf = 0; loaf < 2 && score_.needs_a_meal; ++loaf) {
      type("buy loaf");
      type("eat loaf");
    }
    walk("se");
    walk(training_.market_to_guild);
    for (int lesson = 0; lesson < 3; ++lesson) type("practice " + std::string{training_.skill});
    walk(training_.guild_to_market);
    walk("nn");
  }

  void walk(std::string_view route) {
    for (const char step : route) take(step);
  }

  void take(char step) {
    const std::string direction = direction_of(step);
    do {
      get_ready();
      if (std::isupper(step) != 0) type("open door " + direction);
      room_ = type(direction);
    } while (!mentions(room_, "Exits:"));
  }

  void clear_room() {
    for (const Prey& prey : kPrey) {
      if (score_.level < prey.from_level || !mentions(room_, prey.seen_as)) continue;
      do get_ready();
      while (attack(std::string{prey.keyword}));
    }
  }

  /// Returns whether a fight has begun.
  bool attack(const std::string& prey) {
    const bool can_backstab = training_.skill == "backstab" && score_.level >= 3;
    type((can_backstab ? "backstab " : "kill ") + prey);
    check_score();
    return score_.is_fighting;
  }

  [[nodiscard]] bool is_hurt() const { return score_.health.now * 10 < score_.health.most * 9; }
  [[nodiscard]] bool is_tired() const { return score_.moves.now < 10; }
  [[nodiscard]] bool has_mana() const { return score_.mana.now >= 30; }

  void get_ready() {
    for (check_score(); score_.is_fighting || is_hurt() || is_tired(); check_score()) {
      if (score_.is_fighting) {
        fight();
      } else if (is_hurt() && training_.skill == "cure light" && has_mana() && score_.health.now > 0) {
        type("cast 'cure light'");
      } else {
        sleep();
      }
    }
  }

  void fight() {
    ++career_.fights;
    for (; score_.is_fighting; check_score()) {
      if (!training_.in_a_fight.empty() && has_mana()) {
        type(std::string{training_.in_a_fight});
      } else {
        wait(3);
      }
    }
  }

  void sleep() {
    const double start = terminal_.seconds_passed();
    type("sleep");
    do {
      wait(25);
      check_score();
    } while (!score_.is_fighting && (is_hurt() || is_tired()));
    type("wake");
    type("stand");
    career_.minutes_asleep += (terminal_.seconds_passed() - start) / kSecondsInAMinute;
  }

  Terminal& terminal_;
  const Training& training_;
  std::string room_;  ///< As she saw it when she came in.
  Score score_;
  Career career_;
};

}  // namespace

Career play_to_level_five(Terminal& terminal, std::string_view class_id) {
  const auto* training = std::ranges::find(kTrainings, class_id, &Training::class_id);
  if (training == kTrainings.end()) throw std::invalid_argument("there is no class " + std::string{class_id});
  return Novice{terminal, *training}.play();
}

}  // namespace riffle::test
