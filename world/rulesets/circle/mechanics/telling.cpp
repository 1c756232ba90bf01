#include "world/rulesets/circle/mechanics/telling.hpp"

#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/sight/views.hpp"
#include "world/language/language.hpp"
#include "world/language/wording.hpp"
#include "world/play/view/hearing.hpp"
#include "world/play/view/seeing_alike.hpp"
#include "world/play/view/telling.hpp"
#include "world/rulesets/circle/dg/text.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"

namespace riffle::world::circle {
namespace {

std::optional<Color> color_of(char code) {
  // In the order of our colors. The second has those that we lack, under the nearest that we have.
  constexpr std::array<std::string_view, 2> kCodes{"n rgybmcwDRGYBMCW", "    o pa2d  O P A"};
  for (const std::string_view codes : kCodes) {
    if (const std::size_t index = codes.find(code); code != ' ' && index != std::string_view::npos)
      return static_cast<Color>(index);
  }
  return std::nullopt;
}

Wording pronoun_wording(const Thing* creature, Pronoun pronoun) {
  static constexpr std::array<std::array<Wording, 3>, 3> kPronouns{{
      {wording<"circle.pronouns.neutral.subject", "it">, wording<"circle.pronouns.neutral.object", "it">,
       wording<"circle.pronouns.neutral.possessive", "its">},
      {wording<"circle.pronouns.male.subject", "he">, wording<"circle.pronouns.male.object", "him">,
       wording<"circle.pronouns.male.possessive", "his">},
      {wording<"circle.pronouns.female.subject", "she">, wording<"circle.pronouns.female.object", "her">,
       wording<"circle.pronouns.female.possessive", "her">},
  }};
  const int sex = creature != nullptr ? std::clamp(stat(*creature, stats::kSex), 0, 2) : 0;
  return kPronouns.at(static_cast<std::size_t>(sex)).at(static_cast<std::size_t>(pronoun));
}

std::string filling_for(char code, const Act& act, const Thing& viewer) {
  const Thing* whose = code >= 'a' ? act.actor : act.victim;

  switch (code) {
    case 'n':
    case 'N':
      return whose != nullptr ? name_seen_by(*whose, viewer) : someone();
    case 'e':
    case 'E':
      return pronoun_in_words(whose, Pronoun::he);
    case 'm':
    case 'M':
      return pronoun_in_words(whose, Pronoun::him);
    case 's':
    case 'S':
      return pronoun_in_words(whose, Pronoun::his);
    case 'p':
    case 'o':
      return act.item != nullptr ? name_seen_by(*act.item, viewer) : worded<"name.something", "something">();
    case 't':
      return dg::defused(act.part);
    case '$':
      return "$";
    default:
      return "";
  }
}

std::string filled_part(std::string_view pattern, const Act& act, const Thing& viewer) {
  count_work(cost::kName);
  std::string line;
  for (auto at = pattern.find('$'); at != std::string_view::npos && at + 1 < pattern.size();
       at = pattern.find('$')) {
    line.append(pattern.substr(0, at)).append(filling_for(pattern[at + 1], act, viewer));
    pattern.remove_prefix(at + 2);
  }
  return line.append(pattern);
}

/// An act as one player reads it, and as all do who see alike.
class ActLine {
 public:
  ActLine(World& world, std::string_view pattern, const Act& act, const Thing& viewer) {
    const SeenBy seen{world, viewer};
    Text line = colored(with_codes_filled(pattern, act, viewer));
    if (act.actor != nullptr && author_of(world, *act.actor) != nullptr) authored_by_ = act.actor;
    // A gesture counts as speech, but `norepeat` does not keep it from the one who makes it.
    const bool would_go_unshown = &viewer == act.actor && has_toggle(viewer, "norepeat");
    if (authored_by_ != nullptr && act.is_gesture && !would_go_unshown) {
      gesture_.emplace(world, *act.actor, "say", std::move(line),
                       capitalized(name_seen_by(*act.actor, viewer)));
    } else {
      prose_ = Prose{std::move(line)};
    }
  }

  void tell_to(World& world, Thing& viewer) const {
    if (gesture_) {
      narrate_news(world);
      gesture_->tell_to(world, viewer);
    } else if (authored_by_ == nullptr || !ignores(world, viewer, *authored_by_)) {
      send_shared(world, viewer, *prose_);
    }
  }

 private:
  const Thing* authored_by_ = nullptr;  ///< The actor, if a player answers for it.
  std::optional<SpokenLine> gesture_;   ///< One of these two is set.
  std::optional<Prose> prose_;
};

}  // namespace

std::string name_seen_by(const Thing& thing, const Thing& viewer) {
  const Place place = whereabouts(thing);
  const bool is_seen =
      &thing == &viewer || (place == viewer.place() ? sees(viewer, thing) : !is_unseen_by(thing, viewer));
  if (is_seen) return name_of(thing);
  return thing.creature ? someone() : worded<"name.something", "something">();
}

std::string_view pronoun_for(const Thing& creature, Pronoun pronoun) {
  return pronoun_wording(&creature, pronoun).entry->english;
}

std::string pronoun_in_words(const Thing* creature, Pronoun pronoun) {
  return pronoun_wording(creature, pronoun)();
}

Text colored(std::string_view text) {
  Text result;
  Color color = Color::plain;
  while (!text.empty()) {
    const std::size_t mark = std::min(text.find('@'), text.size());
    result.add(printable(dg::restored(std::string{text.substr(0, mark)})), color);
    if (mark + 1 >= text.size()) break;
    const char code = text[mark + 1];
    text.remove_prefix(mark + 2);
    if (code == '@' || code == '*') result.add("@", color);
    if (code == '[') text.remove_prefix(std::min(text.find(']'), text.size() - 1) + 1);
    color = color_of(code).value_or(color);
  }
  return result;
}

std::string with_codes_filled(std::string_view pattern, const Act& act, const Thing& viewer) {
  return capitalized(filled_part(pattern, act, viewer));
}

Text act_in_colors(const Text& pattern, const Act& act, const Thing& viewer) {
  const std::string_view chars = pattern.chars;
  Text line;
  Text::Run last;
  for (const Text::Run& run : pattern.runs) {
    line.add(filled_part(chars.substr(last.begin, run.begin - last.begin), act, viewer), last.color);
    last = run;
  }
  return with_capital(line.add(filled_part(chars.substr(last.begin), act, viewer), last.color));
}

std::string act_in_english(std::string_view pattern, const Act& act, const Thing& monster) {
  const Speaking speaking{english()};
  const SeenBy nobody;
  return colored(with_codes_filled(pattern, act, monster)).chars;
}

void act_to(World& world, Thing& viewer, std::string_view pattern, const Act& act) {
  if (pattern.empty() || !is_about(viewer)) return;
  if (viewer.monster) return overhear(world, viewer, pattern, act);
  ActLine{world, pattern, act, viewer}.tell_to(world, viewer);
}

void act_around(World& world, Place room, std::string_view pattern, const Act& act, bool needs_sight) {
  if (pattern.empty()) return;
  const auto notices = [&](const Thing& viewer) { return !needs_sight || sees(viewer, *act.actor); };
  const auto line_for = [&](const Thing& viewer) {
    return notices(viewer) ? std::make_optional<ActLine>(world, pattern, act, viewer) : std::nullopt;
  };
  SeeingAlike<std::optional<ActLine>> lines{world, room, {act.actor, act.victim, act.item}};
  for (Thing* viewer : people_in(room)) {
    if (viewer == act.actor || viewer == act.victim || !is_about(*viewer) || is_oblivious(*viewer)) continue;
    if (viewer->monster) {
      if (notices(*viewer)) overhear(world, *viewer, pattern, act);
    } else if (const std::optional<ActLine>& line = lines.for_viewer(*viewer, line_for)) {
      line->tell_to(world, *viewer);
    }
  }
}

void send_shared(World& world, Thing& creature, const Prose& line) {
  narrate_news(world);
  if (is_listening(creature)) send(world, creature, line);
}

void say_to(World& world, Thing& creature, Text text) {
  narrate_news(world);
  tell(world, creature, std::move(text));
}

void say_in(World& world, Place room, const Text& text) {
  narrate_news(world);
  const Prose line{text};
  for (Thing* hearer : witnesses(room)) send(world, *hearer, line);
}

void show(World& world, const Sentence& sentence) {
  narrate_news(world);
  tell_witnesses(world, sentence);
}

Text told_by(std::string_view speaker, std::string_view words) {
  return worded_in<"circle.tell.heard", "{Speaker} tells you, \"{words}\"">(Color::bright_magenta, speaker,
                                                                            words);
}

void confide(World& world, const Thing& speaker, Thing& hearer, std::string_view words) {
  narrate_news(world);
  const SeenBy seen{world, hearer};
  const std::string name = capitalized(name_seen_by(speaker, hearer));
  if (!words.empty()) SpokenLine{world, speaker, "say", told_by(name, words), name}.tell_to(world, hearer);
}

}  // namespace riffle::world::circle
