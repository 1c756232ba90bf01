#include "server/host/test_keeper.hpp"

#include <fmt/format.h>

#include "server/files/files.hpp"
#include "world/base/words.hpp"
#include "world/tools/playtest/playing.hpp"

namespace riffle::server {
namespace {

/// No test is overwritten, so a second of one name gets a number.
std::filesystem::path unused_play_file(const std::filesystem::path& folder, std::string_view name) {
  std::filesystem::path file = folder / fmt::format("{}.play", name);
  for (int number = 2; std::filesystem::exists(file); ++number)
    file = folder / fmt::format("{}-{}.play", name, number);
  return file;
}

ControlAnswer prove_and_write(std::string_view recording, const std::shared_ptr<const world::WorldDefs>& defs,
                              const Settings& settings) {
  const std::string_view name = recording.substr(0, recording.find('\n'));
  const world::ProvenTape proven = world::prove_tape(recording.substr(name.size() + 1), defs, settings.game);
  std::filesystem::path file;
  try {
    file = unused_play_file(settings.zones, name);
    write_file(file, proven.text);
  } catch (const std::runtime_error& error) {
    return {false, {fmt::format("The test could not be kept: {}. Here it is:", error.what()), proven.text}};
  }

  ControlAnswer answer{true,
                       {fmt::format("Wrote {}, with {}.", file.filename().string(),
                                    world::counted(proven.expectations, "expectation"))}};
  if (proven.left_out > 0)
    answer.lines.push_back(
        fmt::format("It leaves out {} that you read here, and that a new character in a new world does not.",
                    world::counted(proven.left_out, "line")));
  if (!proven.trouble.empty())
    answer.lines.push_back(fmt::format("It fails as it stands: {}.", proven.trouble));
  return answer;
}

}  // namespace

void TestKeeper::keep(std::string recording, std::shared_ptr<const world::WorldDefs> defs, Done done) {
  prover_.add([this, recording = std::move(recording), defs = std::move(defs), done = std::move(done)] {
    loop_.post([done, answer = prove_and_write(recording, defs, settings_)] { done(answer); });
  });
}

}  // namespace riffle::server
