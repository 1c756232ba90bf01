#include "server/cli/cli.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cstdio>
#include <exception>
#include <functional>
#include <memory>

#include "server/config/version.hpp"

namespace riffle::server {
namespace {

constexpr int kExitFailed = 1;
constexpr int kExitWrongUsage = 2;

/// Declares its options on `app`, and gives what to run if it is chosen. That returns the exit status, or
/// throws an exception whose message is for the user.
struct Subcommand {
  CLI::App* app = nullptr;
  std::function<int()> run;
};

std::vector<Subcommand> add_subcommands([[maybe_unused]] CLI::App& riffle) { return {}; }

int parse_and_run(int argc, const char* const* argv) {
  CLI::App riffle{"Riffle, a MUD server whose mazes are dealt anew at each reset.", "riffle"};
  riffle.set_version_flag("--version", fmt::format("riffle {}", version()));
  riffle.require_subcommand(0, 1);
  const std::vector<Subcommand> subcommands = add_subcommands(riffle);
  try {
    riffle.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return riffle.exit(error) == 0 ? 0 : kExitWrongUsage;
  }
  for (const Subcommand& subcommand : subcommands) {
    if (subcommand.app->parsed()) return subcommand.run();
  }
  fmt::print(stderr, "{}", riffle.help());
  return kExitWrongUsage;
}

}  // namespace

int run_command_line(int argc, const char* const* argv) {
  try {
    return parse_and_run(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "riffle: %s\n", error.what());
    return kExitFailed;
  }
}

}  // namespace riffle::server
