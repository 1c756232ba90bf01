// Casting spells, and using the items that hold them.

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/experience.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/language/measures.hpp"
#include "world/language/wording.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/view/telling.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/dg/text.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/spells.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/mechanics/terms_in_words.hpp"
#include "world/rulesets/circle/mechanics/uses.hpp"
#include "world/rulesets/circle/triggers/finding.hpp"

namespace riffle::world::circle {
namespace {

/// `'cure light' bob`, or without the quotes the longest name that fits.
std::pair<const SpellDef*, std::string_view> read_spell(const World& world, std::string_view words) {
  if (words.starts_with('\'') || words.starts_with('"')) {
    const std::size_t close = std::min(words.find(words.front(), 1), words.size());
    return {spell_called(world, words.substr(1, close - 1)),
            trimmed(words.substr(std::min(close + 1, words.size())))};
  }
  std::pair<const SpellDef*, std::string_view> best;
  for (std::string_view rest = words; !rest.empty();) {
    rest = first_word(rest).second;
    const SpellDef* spell = spell_called(
        world, rest.empty() ? words : words.substr(0, static_cast<std::size_t>(rest.data() - words.data())));
    if (spell == nullptr) break;
    best = {spell, without_leading(rest, {small_word<"on">, small_word<"at">})};
  }
  return best;
}

Chosen choose_among(const Call& call, EnumSet<Target> targets, std::string_view name) {
  if (means_oneself(call.actor, name) && targets.has_any_of({Target::creature, Target::anyone}))
    return {.picks = {{&call.actor}}};
  std::vector<Thing*> among;
  const auto add_if = [&](bool fits, const std::vector<Thing*>& things) {
    among.insert(among.end(), things.begin(), fits ? things.end() : things.begin());
  };
  add_if(targets.has_any_of({Target::creature, Target::anyone}), creatures_around(call.actor));
  add_if(targets.has(Target::carried), pack_of(call.actor));
  add_if(targets.has(Target::worn), worn_by(call.actor));
  add_if(targets.has(Target::lying),
         only(things_lying_by(call.actor), [](const Thing& thing) { return !thing.creature; }));
  Chosen chosen = choose(name, among);
  Thing* afar =
      !chosen && targets.has(Target::anyone) ? creature_anywhere(call.world, {}, dg::defused(name)) : nullptr;
  return afar != nullptr && !is_unseen_by(*afar, call.actor) ? Chosen{.picks = {{afar}}} : chosen;
}

/// It has no pick and no objection, if the spell takes no target.
Chosen choose_target(const Call& call, const Magic& magic, std::string_view name) {
  if (magic.targets.empty() || (magic.targets.has(Target::anything) && !name.empty())) return {};
  if (!name.empty()) return choose_among(call, magic.targets, name);
  if (Thing* foe = foe_of(call.world, call.actor); foe != nullptr && magic.targets.has(Target::foe))
    return {.picks = {{foe}}};
  if (call.on_grid() && magic.violent) return choose_foe(call.world, call.actor, {});
  if (magic.targets.has(Target::creature) && !magic.violent && !magic.targets.has(Target::not_self))
    return {.picks = {{&call.actor}}};
  return {.why_not = worded<"circle.cast.on_whom", "Say on whom, or on what.">()};
}

/// For a `Cast` or a `Use`.
template <class Aimed>
void aim_at(Aimed& action, const Chosen& target, std::string_view words) {
  action.words = words;
  if (!target) return;
  (target.one().creature ? action.target : action.object) = &target.one();
}

Result cast(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  const auto [spell, name] = read_spell(call.world, call.args);
  if (spell == nullptr || spell->is_skill) {
    const auto is_common = [](const std::shared_ptr<const SpellDef>& known) {
      return table_of(*known) == nullptr;
    };
    if (std::ranges::any_of(known_spells(call.world, call.actor), is_common)) return as_usual(call, "cast");
    return refused(
        worded<"circle.cast.no_such_spell", "There is no such spell. To list yours: {!practice}">());
  }
  if (const Objection objection = check_caster(call.world, call.actor, *spell))
    return refused(objection->why);
  const Chosen target = choose_target(call, *table_of(*spell), name);
  if (!target.why_not.empty()) return refused(target.why_not);
  Cast casting{call.actor, call.world.defs->spell(spell->key)};
  aim_at(casting, target, name);
  return call.attempt(casting);
}

constexpr EnumSet<Target> kAllAtHand{Target::creature, Target::carried, Target::worn, Target::lying};

/// A potion or a scroll.
Result use_up(const Call& call, ItemType type, Wording wrong_type) {
  const auto [name, rest] = first_word(call.args);
  if (name.empty()) return wrong_usage();
  const auto choose_item = [&](std::string_view words) {
    return choose_carried(call.actor, words, {.suits = [&](const Thing& item) { return is_a(item, type); }});
  };
  const Chosen whole = choose_item(call.args);
  const Chosen chosen = whole ? whole : choose_item(name);
  if (!chosen) return refused(chosen.why_not);
  Thing& item = chosen.one();
  if (item.item && item_table(item) == nullptr) return as_usual(call, "use");
  if (!is_a(item, type)) return refused(wrong_type());

  Use use{call.actor, item};
  const std::string_view target_name =
      whole ? "" : without_leading(rest, {small_word<"on">, small_word<"at">});
  if (type == ItemType::scroll && !target_name.empty()) {
    const Chosen target = choose_among(call, kAllAtHand, target_name);
    if (!target) return refused(target.why_not);
    aim_at(use, target, target_name);
  }
  return call.attempt(use);
}

Result use_held(const Call& call) {
  const auto [name, rest] = first_word(call.args);
  if (name.empty()) return wrong_usage();
  const auto is_charged = [](const Thing& item) {
    return is_a(item, ItemType::wand) || is_a(item, ItemType::staff);
  };
  const Chosen chosen =
      choose_carried(call.actor, name,
                     {.suits = is_charged, .rank = [](const Thing& item) { return item.is_worn() ? 0 : 1; }});
  if (!chosen || item_table(chosen.one()) == nullptr) return as_usual(call, "use");
  Thing& item = chosen.one();
  if (!is_charged(item))
    return refused(worded<"circle.use.wrong_kind",
                          "You can use a wand or a staff. A potion is quaffed, and a scroll recited.">());

  const std::string_view target_name = without_leading(rest, {small_word<"on">, small_word<"at">});
  const bool takes_a_target =
      item.is_worn() && is_a(item, ItemType::wand) && is_aimed(call.world, item) && !target_name.empty();
  const Chosen target = takes_a_target ? choose_among(call, kAllAtHand, target_name) : Chosen{};
  if (takes_a_target && !target) return refused(target.why_not);
  Use use{call.actor, item};
  aim_at(use, target, target_name);
  return call.attempt(use);
}

/// The last column of the list of `practice`.
std::string cost_column(const Thing& caster, const SpellDef& spell) {
  if (spell.is_skill || !shows(Measure::mana)) return "";
  const int cost = mana_cost_to(caster, spell);
  return fmt::format("  {:>3} {}", cost, worded<"circle.practice.cost_unit", "{@mana:cost}">(cost));
}

Result practice(const Call& call) {
  if (!call.args.empty()) {
    const SpellDef* spell = spell_called(call.world, replaced(call.args, "'", ""));
    return as_usual(call, "practice",
                    spell != nullptr && knows(call.actor, *spell) ? spell->name : call.args);
  }
  if (class_of(call.actor) == nullptr)
    return refused(worded<"circle.class.none_yet", "You have no class yet. To see them: {!class}">());
  std::vector<Text> lines;
  std::multimap<int, std::string> coming;
  for (const SpellDef* spell : index_of(call.world).spells) {
    const auto from = spell->classes.find(record_of(call.actor).class_id);
    if (knows(call.actor, *spell)) {
      lines.emplace_back(fmt::format("  {:<22}{:>3}%{}", spell->name, skill_in(call.actor, *spell),
                                     cost_column(call.actor, *spell)));
    } else if (from != spell->classes.end()) {
      coming.emplace(from->second, spell->name);
    }
  }
  for (const std::shared_ptr<const SpellDef>& spell : known_spells(call.world, call.actor)) {
    if (table_of(*spell) == nullptr)
      lines.emplace_back(fmt::format("  {:<22}{:>3}%", spell->name, proficiency(call.actor, *spell)));
  }
  if (!coming.empty() && shows(Measure::level))
    lines.emplace_back(worded<"circle.practice.next", "Next: {spell}, at {@level} {level}.">(
                           coming.begin()->second, coming.begin()->first),
                       Color::gray);
  lines.emplace_back(worded<"circle.practice.left",
                            "Practices left: {count}. To spend one, at your guild: {!practice} NAME">(
      practices_left(call.actor)));
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

}  // namespace

std::vector<Command> magic_commands() {
  return {
      players_turn_command("cast", "cast 'SPELL' [TARGET]", "Cast a spell that you have practiced.", cast),
      turn_command("quaff", "quaff POTION", "Drink a potion.",
                   [](const Call& call) {
                     return use_up(call, ItemType::potion,
                                   wording<"circle.quaff.not_a_potion", "You can only quaff a potion.">);
                   }),
      turn_command("recite", "recite SCROLL [TARGET]", "Read a scroll aloud, on yourself unless you say.",
                   [](const Call& call) {
                     return use_up(call, ItemType::scroll,
                                   wording<"circle.recite.not_a_scroll", "You can only recite a scroll.">);
                   }),
      turn_command("use", "use WAND TARGET | STAFF",
                   "Use one that you hold. A staff works on all others in the room.", use_held),
      players_turn_command("practice", "practice [SKILL | SPELL]",
                           "List yours, or at a guildmaster get better at one.", practice),
  };
}

}  // namespace riffle::world::circle
