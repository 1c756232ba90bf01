#include "server/host/program.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/auxv.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <csignal>
#include <filesystem>
#include <fstream>

#include "server/building/zone_set.hpp"
#include "server/log/log.hpp"
#include "world/base/words.hpp"

namespace riffle::server {
namespace {

/// Under the two minutes that `riffle ctl` waits.
constexpr std::chrono::seconds kTimeForCheck{100};
constexpr std::chrono::hours kTimeToVerify{1};
constexpr int kHandoverDescriptor = 3;
constexpr std::size_t kMostOutputKept = 100'000;

/// Strings as `execve` wants them.
class StringList {
 public:
  void add(std::string text) { strings_.push_back(std::move(text)); }
  /// Good until the next `add`.
  char* const* pointers() {
    pointers_.clear();
    for (std::string& text : strings_) pointers_.push_back(text.data());
    pointers_.push_back(nullptr);
    return pointers_.data();
  }

 private:
  std::vector<std::string> strings_;
  std::vector<char*> pointers_;
};

StringList own_arguments() {
  StringList arguments;
  std::ifstream file{"/proc/self/cmdline"};
  for (std::string argument; std::getline(file, argument, '\0');) arguments.add(argument);
  return arguments;
}

StringList environment_with_handover(int descriptor) {
  StringList environment;
  for (char** entry = environ; *entry != nullptr; ++entry) environment.add(*entry);
  environment.add(fmt::format("{}={}", kHandoverVariable, descriptor));
  return environment;
}

struct Errand {
  std::string program;
  StringList arguments;
  StringList environment;
  Descriptor handover{-1};  ///< It may have none.
};

/// Its output goes to `output`, and it has no other descriptor but the handover. Throws `std::runtime_error`.
pid_t start_child(Errand& errand, const Descriptor& output) {
  posix_spawn_file_actions_t actions{};
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_adddup2(&actions, output.number(), STDOUT_FILENO);
  ::posix_spawn_file_actions_adddup2(&actions, output.number(), STDERR_FILENO);
  if (errand.handover)
    ::posix_spawn_file_actions_adddup2(&actions, errand.handover.number(), kHandoverDescriptor);
  ::posix_spawn_file_actions_addclosefrom_np(&actions,
                                             (errand.handover ? kHandoverDescriptor : STDERR_FILENO) + 1);
  pid_t child = 0;
  errno = ::posix_spawn(&child, errand.program.c_str(), &actions, nullptr, errand.arguments.pointers(),
                        errand.environment.pointers());
  const std::string cause = errno != 0 ? system_cause() : "";
  ::posix_spawn_file_actions_destroy(&actions);
  if (!cause.empty()) throw std::runtime_error(fmt::format("Cannot run {}: {}.", errand.program, cause));
  return child;
}

/// Nothing if the time ran out first.
std::optional<std::string> read_to_end(const Descriptor& pipe, Clock::time_point deadline) {
  std::string output;
  std::array<char, 4096> piece{};
  while (Clock::now() < deadline) {
    pollfd wanted{pipe.number(), POLLIN, 0};
    if (::poll(&wanted, 1, 1000) != 1) continue;
    const ssize_t count = ::read(pipe.number(), piece.data(), piece.size());
    if (count <= 0) return output;
    if (output.size() < kMostOutputKept) output.append(piece.data(), static_cast<std::size_t>(count));
  }
  return std::nullopt;
}

struct Ending {
  std::vector<std::string> lines;
  int status = 0;
};

/// Throws `std::runtime_error` if it cannot be started, or has to be killed.
Ending run_to_end(Errand errand, std::chrono::seconds patience) {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0)
    throw std::runtime_error(fmt::format("Cannot make a pipe: {}.", system_cause()));
  const Descriptor pipe{ends[0]};
  const pid_t child = start_child(errand, Descriptor{ends[1]});
  const std::optional<std::string> output = read_to_end(pipe, Clock::now() + patience);
  if (!output) ::kill(child, SIGKILL);
  Ending ending;
  while (::waitpid(child, &ending.status, 0) < 0 && errno == EINTR) {
  }
  if (!output)
    throw std::runtime_error(
        fmt::format("{} did not finish its check in {} s.", errand.program, patience.count()));
  for (const std::string& line : lines_in(*output))
    ending.lines.push_back(log::escaped(line, log::Format::text));
  return ending;
}

std::string how_it_ended(int status) {
  if (WIFSIGNALED(status)) return fmt::format("signal {} ended it", WTERMSIG(status));
  return status == 0 ? "it did not answer as Riffle does"
                     : fmt::format("it ended with status {}", WEXITSTATUS(status));
}

void keep_only(const std::vector<int>& kept) {
  if (::close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC) != 0) {
    // Linux before 5.11.
    for (const auto& entry : std::filesystem::directory_iterator{"/proc/self/fd"}) {
      if (const int number = std::stoi(entry.path().filename().string()); number > STDERR_FILENO)
        ::fcntl(number, F_SETFD, FD_CLOEXEC);
    }
  }
  for (const int number : kept) ::fcntl(number, F_SETFD, 0);
}

/// Returns only if it has failed, with the cause.
std::string execute(const std::string& program, const Handover& handover,
                    const std::vector<KeptConnection>& connections) {
  const Descriptor written = write_handover(handover, connections);
  std::vector<int> kept = handover.spent_pollers;
  kept.insert(kept.end(), {written.number(), handover.control_socket});
  for (const ListeningSocket& listener : handover.listeners) kept.push_back(listener.number);
  for (const KeptConnection& connection : connections) kept.push_back(connection.socket);
  keep_only(kept);
  // Until the next program has a handler for it, it would end the process.
  static_cast<void>(std::signal(SIGHUP, SIG_IGN));
  log::flush();
  ::execve(program.c_str(), own_arguments().pointers(),
           environment_with_handover(written.number()).pointers());
  return fmt::format("cannot run {}: {}", program, system_cause());
}

}  // namespace

std::string path_of_this_program() {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how the system gives it
  return std::filesystem::absolute(reinterpret_cast<const char*>(::getauxval(AT_EXECFN))).string();
}

std::string version_of_file(const std::string& path) {
  struct stat facts{};
  if (::stat(path.c_str(), &facts) != 0) return "";
  return fmt::format("{} {} {} {}.{}", facts.st_dev, facts.st_ino, facts.st_size, facts.st_mtim.tv_sec,
                     facts.st_mtim.tv_nsec);
}

void verify_in_own_process(const std::filesystem::path& backup) {
  Errand errand{.program = "/proc/self/exe"};
  for (const char* argument : {"riffle", "verify", backup.c_str()}) errand.arguments.add(argument);
  for (char** entry = environ; *entry != nullptr; ++entry) errand.environment.add(*entry);
  const Ending ending = run_to_end(std::move(errand), kTimeToVerify);
  if (ending.status == 0) return;
  throw std::runtime_error(ending.lines.empty() ? "it could not be loaded, and " + how_it_ended(ending.status)
                                                : ending.lines.back());
}

ControlAnswer check_program(const Handover& outline) {
  Ending ending;
  try {
    Errand errand{outline.program, own_arguments(), environment_with_handover(kHandoverDescriptor),
                  write_handover(outline)};
    errand.arguments.add("--check");
    ending = run_to_end(std::move(errand), kTimeForCheck);
  } catch (const std::runtime_error& error) {
    return {false, {error.what()}};
  }
  ControlAnswer answer{.lines = std::move(ending.lines)};
  answer.ok = ending.status == 0 && !answer.lines.empty() && answer.lines.back().ends_with(kPassedCheck);
  if (!answer.ok)
    answer.lines.push_back(
        fmt::format("{} did not pass its check: {}.", outline.program, how_it_ended(ending.status)));
  return answer;
}

std::string become_program(Handover handover, const std::vector<KeptConnection>& connections) {
  try {
    handover.failure = execute(handover.program, handover, connections);
    return execute("/proc/self/exe", handover, connections);
  } catch (const std::runtime_error& error) {
    return error.what();
  }
}

}  // namespace riffle::server
