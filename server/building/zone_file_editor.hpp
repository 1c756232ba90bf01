#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/building/shelf.hpp"
#include "server/building/zone_set.hpp"
#include "server/control/control_server.hpp"
#include "world/base/enum_names.hpp"
#include "world/game/game.hpp"

namespace riffle::server {

/// Why a builder's request cannot be met, in a sentence for them.
class Declined : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A file's text, and a stamp by which a later save can tell whether it has changed.
struct TaggedText {
  std::string text;
  std::string etag;  ///< Empty for a file that is not there.
};

struct SaveOutcome {
  enum class Kind : std::uint8_t { saved, mistakes, conflict };
  Kind kind = Kind::saved;
  std::vector<world::Diagnostic> mistakes;
  TaggedText on_disk;
};
BOOST_DESCRIBE_ENUM(SaveOutcome::Kind, saved, mistakes, conflict);

/// One builder's work on the zones folder. It waits for the disk, so it is for another thread than the
/// game's. Each function throws `Declined`, or `std::runtime_error` if the disk fails it.
class ZoneFileEditor {
 public:
  ZoneFileEditor(const Settings& settings, const ZoneSet& live, world::Rights rights, world::ZoneJudge judge)
      : settings_(settings), live_(live), rights_(std::move(rights)), judge_(std::move(judge)) {}

  [[nodiscard]] const world::Rights& rights() const { return rights_; }

  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] const world::WorldDefs& defs() const { return *live_.defs; }
  [[nodiscard]] const ZoneSet& live() const { return live_; }
  [[nodiscard]] std::vector<ShelvedFile> files() const {
    return files_open_to(rights_, settings_.zones, defs());
  }
  [[nodiscard]] ShelvedFile file(std::string_view name) const;

  [[nodiscard]] TaggedText open(const ShelvedFile& file) const;
  /// An earlier version for the editor. It is as closed or open as the zone is now, so that it can be saved.
  [[nodiscard]] std::string to_restore(const ShelvedFile& file, const std::string& bytes) const;
  /// The zones as they would be with that text in the file. Its diagnostics hold all that a save would
  /// refuse.
  [[nodiscard]] Draft try_out(const ShelvedFile& file, const std::string& text) const;
  SaveOutcome save(const ShelvedFile& file, const TaggedText& edited);
  /// What a command in the game has asked for.
  ControlAnswer carry_out(const world::EditRequest& request);

  /// If a file that the game reads has been written, the zones that are to be live now.
  [[nodiscard]] std::optional<ZoneSet> take_zones() { return std::exchange(changed_, std::nullopt); }

 private:
  [[nodiscard]] std::string bytes_of(const ShelvedFile& file) const;
  [[nodiscard]] std::string bytes_for(const ShelvedFile& file, const std::string& text) const;
  void check_size(const ShelvedFile& file, std::size_t bytes) const;
  [[nodiscard]] Draft check(const ShelvedFile& file, const std::string& bytes) const;
  /// Returns the mistakes that keep it from being written, if there are any.
  std::vector<world::Diagnostic> write(const ShelvedFile& file, const std::string& before,
                                       const std::string& bytes);
  std::vector<world::Diagnostic> write_version(const ShelvedFile& file, const std::string& before,
                                               const std::string& bytes, const std::string& change);
  ControlAnswer undo(const ShelvedFile& file);

  const Settings& settings_;
  const ZoneSet& live_;
  world::Rights rights_;
  world::ZoneJudge judge_;
  std::optional<ZoneSet> changed_;
};

/// UTF-8 with line feeds.
std::string text_for_editor(const std::string& bytes);
/// With no folder in it but a pack's, since builders have no business with the machine's.
std::string file_name_in(const world::Diagnostic& diagnostic);

}  // namespace riffle::server
