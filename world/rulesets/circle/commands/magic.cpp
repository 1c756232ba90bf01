// Casting spells, and using the items that hold them.

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/groups.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/gear.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/view/telling.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/dg/text.hpp"
#include "world/rulesets/circle/mechanics/fighting.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/spells.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/triggers/finding.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"

namespace riffle::world::circle {
namespace {

int cost_to(const Thing& caster, const SpellDef& spell) {
  const auto from = spell.classes.find(record_of(caster).class_id);
  const int levels_had = from != spell.classes.end() ? std::max(level_of(caster) - from->second, 0) : 0;
  return std::max(spell.cost - spell.circle->cost_drop * levels_had, spell.circle->least_cost);
}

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
    best = {spell, without_leading(rest, {"on", "at"})};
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
  add_if(targets.has_any_of({Target::creature, Target::anyone}), creatures_at_hand(call.actor));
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
  Chosen chosen{.why_not = "Say on whom, or on what."};
  if (Thing* foe = foe_of(call.world, call.actor); !name.empty()) {
    chosen = choose_among(call, magic.targets, name);
  } else if (foe != nullptr && magic.targets.has(Target::foe)) {
    chosen = {.picks = {{foe}}};
  } else if (magic.targets.has(Target::creature) && !magic.violent && !magic.targets.has(Target::not_self)) {
    chosen = {.picks = {{&call.actor}}};
  }
  if (!chosen) return chosen;
  const bool is_self = &chosen.one() == &call.actor;
  if (is_self && (magic.violent || magic.targets.has(Target::not_self)))
    return {.why_not = "You think better of it."};
  return !is_self && magic.targets.has(Target::self_only)
             ? Chosen{.why_not = "That spell works only on its caster."}
             : chosen;
}

Objection check_casting(const Call& call, const SpellDef* spell) {
  if (spell == nullptr || spell->is_skill) return Refusal{"There is no such spell. To list yours: practice"};
  if (!knows(call.actor, *spell))
    return Refusal{fmt::format("You do not know {}. To list what you do: practice", spell->name)};
  if (skill_in(call.actor, *spell) == 0)
    return Refusal{fmt::format("You have yet to practice {}, at your guild.", spell->name)};
  if (position_of(call.actor) < spell->circle->position)
    return Refusal{position_of(call.actor) == Position::fighting ? "That spell cannot be cast in a fight."
                                                                 : "You would have to stand first."};
  if (spell->circle->spread == Spread::group && group_of(call.actor) == GroupId{})
    return Refusal{"That spell is for a group, and you are in none."};
  if (body_of(call.actor).mana < cost_to(call.actor, *spell))
    return Refusal{fmt::format("That takes {} mana, and you have {}.", cost_to(call.actor, *spell),
                               body_of(call.actor).mana)};
  return check_storage(call.world);
}

Result cast(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  const auto [spell, name] = read_spell(call.world, call.args);
  if (const Objection objection = check_casting(call, spell)) return refused(objection->why);
  const Chosen chosen = choose_target(call, *spell->circle, name);
  if (!chosen.why_not.empty()) return refused(chosen.why_not);

  Thing* target = chosen ? &chosen.one() : nullptr;
  Thing& caster = call.actor;
  const int cost = cost_to(caster, *spell);
  const bool is_at_another =
      target != nullptr && target != &caster && target->creature && target->place() == caster.place();
  cure_affect(call.world, caster, Affect::hiding);
  delay(call.world, caster, {kRound.count * spell->circle->lag});
  if (!succeeds(call.world, caster, *spell, target)) {
    call.reply("The spell slips away from you.");
    set_mana(call.world, caster, body_of(caster).mana - cost / 2);
    if (spell->circle->violent && is_at_another && target->monster &&
        !check_attack(call.world, *target, caster))
      strike(call.world, *target, caster);
    return took_turn();
  }
  show(call.world, {.pattern = is_at_another ? "$n $(cast|casts) $w on $t." : "$n $(cast|casts) $w.",
                    .actor = caster.id,
                    .target = is_at_another ? target->id : ThingId{},
                    .words = spell->name});
  if (work_magic(call.world, {.spell = *spell,
                              .room = caster.place(),
                              .caster = &caster,
                              .target = target,
                              .power = level_of(caster),
                              .words = name}))
    set_mana(call.world, caster, body_of(caster).mana - cost);
  return took_turn();
}

/// Returns false if the rest of the item's spells should not follow.
bool release_spell(const Call& call, int number, int power, Thing* target, std::string_view words = {}) {
  constexpr int kUsualPower = 12;
  const SpellDef* spell = index_of(call.world).spell(number);
  if (spell == nullptr || spell->is_skill || !is_about(call.actor)) return false;
  return work_magic(call.world, {*spell, call.actor.place(), &call.actor, target,
                                 power > 0 ? power : kUsualPower, true, words});
}

void show_use(const Call& call, Thing& item, std::string_view pattern, Thing* target = nullptr) {
  show(call.world, {.pattern = pattern,
                    .actor = call.actor.id,
                    .object = name_of(item),
                    .words = target == &call.actor ? ""
                             : target != nullptr   ? definite(*target)
                                                   : ""});
  act_around(call.world, call.actor.place(), item.item->circle->action,
             {.actor = &call.actor,
              .victim = target != nullptr && target->creature ? target : nullptr,
              .item = &item});
  delay(call.world, call.actor, kRound);
}

constexpr EnumSet<Target> kAllAtHand{Target::creature, Target::carried, Target::worn, Target::lying};

/// A potion or a scroll.
Result use_up(const Call& call, ItemType type, std::string_view verb) {
  const auto [name, rest] = first_word(call.args);
  if (name.empty()) return wrong_usage();
  const auto choose_item = [&](std::string_view words) {
    return choose_carried(call.actor, words, {.suits = [&](const Thing& item) { return item.is_a(type); }});
  };
  const Chosen whole = choose_item(call.args);
  const std::string_view target_name = whole ? "" : without_leading(rest, {"on", "at"});
  const Chosen chosen = whole ? whole : choose_item(name);
  if (!chosen) return refused(chosen.why_not);
  Thing& item = chosen.one();
  if (item.item && !item.item->circle) return as_usual(call, "use");
  if (!item.is_a(type)) return refused(fmt::format("You can only {} a {}.", verb, enum_name(type)));
  const Chosen target = type == ItemType::scroll && !target_name.empty()
                            ? choose_among(call, kAllAtHand, target_name)
                            : Chosen{.picks = {{&call.actor}}};
  if (!target) return refused(target.why_not);
  if (const Objection objection = check_storage(call.world)) return refused(objection->why);
  if (type == ItemType::potion && !lets_consume(call.world, item, call.actor, verb)) return took_turn();

  show_use(call, item, fmt::format("$n $({0}|{0}s) $o.", verb));
  const Values values = item.values();
  purge(call.world, item);
  for (const int number : std::span{values}.subspan(1)) {
    if (!release_spell(call, number, values[0], &target.one(), target_name)) break;
  }
  return took_turn();
}

Result use_held(const Call& call) {
  const auto [name, target_name] = first_word(call.args);
  if (name.empty()) return wrong_usage();
  const auto is_charged = [](const Thing& item) {
    return item.is_a(ItemType::wand) || item.is_a(ItemType::staff);
  };
  const Chosen chosen =
      choose_carried(call.actor, name,
                     {.suits = is_charged, .rank = [](const Thing& item) { return item.is_worn() ? 0 : 1; }});
  if (!chosen) return refused(chosen.why_not);
  Thing& item = chosen.one();
  if (item.item && !item.item->circle) return as_usual(call, "use");
  if (!is_charged(item))
    return refused("You can use a wand or a staff. A potion is quaffed, and a scroll recited.");
  if (!item.is_worn()) return refused(fmt::format("Hold {} first.", definite(item)));

  const Values values = item.values();
  const SpellDef* spell = index_of(call.world).spell(values[3]);
  const bool is_aimed = spell == nullptr || !spell->circle->targets.empty();
  const Chosen target = item.is_a(ItemType::wand) && is_aimed
                            ? choose_among(call, kAllAtHand, without_leading(target_name, {"on", "at"}))
                            : Chosen{};
  if (item.is_a(ItemType::wand) && is_aimed && !target)
    return refused(target_name.empty() ? "Say at whom, or at what." : target.why_not);
  if (values[2] <= 0) return refused(capitalized(definite(item)) + " has no power left.");
  if (const Objection objection = check_storage(call.world)) return refused(objection->why);

  set_value(call.world, item, 2, values[2] - 1);
  Thing* aim = target ? &target.one() : nullptr;
  show_use(call, item,
           aim != nullptr && aim != &call.actor ? "$n $(point|points) $o at $w." : "$n $(raise|raises) $o.",
           aim);
  std::vector<Thing*> reached{aim};
  if (item.is_a(ItemType::staff) && is_aimed)
    reached = only(people_in(call.actor.place()), [&](const Thing& other) { return &other != &call.actor; });
  for (Thing* each : reached) release_spell(call, values[3], values[0], each, target_name);
  return took_turn();
}

Result practice(const Call& call) {
  if (!call.args.empty()) {
    const SpellDef* spell = spell_called(call.world, replaced(call.args, "'", ""));
    return as_usual(call, "practice",
                    spell != nullptr && knows(call.actor, *spell) ? spell->name : call.args);
  }
  if (class_of(call.actor) == nullptr) return refused("You have no class yet. To see them: class");
  std::vector<Text> lines;
  std::multimap<int, std::string> coming;
  for (const SpellDef* spell : index_of(call.world).spells) {
    const auto from = spell->classes.find(record_of(call.actor).class_id);
    if (knows(call.actor, *spell)) {
      lines.emplace_back(
          fmt::format("  {:<22}{:>3}%{}", spell->name, skill_in(call.actor, *spell),
                      spell->is_skill ? "" : fmt::format("  {:>3} mana", cost_to(call.actor, *spell))));
    } else if (from != spell->classes.end()) {
      coming.emplace(from->second, spell->name);
    }
  }
  if (!coming.empty())
    lines.emplace_back(fmt::format("Next: {}, at level {}.", coming.begin()->second, coming.begin()->first),
                       Color::gray);
  lines.emplace_back(fmt::format("Practices left: {}. To spend one, at your guild: practice NAME",
                                 practices_left(call.actor)));
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

}  // namespace

std::vector<Command> magic_commands() {
  return {
      players_turn_command("cast", "cast 'SPELL' [TARGET]", "Cast a spell that you have practiced.", cast),
      turn_command("quaff", "quaff POTION", "Drink a potion.",
                   [](const Call& call) { return use_up(call, ItemType::potion, "quaff"); }),
      turn_command("recite", "recite SCROLL [TARGET]", "Read a scroll aloud, on yourself unless you say.",
                   [](const Call& call) { return use_up(call, ItemType::scroll, "recite"); }),
      turn_command("use", "use WAND TARGET | STAFF",
                   "Use one that you hold. A staff works on all others in the room.", use_held),
      players_turn_command("practice", "practice [SKILL | SPELL]",
                           "List yours, or at a guildmaster get better at one.", practice),
  };
}

}  // namespace riffle::world::circle
