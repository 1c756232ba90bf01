#include "world/rulesets/circle/players/newcomers.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/state/holding.hpp"
#include "world/play/presence/identity.hpp"
#include "world/rulesets/circle/players/move_register.hpp"

namespace riffle::world::circle_import {
namespace {

class Admission {
 public:
  explicit Admission(Move& move) : move_(move), world_(move.world) {
    for (const OldCharacter& old : move.old.characters) old_names_.insert(folded(old.name));
    for (EarlierImport& import : earlier_imports(world_))
      unmatched_.emplace(std::pair{import.old_id, import.birth}, std::move(import));
  }

  std::vector<Newcomer> admit_all() {
    std::vector<std::optional<EarlierImport>> earlier;
    for (const OldCharacter& old : move_.old.characters) earlier.push_back(take_earlier_import(old));
    // These go first, since the old game may have given their names to others.
    erase_those_gone();

    std::vector<Newcomer> newcomers;
    for (const OldCharacter& old : move_.old.characters) {
      const std::optional<EarlierImport>& import = earlier.at(newcomers.size());
      newcomers.push_back(import ? admit_again(old, *import) : admit_anew(old));
    }
    destroy_what_was_left(world_, replaced_);
    erase_keeping_notes(superseded_);
    return newcomers;
  }

 private:
  /// One with another name is the same character only if the old game has renamed them.
  std::optional<EarlierImport> take_earlier_import(const OldCharacter& old) {
    const auto [first, last] = unmatched_.equal_range({old.id, old.born});
    for (auto at = first; at != last; ++at) {
      const std::string name = folded(at->second.old_name);
      if (name == folded(old.name) || (old.born > 0 && !old_names_.contains(name)))
        return std::move(unmatched_.extract(at).mapped());
    }
    return std::nullopt;
  }

  void erase_those_gone() {
    std::set<std::string> unreadable;
    for (const OldAbsentee& absentee : move_.old.absentees) {
      if (absentee.cause != OldAbsentee::Cause::deleted) unreadable.insert(folded(absentee.name));
    }
    std::set<CharacterId> gone;
    for (const auto& [key, import] : unmatched_) {
      Thing* player = world_.player(import.id);
      if (player == nullptr || import.game_mark != move_.game_mark) continue;
      const std::string& name = player->character->name;
      if (unreadable.contains(folded(import.old_name))) {
        move_.characters[import.old_id] = player;
        move_.report.remark("Characters who stay as an earlier run moved them, since they cannot be read",
                            name);
      } else if (import.has_played) {
        move_.report.remark("Characters whom the old game no longer has, and who stay since they played here",
                            name);
      } else {
        gone.insert(import.id);
        move_.report.remark("Characters whom the old game no longer has, and who are deleted here too", name);
      }
    }
    erase_keeping_notes(gone);
  }

  /// In the old game, letters and notices outlast their author.
  void erase_keeping_notes(const std::set<CharacterId>& ids) {
    if (ids.empty()) return;
    for (const auto& [key, entry] : *world_.books) {
      if (entry.by.size() == 1 && ids.contains(entry.author())) world_.books.edit(key).by = {CharacterId{}};
    }
    erase_characters(world_, ids);
    for (const CharacterId id : ids) forget_import(world_, id);
  }

  [[nodiscard]] const std::string* new_name_of(const OldCharacter& old) const {
    const auto found = move_.request.renames.find(folded(old.name));
    return found == move_.request.renames.end() ? nullptr : &found->second;
  }

  Newcomer admit_anew(const OldCharacter& old) {
    const std::string name = capitalized(new_name_of(old) != nullptr ? *new_name_of(old) : old.name);
    const std::variant<CharacterId, std::string> account = move_.request.open_account(name);
    if (const auto* objection = std::get_if<std::string>(&account))
      return {.old = &old,
              .why_not = fmt::format("the name cannot be had. {} Use --rename OLD=NEW", *objection)};
    if (name != old.name)
      move_.report.remark("Characters with a new name", fmt::format("{} is {}", old.name, name));
    return welcome(old, make_player(world_, std::get<CharacterId>(account), name, /*guest=*/false));
  }

  Newcomer admit_again(const OldCharacter& old, const EarlierImport& import) {
    Thing* player = world_.player(import.id);
    const bool replaces_played = move_.request.replaces_played;
    if (player == nullptr) {
      if (!replaces_played)
        return {.old = &old, .why_not = "the character has been deleted here. Use --replace-played"};
      forget_import(world_, import.id);
      return admit_anew(old);
    }
    if (import.has_played && !replaces_played) {
      move_.characters[old.id] = player;
      if (old.last_login > import.last_login)
        move_.report.remark(
            "Characters who have played in both games. They lack what they have gained in the old one, and "
            "still have what they gave away there, unless you use --replace-played",
            player->character->name);
      return {.old = &old,
              .why_not = "the character has played here since an earlier run. Use --replace-played"};
    }

    replaced_.insert(import.id);
    if (is_to_be_renamed(old, import, *player)) {
      if (Newcomer renamed = admit_anew(old); renamed.player != nullptr) {
        superseded_.insert(import.id);
        return renamed;
      }
      move_.report.remark("Characters who keep their name here, since the new one cannot be had",
                          player->character->name);
    }
    reset_character(world_, *player);
    move_.report.remark("Characters who replace what an earlier run had moved", player->character->name);
    return welcome(old, *player);
  }

  [[nodiscard]] bool is_to_be_renamed(const OldCharacter& old, const EarlierImport& import,
                                      const Thing& player) const {
    const std::string name_here = folded(player.character->name);
    if (const std::string* name = new_name_of(old)) return folded(*name) != name_here;
    return folded(old.name) != folded(import.old_name) && folded(old.name) != name_here;
  }

  Newcomer welcome(const OldCharacter& old, Thing& player) {
    register_import(world_, {.id = player.character->id,
                             .game_mark = move_.game_mark,
                             .old_name = old.name,
                             .old_id = old.id,
                             .birth = old.born,
                             .last_login = old.last_login});
    move_.characters[old.id] = &player;
    move_.renewed.insert(player.character->id);
    return {.old = &old, .player = &player};
  }

  Move& move_;
  World& world_;
  std::set<std::string> old_names_;
  std::multimap<std::pair<OldId, UnixTime>, EarlierImport> unmatched_;  ///< By old id and birth.
  std::set<CharacterId> replaced_;
  std::set<CharacterId> superseded_;  ///< Each has come again under another name.
};

}  // namespace

std::vector<Newcomer> admit_newcomers(Move& move) { return Admission{move}.admit_all(); }

}  // namespace riffle::world::circle_import
