#pragma once

#include <cstdio>
#include <deque>
#include <filesystem>
#include <memory>

#include "server/recording/recording.hpp"
#include "world/game/game.hpp"

namespace riffle::server {

/// Writes a recording. It holds each line back until it has run, so that words which no command took can be
/// struck out. They change nothing, so the replay comes out the same.
class Recorder {
 public:
  /// If `file` exists it takes FILE.2, FILE.3 and so on. Throws `std::runtime_error` if it cannot write.
  Recorder(const std::filesystem::path& file, Opening opening);

  /// Before the game takes it.
  void add(const world::Game& game, const world::Input& input);
  void add_sources(const std::vector<world::ZoneSource>& sources);
  void strike_out(const world::Game& game, const world::UntakenWords& untaken);
  /// Writes all that need not be held any longer.
  void flush(const world::Game& game);
  void close(const world::Game& game);

 private:
  struct Held {
    Record record;
    world::CharacterId sender;  ///< Of a line or a key. Blank for the console, and for any other record.
    bool is_in_a_line = false;  ///< A key of a line that is typed in the full screen.
  };
  struct Close {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
  };

  void strike_out_keys(const std::deque<Held>::reverse_iterator& last);
  void write(Record record);
  void flush_file();

  std::unique_ptr<std::FILE, Close> file_;
  std::deque<Held> held_;
  bool failed_ = false;
};

}  // namespace riffle::server
