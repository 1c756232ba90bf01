// The `circle` tables of zones, rooms, monsters and items.

#include "world/rulesets/circle/keys/zone_keys.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"

namespace riffle::world {
namespace {

using circle::Reset;

constexpr int kLargestValue = 2'000'000'000;

ValueKind<std::vector<circle::Vnum>> vnums() { return list_of(vnum()); }
ValueKind<int> any_number() { return number(-kLargestValue, kLargestValue); }

const Keys<circle::RoomFacts>& circle_room_keys() {
  using R = circle::RoomFacts;
  static const auto keys =
      Keys<R>{"circle room", "A room's `circle`. Its id is its number."}
          .key("sector", &R::sector, choice<circle::Sector>(),
               "What it costs and takes to walk here; `inside` by default.")
          .key("flags", &R::flags, set_of<circle::RoomFlag>(),
               "As in tbaMUD. They set `dark`, `peaceful`, `track` and `monsters`.")
          .key("special", &R::special, choice<circle::Special>(),
               "A `dump`, or a `pet_shop`, whose pets are in the room with the next number.")
          .key("triggers", &R::triggers, vnums(), "From the `.trg` files.");
  return keys;
}

const Keys<circle::MonsterFacts>& circle_monster_keys() {
  using M = circle::MonsterFacts;
  static const auto keys =
      Keys<M>{"circle monster",
              "A monster's `circle`. Its abilities, armor class, alignment and sex are `stats`."}
          .key("flags", &M::flags, set_of<circle::MonsterFlag>(), "As in tbaMUD.")
          .key("affects", &M::affects, set_of<circle::Affect>(), "What it has by nature.")
          .key("position", &M::position, choice<circle::Position>(),
               "In which it is loaded; `standing` by default.")
          .key("usual_position", &M::usual_position, choice<circle::Position>(),
               "In which it shows its `presence`; `standing` by default.")
          .key("attack", &M::attack, choice<circle::Attack>(), "What it does with no weapon.")
          .key("special", &M::special, choice<circle::Special>(),
               "A `postmaster` or a `receptionist`. A guildmaster is a `trainer`.")
          .key("triggers", &M::triggers, vnums(), "From the `.trg` files.");
  return keys;
}

void read_values(Reading& reading, const Node& node, circle::ItemFacts& item) {
  const std::vector<int> values = list_of(any_number()).read(reading, node).value_or(std::vector<int>{});
  if (values.size() > item.values.size()) {
    reading.expected(node, "at most four numbers");
    return;
  }
  std::ranges::copy(values, item.values.begin());
}

const Keys<circle::ItemFacts>& circle_item_keys() {
  using I = circle::ItemFacts;
  static const auto keys =
      Keys<I>{"circle item", "An item's `circle`. It sets `wear`, `damage`, `capacity` and `light`."}
          .key("type", &I::type, choice<circle::ItemType>(), "`other` by default.")
          .custom("values", list_of(any_number()).type,
                  "Up to four, which mean what they do in tbaMUD for that type.", read_values)
          .key("flags", &I::flags, set_of<circle::ItemFlag>(), "As in tbaMUD.")
          .key("wear", &I::wear, set_of<Slot>(), "Where it can be worn.")
          .key("bars", &I::bars, list_of(words()),
               "Who cannot use it: `good`, `evil`, `neutral`, or the id of a class.")
          .key("affects", &I::affects, set_of<circle::Affect>(), "What its wearer has.")
          .key("level", &I::level, number(0, 1000), "From which it can be worn or used.")
          .key("rent", &I::rent, any_number(), "Only triggers read it.")
          .key("timer", &I::timer, number(0, kLargestValue), "Game hours until a new one's timer trigger.")
          .key("action", &I::action, paragraphs(),
               "What others see when its magic is used, or what a note says.")
          .key("special", &I::special, choice<circle::Special>(), "A `bank` or a `board`.")
          .key("read_level", &I::read_level, number(0, 1000),
               "From which a board can be read. The staff are above the top level.")
          .key("write_level", &I::write_level, number(0, 1000), "From which it can be written on.")
          .key("remove_level", &I::remove_level, number(0, 1000),
               "From which anyone's notice can be taken down. By default that takes an admin.")
          .key("triggers", &I::triggers, vnums(), "From the `.trg` files.");
  return keys;
}

void set_kind(Reading& reading, const Node& node, Reset& reset, Reset::Kind kind) {
  if (reset.kind != Reset::Kind::none)
    reading.findings.error(node.key_at, "a reset does one thing, and this is its second");
  reset.kind = kind;
}

Keys<Reset>::Read loads(Reset::Kind kind) {
  return [kind, read = vnum().read](Reading& reading, const Node& node, Reset& reset) {
    set_kind(reading, node, reset, kind);
    reset.what = read(reading, node).value_or(circle::kNoVnum);
  };
}

Keys<Reset>::Read says(std::string Reset::Words::* part, std::optional<Reset::Kind> kind) {
  return [part, kind, read = words().read](Reading& reading, const Node& node, Reset& reset) {
    if (kind) set_kind(reading, node, reset, *kind);
    if (!reset.words) reset.words.emplace();
    *reset.words.*part = read(reading, node).value_or("");
  };
}

const Keys<Reset>& circle_reset_keys() {
  using Kind = Reset::Kind;
  static const auto keys =
      Keys<Reset>{"circle reset",
                  "One of a zone's `resets`. They run in order, and clear nothing away by themselves."}
          .custom("monster", vnum().type, "Loads one into `room`.", loads(Kind::monster))
          .custom("item", vnum().type, "Loads an item into `room`.", loads(Kind::item))
          .custom("give", vnum().type, "Loads an item for the monster that this reset loaded last.",
                  loads(Kind::give))
          .custom("equip", vnum().type, "The same, worn in `slot`.", loads(Kind::equip))
          .custom("put", vnum().type, "Loads an item `into` the newest container of that number.",
                  loads(Kind::put))
          .custom("remove", vnum().type, "Destroys one such item in `room`.", loads(Kind::remove))
          .custom("door", words().type, "Gives this exit of `room` a `state`, on that side alone.",
                  says(&Reset::Words::name, Kind::door))
          .custom("trigger", vnum().type, "Attaches it, `on` the last monster, the last item, or `room`.",
                  loads(Kind::trigger))
          .custom("variable", words().type, "Gives it a `value` in a `context`, likewise.",
                  says(&Reset::Words::name, Kind::variable))
          .key("then", &Reset::follows, truth(), "It runs only if the one before did.")
          .key("limit", &Reset::limit, number(0, kLargestValue),
               "It loads only while the whole world has fewer; 1 by default.")
          .key("room", &Reset::where, vnum(), "See above.")
          .key("into", &Reset::where, vnum(), "See above.")
          .key("slot", &Reset::slot, choice<Slot>(), "See above.")
          .key("state", &Reset::state, choice<DoorState>(), "See above.")
          .key("on", &Reset::on, choice<circle::OwnerKind>(), "See above.")
          .custom("value", words().type, "See above.", says(&Reset::Words::value, std::nullopt))
          .key("context", &Reset::context, any_number(), "See above.");
  return keys;
}

void finish_reset(Reading& reading, const Node& node, Reset& reset) {
  using enum Reset::Kind;
  if (reset.kind == none)
    reading.findings.error(reset.source, R"(a reset needs something to do, such as "monster" or "door")");
  if (reset.kind == monster || reset.kind == door || reset.kind == remove)
    require_keys(reading, node, {"room"});
  if (reset.kind == put) require_keys(reading, node, {"into"});
  if (reset.kind == equip) require_keys(reading, node, {"slot"});
}

ValueKind<circle::Shop::Want> want_kind() {
  return {
      {"an item's `type`, and after it perhaps a filter on its keywords and flags", R"("type": "string")"},
      [](Reading& reading, const Node& node) -> std::optional<circle::Shop::Want> {
        const auto [name, filter] = first_word(node.text);
        const auto type = enum_named<circle::ItemType>(lowercase(name));
        if (!type) return reading.expected(node, R"(a type of item, such as "weapon" or "armor leather")");
        return circle::Shop::Want{*type, std::string{filter}};
      }};
}

const Keys<circle::Shop>& circle_shop_keys() {
  using S = circle::Shop;
  static const auto keys =
      Keys<S>{"circle shop",
              "`[circle.shops.ID]`. Its keeper sells what it carries. In its lines, `$name` and `$price` are "
              "filled in."}
          .key("keeper", &S::keeper, vnum(), "A monster.")
          .key("rooms", &S::rooms, vnums(), "Where it trades.")
          .key("produces", &S::produces, vnums(), "Those of its wares that never run out.")
          .key("buys", &S::buys, list_of(want_kind()), "What it takes from players.")
          .key("markup", &S::markup, number(0, 100'000), "Percent of the value that it asks.")
          .key("buyback", &S::buyback, number(0, 100'000),
               "Percent that it pays, but never more than it asks.")
          .key("hours", &S::hours, list_of(number(-100, 100)),
               "The first and last hour of each time that it is open. Always, by default.")
          .key("bars", &S::bars, list_of(words()),
               "Whom it does not serve: `good`, `evil`, `neutral`, or the id of a class.")
          .key("fights", &S::fights, truth(), "Its keeper can be attacked.")
          .key("endless_gold", &S::endless_gold, truth(), "Otherwise it pays from its keeper's purse.")
          .key("unstocked", &S::unstocked, words(), "Said of what it does not have.")
          .key("not_carried", &S::not_carried, words(), "Said of what the customer does not have.")
          .key("unwanted", &S::unwanted, words(), "Said of what it does not buy.")
          .key("cannot_pay", &S::cannot_pay, words(), "Said when it is short.")
          .key("unaffordable", &S::unaffordable, words(), "Said to a customer who is short.")
          .key("sold", &S::sold, words(), "Said on selling.")
          .key("bought", &S::bought, words(), "Said on buying.");
  return keys;
}

void finish_circle_shop(Reading& reading, const Node& node, circle::Shop& shop) {
  require_keys(reading, node, {"keeper"});
  shop.vnum = vnum_of_id(node.key);
  if (shop.vnum == circle::kNoVnum) shop.vnum = shop.keeper;
  if (shop.hours.size() % 2 != 0) reading.findings.error(shop.source, R"("hours" come in pairs)");
}

const Keys<circle::Quest>& circle_quest_keys() {
  using Q = circle::Quest;
  const auto amount = [] { return number(0, kLargestValue); };
  static const auto keys =
      Keys<Q>{"circle quest",
              "`[circle.quests.NUMBER]`, which a player takes up with `quest join`. They have one at a time."}
          .key("name", &Q::name, words(), "Its title.")
          .key("summary", &Q::summary, words(), "Its line in `quest list`.")
          .key("briefing", &Q::briefing, prose(), "Shown on joining.")
          .key("done", &Q::done, prose(), "Shown at the end.")
          .key("abandoned", &Q::abandoned, prose(), "Shown on leaving.")
          .key("giver", &Q::giver, vnum(), "A monster.")
          .key("goal", &Q::goal, choice<Q::Goal>(), "What there is to do.")
          .key("target", &Q::target, vnum(), "The item, room or monster of that.")
          .key("receiver", &Q::receiver, vnum(), "The monster that an item is returned to.")
          .key("count", &Q::count, amount(), "How often; 1 by default.")
          .key("min_level", &Q::min_level, amount(), "Of whoever joins.")
          .key("max_level", &Q::max_level, amount(), "The highest level that may join.")
          .key("hours", &Q::hours, amount(), "Game hours of play that it may take. By default any.")
          .key("repeats", &Q::repeats, truth(), "It can be done again.")
          .key("after", &Q::after, vnum(), "A quest that has to be done first.")
          .key("next", &Q::next, vnum(), "A quest that begins when this one is done.")
          .key("needs", &Q::needs, vnum(), "An item that has to be carried to join.")
          .key("points", &Q::points, amount(), "Quest points for it.")
          .key("penalty", &Q::penalty, amount(), "Quest points lost by leaving.")
          .key("gold", &Q::gold, amount(), "For it.")
          .key("experience", &Q::experience, amount(), "The experience for finishing it.")
          .key("prize", &Q::prize, vnum(), "An item for finishing it.");
  return keys;
}

void finish_circle_quest(Reading& reading, const Node& node, circle::Quest& quest) {
  quest.vnum = vnum_of_id(node.key);
  if (quest.vnum == circle::kNoVnum)
    reading.findings.error(quest.source, "the id of such a quest is its number");
}

const Keys<circle::Social::Lines>& circle_lines_keys() {
  using L = circle::Social::Lines;
  static const auto keys = Keys<L>{"circle lines",
                                   "What each one reads of a social. `$n`, `$e`, `$m` and `$s` are the "
                                   "actor, he, him and his; in capitals, the target's."}
                               .key("actor", &L::actor, words(), "Whoever makes it.")
                               .key("others", &L::others, words(), "Those in the room.")
                               .key("target", &L::target, words(), "Whom it is aimed at.");
  return keys;
}

const Keys<circle::Social>& circle_social_keys() {
  using S = circle::Social;
  const auto lines = [] { return circle_lines_keys().kind(); };
  static const auto keys =
      Keys<S>{"circle social", "`[circle.socials.ID]`, which holds throughout the game."}
          .key("sorts_as", &S::sorts_as, words(),
               "Of those that an abbreviation fits, the first by this wins. The id by default.")
          .key("position", &S::position, choice<circle::Position>(),
               "The least that the actor needs; `resting` by default.")
          .key("target_position", &S::target_position, choice<circle::Position>(),
               "The least that the target needs.")
          .key("hidden", &S::hidden, truth(), "Those who cannot see the actor are not told.")
          .key("level", &S::level, number(0, 1000), "From which it can be made.")
          .key("alone", &S::when_alone, lines(), "With no target.")
          .key("aimed", &S::when_aimed, lines(), "At someone.")
          .key("at_self", &S::at_self, lines(), "At oneself.")
          .key("at_part", &S::at_part, lines(), "At a part of someone, which is `$t`.")
          .key("at_item", &S::at_item, lines(), "At an item, which is `$p`.")
          .key("not_found", &S::not_found, words(), "When there is no such target.");
  return keys;
}

void finish_circle_social(Reading& /*reading*/, const Node& node, circle::Social& social) {
  social.id = lowercase(node.key);
  if (social.sorts_as.empty()) social.sorts_as = social.id;
}

const Keys<circle::FightMessage::Lines>& circle_fight_lines_keys() {
  using L = circle::FightMessage::Lines;
  static const auto keys =
      Keys<L>{"circle fight lines",
              "What each one reads of an attack. `$n`, `$e`, `$m` and `$s` are the "
              "attacker, he, him and his; in capitals, the victim's. `$p` is the weapon."}
          .key("attacker", &L::attacker, prose(), "Whoever makes it.")
          .key("victim", &L::victim, prose(), "Whom it is aimed at.")
          .key("others", &L::others, prose(), "Those who look on.");
  return keys;
}

const Keys<circle::FightMessage>& circle_fight_message_keys() {
  using M = circle::FightMessage;
  const auto lines = [] { return circle_fight_lines_keys().kind(); };
  static const auto keys =
      Keys<M>{"circle fight message",
              "`[[circle.fight_messages]]`, which hold throughout the game. Of several with one number, "
              "chance picks one."}
          .key("number", &M::number, number(0, 100'000),
               "That of a spell or a skill; from 300, each kind of `attack` in its order; 399 for bleeding "
               "to death.")
          .key("kill", &M::kill, lines(), "When it kills.")
          .key("miss", &M::miss, lines(), "When it does no harm, or the spell fails.")
          .key("hit", &M::hit, lines(),
               "When it does harm. A kind of `attack` is then told of by its force instead.")
          .key("at_god", &M::at_god, lines(), "In place of those two, when the victim is an admin.");
  return keys;
}

void finish_fight_message(Reading& reading, const Node& node, circle::FightMessage& /*message*/) {
  require_keys(reading, node, {"number"});
}

void finish_places(Reading& reading, const Node& node, circle::RoomFacts& places) {
  if (places.special == circle::Special::pet_shop)
    reading.findings.error(
        node.find("special")->at,
        "a pet shop has to be a written room, since its pets are in the room with the next number");
}

const Keys<circle::ZoneFacts>& circle_zone_keys() {
  using Z = circle::ZoneFacts;
  static const auto keys =
      Keys<Z>{"circle zone",
              "`[circle]`, in a game that has the [rules of CircleMUD](circle.md). With it, the ids of the "
              "zone's rooms are "
              "their numbers."}
          .key("first", &Z::first, vnum(), "The lowest number that is the zone's.")
          .key("last", &Z::last, vnum(), "The highest.")
          .key("flags", &Z::flags, set_of<circle::ZoneFlag>(),
               "As in tbaMUD. `areas` lists those that are `connected`.")
          .key("builders", &Z::builders, words(), "Shown by `areas`.")
          .key("min_level", &Z::min_level, number(0, 1000), "Anyone lower is warned on walking in.")
          .key("max_level", &Z::max_level, number(0, 1000), "Shown by `areas`.")
          .key("places", &Z::places, circle_room_keys().kind(finish_places),
               "For each room that has no `circle` of its own, for the rooms of a maze, and for the cells of "
               "a grid.")
          .key("resets", &Z::resets, list_of(circle_reset_keys().kind(finish_reset)), "What each reset does.")
          .key("shops", &Z::shops, named(circle_shop_keys().kind(finish_circle_shop)), "Its shops.")
          .key("quests", &Z::quests, named(circle_quest_keys().kind(finish_circle_quest)), "Its quests.")
          .key("fight_messages", &Z::fight_messages,
               list_of(circle_fight_message_keys().kind(finish_fight_message)),
               "The world's own words for attacks.")
          .key("socials", &Z::socials, named(circle_social_keys().kind(finish_circle_social)),
               "Its socials.");
  return keys;
}

}  // namespace

ValueKind<circle::Vnum> vnum() {
  const ValueKind<int> whole = number(-1, kLargestValue);
  return {{"the number of one", whole.type.schema},
          [read = whole.read](Reading& reading, const Node& node) -> std::optional<circle::Vnum> {
            const std::optional<int> number = read(reading, node);
            return number ? std::optional{circle::Vnum{*number}} : std::nullopt;
          }};
}

circle::Vnum vnum_of_id(std::string_view id) {
  const auto number = parse_count(id, kLargestValue);
  return number ? circle::Vnum{static_cast<std::int32_t>(*number)} : circle::kNoVnum;
}

ValueKind<circle::ZoneFacts> circle_zone_kind() { return circle_zone_keys().kind(); }
ValueKind<circle::RoomFacts> circle_room_kind() { return circle_room_keys().kind(); }
ValueKind<circle::MonsterFacts> circle_monster_kind() { return circle_monster_keys().kind(); }
ValueKind<circle::ItemFacts> circle_item_kind() { return circle_item_keys().kind(); }

std::vector<const TableFacts*> circle_tables() {
  return {&circle_zone_keys(),          &circle_reset_keys(),      &circle_room_keys(),
          &circle_monster_keys(),       &circle_item_keys(),       &circle_shop_keys(),
          &circle_quest_keys(),         &circle_social_keys(),     &circle_lines_keys(),
          &circle_fight_message_keys(), &circle_fight_lines_keys()};
}

}  // namespace riffle::world
