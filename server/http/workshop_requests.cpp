#include "server/http/workshop_requests.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <boost/json/array.hpp>

#include "server/building/pack_summary.hpp"
#include "server/building/versions.hpp"
#include "server/files/files.hpp"
#include "server/loop/event_loop.hpp"
#include "world/base/enum_names.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/content/loading/pack_options.hpp"
#include "world/tools/drawing/drawing.hpp"
#include "world/tools/lint/lint.hpp"
#include "world/tools/playtest/playing.hpp"

namespace riffle::server::http {
namespace {

namespace json = boost::json;

/// Every line is kept. JSON could not carry bytes that are not UTF-8.
json::array json_of_diagnostics(const std::vector<world::Diagnostic>& diagnostics) {
  json::array list;
  for (const world::Diagnostic& one : diagnostics) {
    list.push_back(json::object{{"file", world::printable(file_name_in(one))},
                                {"line", one.position.line},
                                {"column", one.position.column},
                                {"error", one.severity == world::Severity::error},
                                {"message", world::printable(one.message)}});
  }
  return list;
}

json::object json_of_text(const TaggedText& tagged) {
  return {{"text", tagged.text}, {"stamp", tagged.etag}};
}

/// Those that are text. A zone's builder is shown only the README, as they are shown no other zone's files.
std::vector<ZoneFile> readable_files_of_pack(const ZoneFileEditor& editor, std::string_view name) {
  std::vector<ZoneFile> files;
  for (const PackFolder& pack : packs_in(editor.settings().zones)) {
    if (pack.name == name) files = pack.all_files();
  }
  std::erase_if(files, [&](const ZoneFile& file) {
    if (file.name_in_pack() == "README.md") return false;
    const bool is_text = file.is_loaded_from_pack() || file.path.extension() == ".play";
    return !is_text || editor.rights().role < world::Role::builder;
  });
  return files;
}

json::object json_of_pack(const ZoneFileEditor& editor, const world::PackDef& pack) {
  json::array additions;
  for (const auto& [heading, names] : additions_of(editor.defs(), pack))
    additions.push_back(json::object{{"heading", heading}, {"names", world::printable(names)}});
  json::array options;
  for (const auto& [key, option] : pack.options) {
    options.push_back(json::object{{"key", world::printable(key)},
                                   {"value", world::value_as_toml(option.value)},
                                   {"help", option.help}});
  }
  json::array files;
  try {
    for (const ZoneFile& file : readable_files_of_pack(editor, pack.name))
      files.emplace_back(world::printable(file.name_in_pack()));
  } catch (const std::runtime_error&) {
    // A folder that has gone wrong since it was loaded must not keep builders from their zones.
    files.clear();
  }
  return {{"name", pack.name},
          {"version", pack.version},
          {"description", pack.description},
          {"adds", std::move(additions)},
          {"options", std::move(options)},
          {"files", std::move(files)}};
}

json::object open_file_of_pack(ZoneFileEditor& editor, const JsonMessage& request) {
  for (const ZoneFile& file : readable_files_of_pack(editor, request.text("pack"))) {
    if (file.name_in_pack() == request.text("file"))
      return {{"text", text_for_editor(file.read(editor.settings().zone_limits).bytes)}};
  }
  throw Declined("That pack has no such file for you to read.");
}

json::object list_files(ZoneFileEditor& editor, const JsonMessage& /*request*/) {
  std::map<std::string, json::array> by_zone;
  for (const ShelvedFile& file : editor.files())
    by_zone[file.zone].emplace_back(world::printable(file.name()));
  json::array zones;
  for (auto& [id, files] : by_zone) {
    const auto zone = editor.defs().zone(id);
    zones.push_back(json::object{{"id", id},
                                 {"name", zone ? zone->name : "Shared by all zones"},
                                 {"closed", zone && is_closed(editor.defs(), *zone)},
                                 {"files", std::move(files)}});
  }
  json::array packs;
  for (const auto& [name, pack] : editor.defs().packs) packs.push_back(json_of_pack(editor, *pack));
  return {{"zones", std::move(zones)}, {"packs", std::move(packs)}};
}

json::object open_file(ZoneFileEditor& editor, const JsonMessage& request) {
  const ShelvedFile file = editor.file(request.text("file"));
  json::object answer = json_of_text(editor.open(file));
  answer["zone"] = file.zone;
  return answer;
}

/// Nothing if it has no places, or too many to make out.
std::string picture_of(const std::shared_ptr<const world::ZoneDef>& zone, world::Seed seed) {
  constexpr std::size_t kMostCellsDrawn = 20'000;
  if (!zone || !zone->has_places() || world::cells_in(*zone) > kMostCellsDrawn) return "";
  const auto layout = world::lay_out(zone, seed);
  return world::to_utf8(world::draw_svg(*layout, world::way_through(*layout)));
}

json::object check_text(ZoneFileEditor& editor, const JsonMessage& request) {
  constexpr std::uint64_t kDealsWhileTyping = 3;
  const ShelvedFile file = editor.file(request.text("file"));
  Draft draft = editor.try_out(file, request.text("text"));
  std::vector<world::Diagnostic>& found = draft.loaded.diagnostics;
  json::object answer;
  if (draft.loaded.ok()) {
    const world::Seed seed{static_cast<std::uint64_t>(request.number("seed").value_or(0))};
    answer["picture"] = picture_of(draft.loaded.defs->zone(file.zone), seed);
    std::ranges::move(world::lint(draft.loaded, editor.settings().game.start, kDealsWhileTyping,
                                  editor.settings().game.home),
                      std::back_inserter(found));
  }
  std::erase_if(found, [&](const world::Diagnostic& one) {
    return one.severity == world::Severity::warning && one.file != file.path.string();
  });
  answer["diagnostics"] = json_of_diagnostics(found);
  return answer;
}

json::object save_text(ZoneFileEditor& editor, const JsonMessage& request) {
  const SaveOutcome outcome =
      editor.save(editor.file(request.text("file")), {request.text("text"), request.text("stamp")});
  json::object answer = json_of_text(outcome.on_disk);
  answer["outcome"] = world::enum_name(outcome.kind);
  answer["diagnostics"] = json_of_diagnostics(outcome.mistakes);
  return answer;
}

json::object json_of_test(const ShelvedFile& test, const world::TestResult& result) {
  json::object entry{{"file", world::printable(test.name())},
                     {"holds", result.holds()},
                     {"expectations", result.expectations}};
  if (!result.mistakes.empty()) {
    entry["line"] = result.mistakes.front().position.line;
    entry["why"] = world::printable(result.mistakes.front().message);
  } else if (!result.failures.empty()) {
    const world::PlayFailure& failure = result.failures.front();
    entry["line"] = failure.line;
    entry["why"] = world::to_utf8(fmt::format("{}\n{}", failure.why, fmt::join(failure.read, "\n")));
  }
  return entry;
}

/// Those of the file's zone, with the text that is in the editor, saved or not.
json::object run_tests(ZoneFileEditor& editor, const JsonMessage& request) {
  constexpr std::chrono::seconds kLongestTesting{20};
  const ShelvedFile file = editor.file(request.text("file"));
  const Draft draft = editor.try_out(file, request.text("text"));
  if (!draft.loaded.ok()) throw Declined("Mend the mistakes first.");
  std::vector<ShelvedFile> tests = editor.files();
  if (!file.exists) tests.push_back(file);
  const world::Playing how{
      .is_out_of_time = [end = Clock::now() + kLongestTesting] { return Clock::now() > end; },
      .author = editor.rights()};
  json::array results;
  for (const ShelvedFile& test : tests) {
    if (test.zone != file.zone || !test.has_extension(".play")) continue;
    const std::string text = test.path == file.path ? request.text("text") : editor.open(test).text;
    results.push_back(json_of_test(
        test, world::run_test({test.name(), text}, draft.loaded.defs, editor.settings().game, how)));
  }
  return {{"tests", std::move(results)}};
}

json::object list_versions(ZoneFileEditor& editor, const JsonMessage& request) {
  json::array list;
  for (const FileVersion& version :
       Versions{editor.settings().data, editor.file(request.text("file")).name()}.list()) {
    list.push_back(json::object{{"number", version.number.value},
                                {"by", world::printable(version.by)},
                                {"time", version.time.time_since_epoch().count()},
                                {"change", world::printable(version.change)},
                                {"undone", version.was_undone}});
  }
  return {{"versions", std::move(list)}};
}

json::object open_version(ZoneFileEditor& editor, const JsonMessage& request) {
  const ShelvedFile file = editor.file(request.text("file"));
  const Versions versions{editor.settings().data, file.name()};
  for (const FileVersion& version : versions.list()) {
    if (version.number.value == request.number("number"))
      return {{"text", editor.to_restore(file, versions.text_of(version))}};
  }
  throw Declined("That version is no longer kept.");
}

}  // namespace

const WorkshopRequest* workshop_request(std::string_view type) {
  static constexpr auto kRequests = std::to_array<WorkshopRequest>({{"list", list_files},
                                                                    {"open", open_file},
                                                                    {"pack_file", open_file_of_pack},
                                                                    {"check", check_text},
                                                                    {"save", save_text, true},
                                                                    {"test", run_tests},
                                                                    {"versions", list_versions},
                                                                    {"version", open_version}});
  const auto* found = std::ranges::find(kRequests, type, &WorkshopRequest::type);
  return found != kRequests.end() ? found : nullptr;
}

}  // namespace riffle::server::http
