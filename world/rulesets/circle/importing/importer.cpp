// The steps of an import, and its report.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/rulesets/circle/importing/class_names.hpp"
#include "world/rulesets/circle/importing/fight_messages.hpp"
#include "world/rulesets/circle/importing/guilds.hpp"
#include "world/rulesets/circle/importing/help.hpp"
#include "world/rulesets/circle/importing/reach.hpp"
#include "world/rulesets/circle/importing/reading.hpp"
#include "world/rulesets/circle/importing/rules_file.hpp"
#include "world/rulesets/circle/importing/socials.hpp"
#include "world/rulesets/circle/importing/specials.hpp"
#include "world/rulesets/circle/importing/titles.hpp"
#include "world/rulesets/circle/importing/writing.hpp"
#include "world/tools/importing/like_faults.hpp"

namespace riffle::world {
namespace circle_import {
namespace {

std::vector<Diagnostic> as_reported(const std::vector<Diagnostic>& faults,
                                    const CircleImportOptions& options) {
  return options.lists_like_faults ? faults : with_like_faults_counted(faults);
}

Realm sound_realm(const Source& source, const CircleImportOptions& options, Remarks& remarks) {
  for (const char* index : {"zon/index", "wld/index"}) {
    if (!source.file(index))
      throw ImportError(source.path_of(index), 1,
                        "there is no such file; name the folder that holds zon and wld, often lib/world");
  }
  for (const char* index : {"mob/index", "obj/index"}) {
    if (!source.file(index))
      remarks.warn({source.path_of(index)}, "there is no such file, so nothing in its folder was read");
  }
  Realm realm = read_realm(source, remarks);
  constexpr std::size_t kTooManyForSlips = 20;
  if (remarks.faults().size() >= kTooManyForSlips) {
    const Diagnostic& first = remarks.faults().front();
    remarks.refuse(
        {first.file, first.position.line},
        fmt::format("this is the first of {} faults. If this fork has a layout of its own, have it save "
                    "those files in CircleMUD's or tbaMUD's, or take them out of their index",
                    remarks.faults().size()));
  }
  if (!remarks.faults().empty()) throw ImportError(as_reported(remarks.faults(), options));
  if (realm.zones.empty())
    throw ImportError(source.path_of("zon/index"), 1, "no file that this index lists has a zone");
  if (realm.rooms.empty())
    throw ImportError(source.path_of("wld/index"), 1, "no file that this index lists has a room");
  return realm;
}

std::string summary_of(const Realm& realm, std::int64_t socials, std::int64_t help_pages) {
  std::int64_t exits = 0;
  for (const auto& [vnum, room] : realm.rooms)
    exits += std::ranges::count_if(
        room.exits, [&](const auto& exit) { return realm.rooms.contains(exit.second.target); });
  std::int64_t resets = 0;
  for (const auto& [number, zone] : realm.zones) resets += std::ssize(zone.resets);
  const auto shops = std::ranges::count_if(
      realm.shops, [&](const auto& shop) { return realm.mobs.contains(shop.second.keeper); });
  return fmt::format(
      "Imported {}.",
      listed({counted(std::ssize(realm.zones), "zone"), counted(std::ssize(realm.rooms), "room"),
              counted(exits, "exit"), counted(std::ssize(realm.mobs), "monster"),
              counted(std::ssize(realm.objects), "item"), counted(resets, "reset"), counted(shops, "shop"),
              counted(std::ssize(realm.triggers), "trigger"), counted(std::ssize(realm.quests), "quest"),
              counted(socials, "social"), counted(help_pages, "help page")}));
}

std::string reach_sentence(const Realm& realm, Vnum start) {
  const Reach reach = reach_from(realm, start);
  return fmt::format(
      "From the start, room {}, exits lead to {} of the rooms. With the teleports and exits of triggers, "
      "about {} can be reached.",
      start, reach.by_exits, reach.with_triggers);
}

void add_file(Imported& imported, const std::string& id, const std::vector<std::string>& sections) {
  if (sections.empty()) return;
  imported.files[id + ".toml"] =
      fmt::format("{}{}", Table{}.text("name", capitalized(id)).lines(), fmt::join(sections, ""));
}

Imported import_from(const Source& source, const Fork& fork, const CircleImportOptions& options) {
  Remarks remarks;
  Realm realm = sound_realm(source, options, remarks);
  // A name that class.c lacks was no class's in the old game either.
  if (source.code("class.c").text.empty()) ask_about_class_names(fork, realm, remarks);
  read_guilds(source, realm, remarks);
  bind_specials(fork, realm, remarks);
  const Vnum start = start_room_of(realm);

  Writing writing{realm, remarks};
  Imported imported{.files = zone_files(writing)};
  const ImportedTitles titles = import_titles(source, writing.scribe);
  imported.files["rules.toml"] = rules_file(realm, fork, start) + titles.toml;
  const std::vector<std::string> fight_messages =
      import_fight_messages(source, color_marks_of(realm), remarks);
  add_file(imported, "fights", fight_messages);
  const std::vector<std::string> socials = import_socials(source, writing.scribe, remarks);
  add_file(imported, "socials", socials);
  const std::vector<std::string> help = import_help(source, color_marks_of(realm), remarks);
  add_file(imported, "help", help);

  imported.warnings = as_reported(remarks.warnings(), options);
  imported.report = {summary_of(realm, std::ssize(socials), std::ssize(help)), reach_sentence(realm, start),
                     "Players, with their mail, notices and houses, come by \"riffle import "
                     "circle-players\". Changes to the server's C code are left out."};
  imported.report.push_back(titles.report);
  if (!fight_messages.empty())
    imported.report.push_back(fmt::format("fights.toml has {} from lib/misc/messages.",
                                          counted(std::ssize(fight_messages), "fight message")));
  std::ranges::copy(fork.report, std::back_inserter(imported.report));
  if (imported.warnings.size() < remarks.warnings().size())
    imported.report.push_back(
        fmt::format("Like warnings were counted. To list all {}, add --verbose.", remarks.warnings().size()));
  const std::vector<std::string> omissions = remarks.omissions();
  if (!omissions.empty()) imported.report.emplace_back("Also left out:");
  imported.report.insert(imported.report.end(), omissions.begin(), omissions.end());
  std::ranges::copy(remarks.questions(), std::back_inserter(imported.report));
  return imported;
}

}  // namespace
}  // namespace circle_import

Imported import_circle(const std::string& folder, const ReadWorldFile& read,
                       const CircleImportOptions& options) {
  circle_import::Source source{folder, read, options.encoding};
  const circle_import::Fork fork = circle_import::read_fork(source, options.fork_file);
  source.use(fork.meanings);
  Imported imported = circle_import::import_from(source, fork, options);
  const std::string used = source.encoding().empty() ? std::string{kUtf8} : source.encoding();
  imported.report.insert(imported.report.begin() + 1, sentence_on_encoding(used, !options.encoding.empty()));
  return imported;
}

}  // namespace riffle::world
