#include "server/building/zone_file_editor.hpp"

#include <fmt/format.h>
#include <set>

#include "server/building/versions.hpp"
#include "server/files/files.hpp"
#include "server/log/log.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/document.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/tools/editing/overreach.hpp"
#include "world/tools/editing/splicing.hpp"
#include "world/tools/playtest/play_file.hpp"

namespace riffle::server {
namespace {

using Diagnostics = std::vector<world::Diagnostic>;

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

std::string etag_of(const ShelvedFile& file, std::string_view bytes) {
  return file.exists ? fmt::format("{:x}-{:x}", bytes.size(), world::stable_hash(bytes)) : "";
}

std::string made_plain(const std::string& bytes) {
  Diagnostics ignored;
  world::Findings findings{"", ignored};
  std::optional<std::string> text = world::plain_text(bytes, findings);
  return text ? *std::move(text) : world::to_utf8(bytes);
}

Diagnostics errors_among(Diagnostics diagnostics) {
  std::erase_if(diagnostics,
                [](const world::Diagnostic& one) { return one.severity != world::Severity::error; });
  return diagnostics;
}

/// To spawn what another closed zone defines would be to read it.
Diagnostics new_uses_of_closed_zones(const world::ParsedZone& before, const world::ParsedZone& after,
                                     const std::string& file, const world::Rights& rights,
                                     const world::WorldDefs& defs) {
  std::set<std::string> used;
  for (const world::Mention& mention : before.mentions) used.insert(mention.reference.key);
  Diagnostics mistakes;
  world::Findings findings{file, mistakes};
  for (const auto& [kind, reference] : after.mentions) {
    const auto zone = defs.zone(reference.key.substr(0, reference.key.find(':')));
    if (zone && is_closed(defs, *zone) && !rights.cover(zone->id) && !used.contains(reference.key))
      findings.error(reference.source, fmt::format("the zone {} is closed, and is not yours", zone->id));
  }
  return mistakes;
}

std::string first_text_of_zone(const std::string& id) {
  return fmt::format(
      "name = {}\nclosed = true\n\n[rooms.entrance]\ntitle = \"The Entrance\"\ndescription = \"Nothing has "
      "been built here yet.\"\n",
      world::string_literal(world::capitalized(world::replaced(id, "_", " "))));
}

ControlAnswer answer_for(const Diagnostics& mistakes, const std::string& report) {
  constexpr std::size_t kMostTold = 5;
  if (mistakes.empty()) return {true, {report}};
  ControlAnswer answer{false, {"Nothing was changed, since that would leave a mistake:"}};
  for (const world::Diagnostic& one : mistakes) {
    if (answer.lines.size() <= kMostTold)
      answer.lines.push_back(fmt::format("  {}: {}", file_name_in(one), world::printable(one.message)));
  }
  return answer;
}

}  // namespace

std::string text_for_editor(const std::string& bytes) {
  std::string text = world::is_utf8(bytes) ? world::replaced(bytes, "\r\n", "\n") : made_plain(bytes);
  if (text.starts_with(kByteOrderMark)) text.erase(0, kByteOrderMark.size());
  return text;
}

std::string file_name_in(const world::Diagnostic& diagnostic) {
  const std::filesystem::path path{diagnostic.file};
  const std::filesystem::path folder = path.parent_path();
  std::error_code unknown;
  const bool is_built_in = !std::filesystem::exists(folder, unknown);
  const bool is_of_pack =
      folder.parent_path().filename() == kPacksFolder && (is_built_in || is_pack_folder(folder));
  return (is_of_pack ? folder.filename() / path.filename() : path.filename()).string();
}

ShelvedFile ZoneFileEditor::file(std::string_view name) const {
  if (std::optional<ShelvedFile> found = file_named(name, rights_, settings_.zones, defs()))
    return *std::move(found);
  throw Declined(
      fmt::format("You have no file {}. A zone has ID.toml, and can have ID.lua, ID.play and ID-NAME.play.",
                  world::in_quotes(name)));
}

std::string ZoneFileEditor::bytes_of(const ShelvedFile& file) const {
  return file.exists ? read_file(file.path, settings_.zone_limits.file_bytes) : "";
}

TaggedText ZoneFileEditor::open(const ShelvedFile& file) const {
  const std::string bytes = bytes_of(file);
  return {text_for_editor(bytes), etag_of(file, bytes)};
}

std::string ZoneFileEditor::to_restore(const ShelvedFile& file, const std::string& bytes) const {
  std::string text = text_for_editor(bytes);
  if (!file.is_zones_own() || !file.has_extension(".toml")) return text;
  const world::ParsedZone earlier = world::parse_zone({file.path.string(), text}, settings_.zone_limits);
  const bool is_closed = defs().zone(file.zone)->closed;
  if (!earlier.zone || earlier.zone->closed == is_closed) return text;
  using Kind = world::Splice::Kind;
  return world::spliced(std::move(text), {{is_closed ? Kind::set : Kind::remove, {"closed"}, "true"}});
}

// What is larger on disk already can still be edited, for as long as it does not grow.
void ZoneFileEditor::check_size(const ShelvedFile& file, std::size_t bytes) const {
  const WorkshopLimits& limits = settings_.workshop_limits;
  if (file.exists && bytes <= std::filesystem::file_size(file.path)) return;
  if (bytes > limits.file_bytes)
    throw Declined(fmt::format("That is {} bytes, and a file can have {} (limits.workshop_file_bytes).",
                               bytes, limits.file_bytes));
  std::size_t files_of_zone = 1;
  std::uintmax_t bytes_of_zone = bytes;
  for (const ShelvedFile& other : files()) {
    if (other.zone != file.zone || other.path == file.path) continue;
    ++files_of_zone;
    bytes_of_zone += std::filesystem::file_size(other.path);
  }
  if (!file.exists && files_of_zone > limits.zone_files)
    throw Declined(fmt::format("A zone can have {} files (limits.workshop_zone_files).", limits.zone_files));
  if (bytes_of_zone > limits.zone_bytes)
    throw Declined(fmt::format("A zone's files can have {} bytes in all (limits.workshop_zone_bytes).",
                               limits.zone_bytes));
}

std::string ZoneFileEditor::bytes_for(const ShelvedFile& file, const std::string& text) const {
  check_size(file, text.size());
  std::string bytes = text;
  // At the end, so that it moves no line.
  if (rights_.role < world::Role::builder && file.has_extension(".lua") &&
      !world::Script{"", made_plain(text)}.is_confined())
    bytes += fmt::format("{}\n{} this script hears and acts only in its own zone.\n",
                         text.empty() || text.ends_with('\n') ? "" : "\n", world::Script::kConfinedMark);
  const std::string before = bytes_of(file);
  if (before.find("\r\n") != std::string::npos) bytes = world::replaced(bytes, "\n", "\r\n");
  return before.starts_with(kByteOrderMark) ? std::string{kByteOrderMark} + bytes : bytes;
}

Draft ZoneFileEditor::check(const ShelvedFile& file, const std::string& bytes) const {
  const world::ZoneSource source{file.path.string(), bytes};
  if (file.has_extension(".play")) {
    Draft draft{live_, {.defs = live_.defs}};
    world::Findings findings{source.path, draft.loaded.diagnostics};
    if (bytes.size() > settings_.zone_limits.file_bytes)
      findings.error({}, "this file is too large (limits.zone_file_bytes)");
    world::parse_play(world::plain_text(bytes, findings).value_or(""), findings);
    return draft;
  }
  Draft draft = draft_with(settings_, live_, source);
  if (!draft.loaded.ok() || !file.is_zones_own() || !file.exists) return draft;
  std::ranges::move(judge_(*draft.loaded.defs), std::back_inserter(draft.loaded.diagnostics));

  // The file may have been changed on disk since it was loaded, and what was done there is not this builder's
  // doing.
  const world::ZoneSource old_source{source.path, bytes_of(file)};
  const world::ParsedZone old = world::parse_zone(old_source, settings_.zone_limits);
  const world::ZoneDef& before = old.zone ? *old.zone : *defs().zone(file.zone);
  std::ranges::move(world::overreach({old_source, before}, {source, *draft.loaded.defs->zone(file.zone)},
                                     rights_.role, defs()),
                    std::back_inserter(draft.loaded.diagnostics));
  if (rights_.role < world::Role::builder)
    std::ranges::move(new_uses_of_closed_zones(old, world::parse_zone(source, settings_.zone_limits),
                                               source.path, rights_, defs()),
                      std::back_inserter(draft.loaded.diagnostics));
  return draft;
}

Draft ZoneFileEditor::try_out(const ShelvedFile& file, const std::string& text) const {
  return check(file, bytes_for(file, text));
}

Diagnostics ZoneFileEditor::write(const ShelvedFile& file, const std::string& before,
                                  const std::string& bytes) {
  Draft draft = check(file, bytes);
  if (!draft.loaded.ok()) return errors_among(std::move(draft.loaded.diagnostics));
  if (bytes_of(file) != before)
    throw Declined("The file has just been changed on disk, so nothing was written. Please try again.");
  try {
    replace_file(file.path, bytes);
  } catch (const std::system_error& error) {
    if (error.code() != std::errc::read_only_file_system && error.code() != std::errc::permission_denied)
      throw;
    throw Declined(
        fmt::format("Nothing was changed: {} or the zones folder is read-only for the server. An admin has "
                    "to let it write there.",
                    file.name()));
  }
  if (!file.has_extension(".play")) changed_ = std::move(draft.zones);
  return {};
}

Diagnostics ZoneFileEditor::write_version(const ShelvedFile& file, const std::string& before,
                                          const std::string& bytes, const std::string& change) {
  const Versions versions{settings_.data, file.name()};
  const std::vector<FileVersion> earlier = versions.standing();
  if (file.exists && (earlier.empty() || versions.text_of(earlier.front()) != before))
    versions.add({}, "As it was found on disk.", before);
  if (Diagnostics mistakes = write(file, before, bytes); !mistakes.empty()) return mistakes;
  try {
    if (bytes != before || !file.exists) versions.add(rights_, change, bytes);
  } catch (const std::runtime_error& error) {
    log::warn("{} was changed, but its new version could not be kept: {}", file.name(), error.what());
  }
  return {};
}

SaveOutcome ZoneFileEditor::save(const ShelvedFile& file, const TaggedText& edited) {
  const std::string before = bytes_of(file);
  if (etag_of(file, before) != edited.etag) return {SaveOutcome::Kind::conflict, {}, open(file)};
  Diagnostics mistakes = write_version(file, before, bytes_for(file, edited.text), "Saved in the workshop.");
  if (!mistakes.empty()) return {SaveOutcome::Kind::mistakes, std::move(mistakes)};
  return {.on_disk = open({file.path, file.zone})};
}

ControlAnswer ZoneFileEditor::undo(const ShelvedFile& file) {
  const Versions versions{settings_.data, file.name()};
  const std::vector<FileVersion> standing = versions.standing();
  if (standing.size() < 2) throw Declined(fmt::format("There is no change to {} to undo.", file.name()));
  const FileVersion& last = standing.front();
  const std::string before = bytes_of(file);
  if (last.by.empty() || versions.text_of(last) != before)
    throw Declined(fmt::format("The last change to {} was made on disk, so it cannot be undone from here.",
                               file.name()));
  if (last.author != rights_.id && rights_.role != world::Role::admin)
    throw Declined(fmt::format("The last change to {} is {}'s, so only they or an admin can undo it.",
                               file.name(), last.by));
  const Diagnostics mistakes = write(file, before, versions.text_of(standing[1]));
  if (mistakes.empty()) versions.mark_as_undone(last);
  return answer_for(mistakes, "Undone: " + last.change);
}

ControlAnswer ZoneFileEditor::carry_out(const world::EditRequest& request) {
  using Kind = world::EditRequest::Kind;
  if (request.kind == Kind::create) {
    const ShelvedFile made{settings_.zones / (request.zone + ".toml"), request.zone, false};
    if (std::filesystem::exists(made.path))
      throw Declined(fmt::format("There is a file {} already. To load it: reload", made.name()));
    return answer_for(write_version(made, "", first_text_of_zone(request.zone), "Made the zone."),
                      request.report);
  }
  const auto zone = defs().zone(request.zone);
  if (!zone) throw Declined("That zone has just been removed.");
  if (const world::PackDef* pack = defs().pack_of(zone->id))
    throw Declined(
        fmt::format("This zone belongs to the pack {}, so it cannot be changed from here.", pack->name));
  const ShelvedFile own = file(std::filesystem::path{zone->file}.filename().string());
  if (request.kind == Kind::undo) return undo(own);

  const std::string before = bytes_of(own);
  if (!own.has_extension(".toml") || !world::is_utf8(before))
    throw Declined(fmt::format("These commands change only TOML in UTF-8, so {} has to be edited as a file.",
                               own.name()));
  if (zone->fingerprint != request.fingerprint)
    throw Declined("Another builder has just changed this zone, so nothing was done. Look, and try again.");
  if (world::stable_hash(made_plain(before)) != request.fingerprint)
    throw Declined(
        fmt::format("{} has changed on disk since it was loaded, so nothing was done. To load it: reload {}",
                    own.name(), zone->id));
  const std::string bytes = world::spliced(before, request.splices);
  if (bytes == before) throw Declined("That would change nothing in the zone's file.");
  return answer_for(write_version(own, before, bytes, request.report), request.report);
}

}  // namespace riffle::server
