#include "world/rulesets/circle/players/character_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/rulesets/circle/importing/fields.hpp"
#include "world/rulesets/circle/importing/numbering.hpp"
#include "world/rulesets/circle/players/tagged_line.hpp"

namespace riffle::world::circle_import {
namespace {

template <class Field>
using FieldsByTag = std::map<std::string_view, Field OldCharacter::*>;

const FieldsByTag<std::string> kTextTags{{"Name", &OldCharacter::name},
                                         {"Titl", &OldCharacter::title},
                                         {"Host", &OldCharacter::host},
                                         {"PfIn", &OldCharacter::poof_in},
                                         {"PfOt", &OldCharacter::poof_out}};

const FieldsByTag<std::int64_t> kLongTags{
    {"Id", &OldCharacter::id},           {"Brth", &OldCharacter::born},
    {"Last", &OldCharacter::last_login}, {"Plyd", &OldCharacter::seconds_played},
    {"Lmot", &OldCharacter::read_motd},  {"Lnew", &OldCharacter::read_news},
    {"Gold", &OldCharacter::gold},       {"Bank", &OldCharacter::bank},
    {"Exp", &OldCharacter::experience}};

const FieldsByTag<int> kNumberTags{{"Sex", &OldCharacter::sex},
                                   {"Clas", &OldCharacter::class_number},
                                   {"Levl", &OldCharacter::level},
                                   {"Alin", &OldCharacter::alignment},
                                   {"Hite", &OldCharacter::height},
                                   {"Wate", &OldCharacter::weight},
                                   {"Int", &OldCharacter::intelligence},
                                   {"Wis", &OldCharacter::wisdom},
                                   {"Dex", &OldCharacter::dexterity},
                                   {"Con", &OldCharacter::constitution},
                                   {"Cha", &OldCharacter::charisma},
                                   {"Ac", &OldCharacter::armor_class},
                                   {"Hrol", &OldCharacter::hitroll},
                                   {"Drol", &OldCharacter::damroll},
                                   {"Lern", &OldCharacter::practices},
                                   {"Hung", &OldCharacter::hunger},
                                   {"Thir", &OldCharacter::thirst},
                                   {"Drnk", &OldCharacter::drunkenness},
                                   {"Wimp", &OldCharacter::wimpy},
                                   {"Frez", &OldCharacter::frozen_by_level},
                                   {"Invs", &OldCharacter::invisibility_level},
                                   {"Badp", &OldCharacter::bad_passwords},
                                   {"Page", &OldCharacter::page_length},
                                   {"ScrW", &OldCharacter::screen_width},
                                   {"Qstp", &OldCharacter::quest_points},
                                   {"Qpnt", &OldCharacter::quest_points},
                                   {"Qcnt", &OldCharacter::quest_counter}};

const FieldsByTag<Vnum> kVnumTags{{"Room", &OldCharacter::load_room}, {"Qcur", &OldCharacter::quest}};

const FieldsByTag<OldPool> kPoolTags{
    {"Hit", &OldCharacter::health}, {"Mana", &OldCharacter::mana}, {"Move", &OldCharacter::moves}};

constexpr std::array<std::string_view, 5> kSavingThrowTags{"Thr1", "Thr2", "Thr3", "Thr4", "Thr5"};

/// Reads a line of a name, a context and a value.
void read_variable_line(Lines& in, std::vector<OldVariable>& variables) {
  const std::string_view line = in.line();
  if (line.empty()) fail_to_find(in, "a variable");
  const auto [name, rest] = first_word(line);
  const auto [context, value] = first_word(rest);
  if (const std::optional<std::int64_t> number = parse_long(context)) {
    variables.push_back({lowercase(name), *number, std::string{value}});
  } else {
    in.warn("this line is not a variable's name, context and value, and was passed over");
  }
}

class CharacterReader {
 public:
  CharacterReader(const File& file, std::string_view bytes) : in_(file), bytes_(bytes) {
    who_.origin = {file.path, 1};
  }

  CharacterFile read(Remarks& remarks) && {
    read_lines();
    if (who_.name.empty()) throw Unreadable(in_.origin(), "this file ends with no \"Name\"");
    if (who_.password.empty()) throw Unreadable(in_.origin(), "this file ends with no \"Pass\"");
    warn_if_cut_short();
    const bool is_converted = has_classic_spells_ && has_id_after_times_;
    if (is_converted) sort_out_conditions();
    settle_staff();
    remarks.append(in_.remarks());
    return {std::move(who_), is_converted};
  }

 private:
  void read_lines() {
    // Lines with no tag belong to a fork's tag before them, or else are strays of which the first is named.
    bool expects_strays = false;
    while (!in_.line().empty()) {
      const std::optional<TaggedLine> line = split_tag(in_.last_line());
      if (!line) {
        if (!std::exchange(expects_strays, true)) in_.warn("this line has no tag, and was passed over");
        continue;
      }
      const bool is_known = read_plain_field(*line) || read_special_field(*line) || read_list(*line);
      if (!is_known) in_.leave_out(fmt::format("characters' {} that a fork has added", in_quotes(line->tag)));
      expects_strays = !is_known;
      seen_.insert(line->tag);
    }
  }

  /// tbaMUD always writes its three lines of flags early, and a mortal's skills after all the numbers.
  void warn_if_cut_short() {
    if (who_.level <= 0) return;
    const bool is_tbas_own =
        has_tba_flags_ && seen_.contains("Act") && seen_.contains("Aff") && seen_.contains("Pref");
    const std::string_view last_tag = is_tbas_own && who_.level < kLowestStaffLevel ? "Skil" : "Hit";
    if (!seen_.contains(last_tag))
      in_.warn(fmt::format("this file has no {}, so it may be cut short", in_quotes(last_tag)));
  }

  bool read_plain_field(const TaggedLine& line) {
    if (line.tag == "Id") has_id_after_times_ = seen_.contains("Last");
    if (const auto text = kTextTags.find(line.tag); text != kTextTags.end()) {
      who_.*text->second = line.value.substr(0, line.value.find_last_not_of(' ') + 1);
    } else if (const auto large = kLongTags.find(line.tag); large != kLongTags.end()) {
      who_.*large->second = number_of(in_, line);
    } else if (const auto number = kNumberTags.find(line.tag); number != kNumberTags.end()) {
      who_.*number->second = narrowed(number_of(in_, line));
    } else if (const auto vnum = kVnumTags.find(line.tag); vnum != kVnumTags.end()) {
      who_.*vnum->second = as_vnum(narrowed(number_of(in_, line)));
    } else if (const auto pool = kPoolTags.find(line.tag); pool != kPoolTags.end()) {
      who_.*pool->second = fraction_in(line, 2);
    } else {
      return false;
    }
    return true;
  }

  bool read_special_field(const TaggedLine& line) {
    const auto* saving_throw = std::ranges::find(kSavingThrowTags, line.tag);
    if (saving_throw != kSavingThrowTags.end()) {
      const auto index = static_cast<std::size_t>(saving_throw - kSavingThrowTags.begin());
      who_.saving_throws.at(index) = narrowed(number_of(in_, line));
    } else if (line.tag == "Pass") {
      who_.password = undecoded(line.value);
    } else if (line.tag == "Desc") {
      who_.description = in_.text();
    } else if (line.tag == "Str") {
      const OldPool strength = fraction_in(line, 1);
      who_.strength = strength.now;
      who_.strength_percent = strength.most;
    } else if (line.tag == "Act") {
      who_.flags = stock_flags<OldFlag>(in_, Listing::player_flags, flag_fields_in(line));
    } else if (line.tag == "Aff") {
      const std::vector<std::string_view> fields = flag_fields_in(line);
      who_.affects = stock_affects(in_, fields, has_tba_flags_);
    } else if (line.tag == "Pref") {
      who_.preferences.bits = stock_bits(in_, Listing::preferences, flag_fields_in(line));
    } else if (line.tag == "Olc") {
      olc_ = as_vnum(narrowed(number_of(in_, line)));
    } else if (line.tag == "Trig") {
      who_.triggers.push_back(narrowed(number_of(in_, line)));
    } else {
      return false;
    }
    return true;
  }

  bool read_list(const TaggedLine& line) {
    if (line.tag == "Skil") {
      read_skills();
    } else if (line.tag == "Affs") {
      read_spells();
    } else if (line.tag == "Qest") {
      read_finished_quests();
    } else if (line.tag == "Alis") {
      for (std::int64_t left = number_of(in_, line); left > 0; --left) read_alias();
    } else if (line.tag == "Vars") {
      for (std::int64_t left = number_of(in_, line); left > 0; --left)
        read_variable_line(in_, who_.variables);
    } else {
      return false;
    }
    return true;
  }

  /// A plain password must match what the player's client sends, so it stays in the file's own encoding.
  [[nodiscard]] std::string undecoded(std::string_view password) const {
    if (is_utf8(bytes_)) return std::string{password};
    const std::vector<std::string_view> lines = lines_in(bytes_);
    const std::size_t index = in_.origin().line - 1;
    const std::optional<TaggedLine> raw = index < lines.size() ? split_tag(lines[index]) : std::nullopt;
    if (!raw) return std::string{password};
    return std::string{raw->value.substr(0, raw->value.find('\r'))};
  }

  OldPool fraction_in(const TaggedLine& line, std::size_t least) {
    std::vector<std::int64_t> numbers =
        numbers_in(in_, replaced(line.value, "/", " "), least,
                   fmt::format("numbers such as 18/50 after {}", in_quotes(line.tag)));
    numbers.resize(2);
    return {narrowed(numbers[0]), narrowed(numbers[1])};
  }

  /// tbaMUD writes four words of 32 flags. CircleMUD has one.
  std::vector<std::string_view> flag_fields_in(const TaggedLine& line) {
    std::vector<std::string_view> words = split_words(line.value);
    has_tba_flags_ |= words.size() > 1;
    return words;
  }

  void read_skills() {
    while (true) {
      const auto skill = numbers_in(in_, in_.line(), 2, "a skill's number and percent, or 0 0");
      if (skill[0] == 0) return;
      who_.skills[narrowed(skill[0])] = narrowed(skill[1]);
    }
  }

  void read_spells() {
    constexpr std::size_t kOlderFields = 5;
    while (true) {
      const auto spell =
          numbers_in(in_, in_.line(), kOlderFields, "the numbers of a spell in force, or zeros");
      const bool is_older = spell.size() == kOlderFields;
      has_classic_spells_ = is_older && !has_tba_flags_;
      if (spell[0] == 0) return;
      const OldBonus bonus{applied_stat(in_, narrowed(spell[3])), narrowed(spell[2])};
      who_.spells.push_back(
          {narrowed(spell[0]), narrowed(spell[1]), bonus, spell_affects(spell[4], is_older)});
    }
  }

  /// CircleMUD has a mask of its own bits here, older tbaMUD the index of one bit, and tbaMUD a mask.
  circle::Affects spell_affects(std::int64_t field, bool is_older) {
    constexpr int kBitsInMask = 32;
    if (is_older && !has_classic_spells_)
      field = field > 0 && field < kBitsInMask ? std::int64_t{1} << field : 0;
    return stock_affects(in_, FlagMask{field}.fields(), !has_classic_spells_);
  }

  void read_finished_quests() {
    while (true) {
      const Vnum quest = as_vnum(narrowed(numbers_in(in_, in_.line(), 1, "a quest's number, or 65535")[0]));
      if (quest == kNothing) return;
      who_.finished_quests.push_back(quest);
    }
  }

  void read_alias() {
    OldAlias alias{.name = std::string{in_.line()}, .replacement = std::string{in_.line()}};
    numbers_in(in_, in_.line(), 1, "an alias's type, which is 0 or 1");
    who_.aliases.push_back(std::move(alias));
  }

  /// The converter writes drunkenness as `Hung`, hunger as `Thir` and thirst as `Drnk`. Where it drops a
  /// value, its tags still show whether that was 0, and the character gets the benefit of the doubt.
  void sort_out_conditions() {
    constexpr int kFull = 24;
    const int drunkenness = who_.hunger;
    who_.hunger = who_.thirst;
    who_.thirst = std::exchange(who_.drunkenness, drunkenness);
    if (seen_.contains("Hung") && !seen_.contains("Thir")) who_.hunger = kFull;
    if (seen_.contains("Thir") && !seen_.contains("Drnk")) who_.thirst = kFull;
  }

  /// tbaMUD writes `Olc : 0` for every new character, though only staff can build.
  void settle_staff() {
    constexpr int kAllZones = 666;
    constexpr int kHelp = 888;
    constexpr int kSocials = 999;
    if (who_.level < kLowestStaffLevel) return;
    // A fork's mortals may be this high too, and only mortals have their skills saved.
    if (!seen_.contains("Skil")) who_.hunger = who_.thirst = who_.drunkenness = -1;
    who_.builds_everywhere = olc_ == kAllZones;
    if (olc_ != kNothing && olc_ != kAllZones && olc_ != kHelp && olc_ != kSocials) who_.olc_zone = olc_;
  }

  Lines in_;
  std::string_view bytes_;
  OldCharacter who_;
  std::set<std::string_view> seen_;
  int olc_ = kNothing;
  bool has_tba_flags_ = false;
  bool has_classic_spells_ = false;
  bool has_id_after_times_ = false;
};

}  // namespace

CharacterFile read_character_file(const LibFiles& files, const std::string& name, std::string_view bytes) {
  const File file = files.decoded(name, bytes);
  return CharacterReader{file, bytes}.read(files.remarks());
}

std::vector<OldVariable> read_variable_file(const File& file, Remarks& remarks) {
  std::vector<OldVariable> variables;
  Lines in{file};
  while (!in.peek().empty()) read_variable_line(in, variables);
  remarks.append(in.remarks());
  return variables;
}

std::vector<OldAlias> read_alias_file(const File& file, Remarks& remarks) {
  // Each alias has five lines: a length, its name, a length, its replacement, and its type.
  constexpr std::size_t kLinesEach = 5;
  std::vector<OldAlias> aliases;
  const std::vector<std::string_view> lines = lines_in(trimmed(file.text));
  for (std::size_t first = 0; first < lines.size(); first += kLinesEach) {
    const auto has_number_at = [&](std::size_t index) {
      return parse_long(trimmed(lines[index])).has_value();
    };
    if (first + kLinesEach > lines.size() || !has_number_at(first) || !has_number_at(first + 2)) {
      remarks.refuse({file.path, static_cast<std::uint32_t>(first + 1)},
                     "expected the five lines of an alias, so the rest of this file was left out");
      break;
    }
    aliases.push_back({std::string{trimmed(lines[first + 1])}, std::string{trimmed(lines[first + 3])}});
  }
  return aliases;
}

}  // namespace riffle::world::circle_import
