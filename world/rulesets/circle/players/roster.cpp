#include "world/rulesets/circle/players/roster.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/rulesets/circle/importing/fields.hpp"
#include "world/rulesets/circle/players/character_file.hpp"
#include "world/rulesets/circle/players/rent_file.hpp"
#include "world/rulesets/circle/players/tagged_line.hpp"

namespace riffle::world::circle_import {
namespace {

using Absence = OldAbsentee::Cause;

constexpr std::array<std::string_view, 6> kNameFolders{"A-E", "F-J", "K-O", "P-T", "U-Z", "ZZZ"};

/// Where the old game keeps a character's files, such as `A-E/ada`.
std::string shelf_for(const std::string& name) {
  const std::string lower = lowercase(name);
  const auto* folder =
      std::find_if(kNameFolders.begin(), kNameFolders.end() - 1, [&](std::string_view range) {
        return lower.front() >= range.front() - 'A' + 'a' && lower.front() <= range.back() - 'A' + 'a';
      });
  return fmt::format("{}/{}", *folder, lower);
}

/// The shelves that have a file with that ending under `top`.
std::vector<std::string> shelves_in(const LibFiles& files, std::string_view top, std::string_view ending) {
  std::vector<std::string> shelves;
  for (const std::string_view folder : kNameFolders) {
    for (const std::string& file : files.list(fmt::format("{}/{}", top, folder))) {
      if (file.ends_with(ending) && !file.starts_with('.'))
        shelves.push_back(fmt::format("{}/{}", folder, file.substr(0, file.size() - ending.size())));
    }
  }
  return shelves;
}

struct IndexEntry : Record {
  OldId id = kNobody;
  bool is_deleted = false;
};

/// By the name in lower case.
std::map<std::string, IndexEntry> read_player_index(const LibFiles& files) {
  const File file = files.text("plrfiles/index").value_or(File{});
  std::map<std::string, IndexEntry> entries;
  Lines in{file};
  for (std::string_view line = in.line(); !line.empty() && line != "~"; line = in.line()) {
    const std::vector<std::string_view> fields = split_words(line);
    const std::optional<OldId> id = parse_long(fields.front());
    if (!id || fields.size() < 4) {
      files.remarks().warn(in.origin(), in.unexpected("a character's id, name, level, flags and last login"));
      continue;
    }
    entries.try_emplace(lowercase(fields[1]),
                        IndexEntry{{in.origin()}, *id, has_bit(parse_bits(fields[3]), 0)});
  }
  return entries;
}

[[noreturn]] void refuse_empty_lib(const LibFiles& files) {
  if (!files.bytes("etc/players").value_or("").empty()) {
    throw ImportError(
        files.start_of("etc/players").file, 1,
        "this is CircleMUD's binary file of characters. In tbaMUD's src/util/plrtoascii.c, make the "
        "lengths and structs at the top match your game's structs.h, and build it. Make the folders "
        "A-E, F-J, K-O, P-T, U-Z and ZZZ in lib/plrfiles, run `plrtoascii etc/players` in lib, and "
        "import again");
  }
  throw ImportError(files.start_of("plrfiles").file, 1,
                    "there are no characters here, such as A-E/ada.plr; name the old game's lib folder");
}

class RosterReader {
 public:
  RosterReader(const LibFiles& files, OldGame& game) : files_(files), game_(game) {}

  void read() {
    const std::vector<std::string> shelves = shelves_in(files_, "plrfiles", ".plr");
    if (shelves.empty()) refuse_empty_lib(files_);
    for (const std::string& shelf : shelves) read_candidate(shelf);
    // Of several files with one name in them, the one that the old game would open counts.
    std::ranges::stable_partition(candidates_, [](const Candidate& one) { return one.is_in_place; });
    const auto is_converted = [](const Candidate& one) { return one.file.is_converted; };
    // The converter's index has whatever was in memory for names, and CircleMUD has no codes for colors.
    if (!candidates_.empty() && std::ranges::all_of(candidates_, is_converted)) {
      game_.color_marks = {};
    } else {
      index_ = read_player_index(files_);
    }
    for (OldAbsentee& damaged : game_.absentees) {
      if (const IndexEntry* entry = entry_of(damaged.name)) damaged.id = entry->id;
    }
    for (Candidate& candidate : candidates_) admit(candidate);
    note_missing_files();
    note_ownerless_items(shelves);
    settle_ids();
  }

 private:
  struct Candidate {
    CharacterFile file;
    std::string shelf;
    bool is_in_place = false;
  };

  [[nodiscard]] const IndexEntry* entry_of(const std::string& name) const {
    const auto found = index_.find(lowercase(name));
    return found == index_.end() ? nullptr : &found->second;
  }

  void note_absent(const Origin& at, const std::string& name, OldId id, Absence cause) {
    game_.absentees.push_back({{at}, name, id, cause});
  }

  [[nodiscard]] RentFile read_rent_on(const std::string& shelf) const {
    return read_rent_file(files_, fmt::format("plrobjs/{}.objs", shelf));
  }

  void read_candidate(const std::string& shelf) {
    const std::string path = fmt::format("plrfiles/{}.plr", shelf);
    const std::string name = capitalized(printable(shelf.substr(shelf.find('/') + 1)));
    Origin fault_at = files_.start_of(path);
    try {
      if (const std::optional<std::string> bytes = files_.bytes(path)) {
        CharacterFile file = read_character_file(files_, path, *bytes);
        const bool is_in_place = shelf == shelf_for(file.character.name);
        candidates_.push_back({std::move(file), shelf, is_in_place});
        return;
      }
    } catch (const Unreadable& fault) {
      files_.remarks().refuse(fault.at, fmt::format("{}, so {} does not come over", fault.what(), name));
      fault_at = fault.at;
    }
    note_absent(fault_at, name, kNobody, Absence::damaged);
    game_.absentees.back().items = read_rent_on(shelf).items;
    // An older copy must not take a damaged file's place unnoticed.
    if (!name.empty() && shelf == shelf_for(name)) named_.insert(lowercase(name));
  }

  void admit(Candidate& candidate) {
    OldCharacter& who = candidate.file.character;
    const IndexEntry* entry = entry_of(who.name);
    if (who.id == kNobody && entry != nullptr) who.id = entry->id;
    if (!named_.insert(lowercase(who.name)).second) {
      files_.remarks().warn(who.origin,
                            fmt::format("{} has another file, which counts", in_quotes(who.name)));
      return note_absent(who.origin, who.name, kNobody, Absence::duplicate);
    }
    if (who.flags.has(OldFlag::deleted) || (entry != nullptr && entry->is_deleted))
      return note_absent(who.origin, who.name, who.id, Absence::deleted);
    if (entry == nullptr && !index_.empty() && !admits_unlisted(who))
      return note_absent(who.origin, who.name, who.id, Absence::deleted);
    read_belongings(candidate.shelf, who);
    game_.characters.push_back(std::move(who));
  }

  /// The old game lets nobody in who is not in its index, and an owner may have locked out staff that way.
  bool admits_unlisted(const OldCharacter& who) {
    if (who.level < kLowestStaffLevel) {
      files_.remarks().warn(
          who.origin, fmt::format("{} is not in the index, and was read all the same", in_quotes(who.name)));
      return true;
    }
    files_.remarks().refuse(
        who.origin,
        fmt::format("{} is staff but not in the index, and does not come over unless you add the line "
                    "\"{} {} {} 0 {}\" to plrfiles/index",
                    in_quotes(who.name), who.id, lowercase(who.name), who.level, who.last_login));
    return false;
  }

  void read_belongings(const std::string& shelf, OldCharacter& who) {
    RentFile rented = read_rent_on(shelf);
    who.rent = rented.rent;
    who.items = std::move(rented.items);
    if (who.variables.empty() && who.triggers.empty()) {
      if (const auto file = files_.text(fmt::format("plrvars/{}.mem", shelf)))
        who.variables = read_variable_file(*file, files_.remarks());
    }
    if (who.aliases.empty()) {
      if (const auto file = files_.text(fmt::format("plralias/{}.alias", shelf)))
        who.aliases = read_alias_file(*file, files_.remarks());
    }
  }

  void note_missing_files() {
    for (const auto& [name, entry] : index_) {
      if (named_.contains(name)) continue;
      if (!entry.is_deleted)
        files_.remarks().refuse(
            entry.origin, fmt::format("{} has no file plrfiles/{}.plr", in_quotes(name), shelf_for(name)));
      note_absent(entry.origin, capitalized(name), entry.id,
                  entry.is_deleted ? Absence::deleted : Absence::no_file);
    }
  }

  void note_ownerless_items(const std::vector<std::string>& shelves) {
    const std::set<std::string_view> owned{shelves.begin(), shelves.end()};
    for (const std::string& shelf : shelves_in(files_, "plrobjs", ".objs")) {
      if (!owned.contains(shelf))
        files_.remarks().leave_out(files_.start_of(fmt::format("plrobjs/{}.objs", shelf)),
                                   "files of items whose owner is gone");
    }
  }

  /// Letters and houses go by ids, so an id that several have stays with the one whom the index gives it to.
  /// The others get ids that are larger than any file can refer to.
  void settle_ids() {
    std::ranges::stable_partition(game_.characters, [&](const OldCharacter& who) {
      const IndexEntry* entry = entry_of(who.name);
      return entry != nullptr && entry->id == who.id;
    });
    std::set<OldId> taken;
    OldId spare = kLargestLong;
    for (OldCharacter& who : game_.characters) {
      if (who.id >= 0 && taken.insert(who.id).second) continue;
      files_.remarks().warn(
          who.origin,
          fmt::format("{} has no id of their own, and so gets no letters and no house", in_quotes(who.name)));
      who.id = ++spare;
    }
    std::ranges::sort(game_.characters, {}, &OldCharacter::id);
  }

  const LibFiles& files_;
  OldGame& game_;
  std::map<std::string, IndexEntry> index_;
  std::vector<Candidate> candidates_;
  std::set<std::string> named_;
};

}  // namespace

void read_roster(const LibFiles& files, OldGame& game) { RosterReader{files, game}.read(); }

}  // namespace riffle::world::circle_import
