#include "world/rulesets/circle/triggers/names.hpp"

#include "world/rulesets/circle/dg/text.hpp"

namespace riffle::world::circle {

std::string names_of_bits(std::span<const std::string_view> names, std::uint32_t bits) {
  std::string text;
  for (std::size_t bit = 0; bits >> bit != 0 && bit < 31; ++bit) {
    if ((bits >> bit & 1U) != 0) text.append(bit < names.size() ? names[bit] : "UNDEFINED").append(" ");
  }
  return text.empty() ? "NOBITS " : text;
}

std::vector<std::string> flag_names_of(const Thing& item) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"GLOW", "HUM", "NO_RENT", "NO_DONATE", "NO_INVIS", "INVISIBLE",
                                       "MAGIC", "NO_DROP", "BLESS", "NO_SELL", "QUEST_ITEM"});
  std::vector<std::string> names;
  for (std::size_t flag = 0; flag < kNames.size(); ++flag) {
    if (static_cast<ItemFlag>(flag) == ItemFlag::no_sell && item.item && table_of(*item.item) != nullptr) {
      for (const SmallString& barred : table_of(*item.item)->bars) {
        std::ranges::transform(barred, std::back_inserter(names.emplace_back("ANTI_")), [](char c) {
          return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
        });
      }
    }
    if (has_flag(item, static_cast<ItemFlag>(flag))) names.emplace_back(kNames.at(flag));
  }
  return names;
}

std::optional<std::string_view> stat_for_apply(std::string_view name) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 25> kApplies{
      {{"none", ""},
       {"str", "str"},
       {"dex", "dex"},
       {"int", "int"},
       {"wis", "wis"},
       {"con", "con"},
       {"cha", "cha"},
       {"class", ""},
       {"level", ""},
       {"age", "age"},
       {"char_weight", "weight"},
       {"char_height", "height"},
       {"maxmana", "mana"},
       {"maxhit", "health"},
       {"maxmove", "moves"},
       {"gold", ""},
       {"exp", ""},
       {"armor", "ac"},
       {"hitroll", "hitroll"},
       {"damroll", "damroll"},
       {"saving_para", "saving_para"},
       {"saving_rod", "saving_rod"},
       {"saving_petri", "saving_petri"},
       {"saving_breath", "saving_breath"},
       {"saving_spell", "saving_spell"}}};
  const auto* found =
      std::ranges::find_if(kApplies, [&](const auto& apply) { return dg::is_same(apply.first, name); });
  return found != kApplies.end() ? std::optional{found->second} : std::nullopt;
}

std::optional<BodyPlace> body_place_named(std::string_view name) {
  using enum Slot;
  constexpr std::array<std::pair<std::string_view, BodyPlace>, 19> kPlaces{{{"light", {light}},
                                                                            {"rfinger", {finger}},
                                                                            {"lfinger", {finger, 1}},
                                                                            {"neck1", {neck}},
                                                                            {"neck2", {neck, 1}},
                                                                            {"body", {body}},
                                                                            {"head", {head}},
                                                                            {"legs", {legs}},
                                                                            {"feet", {feet}},
                                                                            {"hands", {hands}},
                                                                            {"arms", {arms}},
                                                                            {"shield", {shield}},
                                                                            {"about", {cloak}},
                                                                            {"waist", {waist}},
                                                                            {"rwrist", {wrist}},
                                                                            {"lwrist", {wrist, 1}},
                                                                            {"wield", {weapon}},
                                                                            {"hold", {held}},
                                                                            {"held", {held}}}};
  if (dg::is_number(name)) {
    const auto number = static_cast<std::size_t>(dg::to_number(name));
    return number + 1 < kPlaces.size() ? std::optional{kPlaces.at(number).second} : std::nullopt;
  }
  const auto* found =
      std::ranges::find_if(kPlaces, [&](const auto& place) { return dg::is_same(place.first, name); });
  return found != kPlaces.end() ? std::optional{found->second} : std::nullopt;
}

}  // namespace riffle::world::circle
