// `set` and `oset`, and the commands that each set one field.

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"
#include "world/play/commands/afar.hpp"
#include "world/play/commands/fields.hpp"
#include "world/play/commands/power.hpp"
#include "world/play/commands/transferring.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

struct SetLine {
  Sought sought = Sought::creature;
  std::string_view name;
  std::string field;
  std::string_view value;
};

SetLine read_set_line(std::string_view args, Sought sought) {
  const auto [name, rest] = first_word(args);
  const std::string kind = lowercase(name);
  if (sought == Sought::creature && !rest.empty()) {
    if (kind == "file" || kind == "player") return read_set_line(rest, Sought::player);
    if (kind == "mob") return read_set_line(rest, Sought::monster);
  }
  const auto [field, value] = first_word(rest);
  return {sought, name, lowercase(field), value};
}

std::optional<std::string> as_setpassword(std::string_view args) {
  constexpr std::string_view kPassword = "password";
  const SetLine line = read_set_line(args, Sought::creature);
  const bool is_meant = (line.field.size() > 1 && kPassword.starts_with(line.field)) ||
                        nearest(line.field, {kPassword, "passwd"});
  if (!is_meant) return std::nullopt;
  return fmt::format("setpassword {} {}", line.name, line.value);
}

/// tbaMUD's fields of a player that are none here, each with what to do instead.
constexpr auto kReplacedFields = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"name", "That has a command of its own: rename NAME NEWNAME"},
    {"password", "That has a command of its own: setpassword NAME PASSWORD"},
    {"olc", "That has a command of its own: grant NAME builder ZONE"},
    {"frozen", "That has a command of its own: freeze NAME, or thaw NAME"},
    {"siteok", "That has a command of its own: siteok NAME on | off"},
    {"deleted", "That has a command of its own: delete NAME"},
    {"screenwidth", "Text is fitted to the width that each client reports."},
    {"nodelete", "No character is deleted for being idle. One who is frozen or muted cannot use deleteme."},
    {"nowizlist", "No list of the staff is made by itself. To learn more: help wizupdate"},
});

std::vector<std::string_view> names_of_field(const SettableField& field) {
  std::vector<std::string_view> names{field.name};
  names.insert(names.end(), field.aliases.begin(), field.aliases.end());
  return names;
}

/// The one that has that name, or else all whose names begin so.
std::vector<const SettableField*> fields_called(const SettableFields& fields, std::string_view word) {
  std::vector<const SettableField*> begun;
  for (const SettableField& field : fields) {
    const std::vector<std::string_view> names = names_of_field(field);
    if (std::ranges::count(names, word) > 0) return {&field};
    if (std::ranges::any_of(names, [&](std::string_view name) { return name.starts_with(word); }))
      begun.push_back(&field);
  }
  return begun;
}

std::string why_no_field(const Thing& thing, const SettableFields& fields, std::string_view word) {
  for (const auto& [name, advice] : kReplacedFields) {
    if (name == word && thing.is_player()) return std::string{advice};
  }
  std::vector<std::string> begun;
  for (const SettableField* field : fields_called(fields, word)) begun.push_back(field->name);
  if (!begun.empty()) return fmt::format("Do you mean {}?", listed(begun, "or"));
  std::vector<std::string_view> names;
  for (const SettableField& field : fields)
    std::ranges::copy(names_of_field(field), std::back_inserter(names));
  return fmt::format("{} has no field {}{}", capitalized(definite(thing)), in_quotes(word),
                     nearest(word, names) ? suggestion(word, names) : ". To list the fields, name none.");
}

SettableFields all_fields_of(const Order& order, Thing& thing) {
  if (!thing.creature) return fields_of_item(order.world, thing);
  SettableFields fields = fields_of_creature(order.world, thing);
  const auto send_there = [&](std::string_view place) { return send_to_place(order, thing, place); };
  fields.push_back({"room", location_of(order.world, thing), "a place", send_there});
  if (thing.is_player() && !thing.character->guest) {
    const std::string now = record_of(thing).load_room.str();
    const auto begin_there = [&](std::string_view place) { return set_load_room(order, thing, place); };
    fields.push_back({"loadroom", now.empty() ? "off" : now, "a place, or off", begin_there});
  }
  return fields;
}

void list_settable_fields(const Order& order, const Thing& thing, const SettableFields& fields) {
  constexpr std::size_t kWidestValue = 22;
  std::vector<std::string> lines{
      fmt::format("The fields of {}, as they are and what they take:", definite(thing))};
  for (const SettableField& field : fields) {
    const bool is_too_wide = field.value.size() > kWidestValue;
    std::string line = fmt::format("  {:<15} {:<{}} {}", field.name, is_too_wide ? "..." : field.value,
                                   kWidestValue, field.takes);
    if (!field.aliases.empty())
      line += fmt::format(" (also {})", listed({field.aliases.begin(), field.aliases.end()}));
    lines.push_back(std::move(line));
  }
  order.report(std::move(lines));
}

void change_field(const Order& order, Thing& thing, const SettableField& field, std::string_view value) {
  World& world = order.world;
  const bool is_own_affair = field.is_own_affair && &thing == order.by;
  if (const Objection objection =
          is_own_affair ? check_storage(world) : check_may_change(world, order.by, thing))
    return order.refuse(objection->why);
  const std::string owner = capitalized(definite(thing));
  if (const Objection objection = field.set(value)) return order.refuse(objection->why);
  world.ledger.commit_before_telling();
  if (thing.gone) return order.report({owner + " is no more."});

  mark_for_presenting(world, outermost(thing));
  if (const Place place = whereabouts(thing)) mark_views_stale(world, place);
  const SettableFields after = all_fields_of(order, thing);
  const std::string& now = std::ranges::find(after, field.name, &SettableField::name)->value;
  order.report({fmt::format("{}'s {} was {}, and is now {}.", owner, field.name, field.value, now)});
}

void carry_out_set_line(const Order& order, const SetLine& line) {
  if (line.name.empty()) return order.refuse_usage();
  const Chosen chosen = choose_anywhere(order.world, order.by, line.name, line.sought, true);
  if (!chosen) return order.refuse(chosen.why_not);
  Thing& thing = chosen.one();
  if (!thing.creature && !thing.item) return order.refuse("Coins and corpses have no fields.");
  if (&thing != order.by && thing_to_change(order, chosen) == nullptr) return;

  const SettableFields fields = all_fields_of(order, thing);
  if (line.field.empty()) return list_settable_fields(order, thing, fields);
  const std::vector<const SettableField*> meant = fields_called(fields, line.field);
  if (meant.size() != 1) return order.refuse(why_no_field(thing, fields, line.field));
  const SettableField& field = *meant.front();
  if (line.value.empty())
    return order.report({fmt::format("{}'s {} is {}. It takes {}.", capitalized(definite(thing)), field.name,
                                     field.value, field.takes)});
  change_field(order, thing, field, line.value);
}

void set_creature_field(const Order& order) {
  const bool asks_for_help = order.by != nullptr && lowercase(order.args) == "help";
  carry_out_set_line(order, read_set_line(asks_for_help ? "me" : order.args, Sought::creature));
}

void advance_player(const Order& order) {
  const auto [name, level] = first_word(order.args);
  if (level.empty()) return order.refuse_usage();
  carry_out_set_line(order, {Sought::player, name, "level", level});
}

void toggle_fixed_title(const Order& order) {
  if (order.args.empty()) return order.refuse_usage();
  const Chosen chosen = choose_anywhere(order.world, order.by, order.args, Sought::player, true);
  if (!chosen) return order.refuse(chosen.why_not);
  carry_out_set_line(
      order, {Sought::player, order.args, "notitle", record_of(chosen.one()).has_fixed_title ? "off" : "on"});
}

Command poof_command(const std::string& name, std::string_view when) {
  return {.name = name,
          .role = Role::guide,
          .usage = name + " [WORDS | none]",
          .help = fmt::format("Choose what follows your name when you {} by goto.", when),
          .order = [name](const Order& order) {
            if (order.by == nullptr)
              return order.refuse(fmt::format("Name one of the staff: set NAME {}", name));
            carry_out_set_line(order, {Sought::player, order.by->character->name, name, order.args});
          }};
}

}  // namespace

std::vector<Command> setting_commands() {
  return {
      {.name = "set",
       .role = Role::guide,
       .gives_way = true,
       .as_secret_line = as_setpassword,
       .usage = "set [file | player | mob] NAME [FIELD [VALUE]]",
       .help =
           "Change one field of a monster or a player, even one who is away: set ada gold 50. With no field, "
           "it lists them all. Any of the staff can set their own poofs, and how they see and are seen.",
       .more_help = limit_for_guides,
       .order = set_creature_field},
      {.name = "oset",
       .role = Role::guide,
       .usage = "oset ITEM [FIELD [VALUE]]",
       .help =
           "Change one item, and no other of its kind: oset sword name a notched sword. With no field, it "
           "lists them all.",
       .more_help = limit_for_guides,
       .order =
           [](const Order& order) { carry_out_set_line(order, read_set_line(order.args, Sought::item)); }},
      {.name = "advance",
       .role = Role::moderator,
       .gives_way = true,
       .usage = "advance NAME LEVEL",
       .help = "Raise or lower a player to a level, with the experience and the growth that go with it.",
       .order = advance_player},
      {.name = "notitle",
       .role = Role::moderator,
       .usage = "notitle NAME",
       .help = "Stop a player from changing their title, or let them again.",
       .order = toggle_fixed_title},
      poof_command("poofin", "arrive"),
      poof_command("poofout", "leave"),
  };
}

}  // namespace riffle::world
