#include "server/recording/recorder.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <utility>

#include "server/base/descriptor.hpp"
#include "server/log/log.hpp"
#include "world/base/words.hpp"

namespace riffle::server {
namespace {

/// No command, exit or name has it.
constexpr char kStruckOut = '~';
/// So that one player cannot keep the whole recording in memory.
constexpr world::Ticks kLongestHold = world::seconds(30);

/// A pipe or a device is written to as it is. A file is made anew, and for its owner alone, since it holds
/// private tells.
int open_for_recording(const std::filesystem::path& first) {
  if (std::error_code unknown; std::filesystem::is_other(first, unknown))
    return ::open(first.c_str(), O_WRONLY | O_CLOEXEC);
  std::filesystem::path file = first;
  for (int number = 2; std::filesystem::is_regular_file(file); ++number)
    file = fmt::format("{}.{}", first.string(), number);
  if (file != first) log::info("{} exists, so the recording is {}", first.string(), file.string());
  return ::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
}

template <class Kind>
Kind* input_in(Record& record) {
  auto* stamped = std::get_if<Stamped>(&record);
  return stamped != nullptr ? std::get_if<Kind>(&stamped->input) : nullptr;
}

/// False if the line does not end with those words.
bool strike_out_end(std::string& line, std::string_view words) {
  if (!world::trimmed(line).ends_with(words)) return false;
  line.replace(line.rfind(words), words.size(), words.size(), kStruckOut);
  return true;
}

}  // namespace

Recorder::Recorder(const std::filesystem::path& file, Opening opening) {
  const int descriptor = open_for_recording(file);
  if (descriptor >= 0) file_.reset(::fdopen(descriptor, "wb"));
  if (!file_)
    throw std::runtime_error(fmt::format("cannot write the recording {}: {}", file.string(), system_cause()));
  static_cast<void>(std::fputs(first_line_of_recording().c_str(), file_.get()));
  write(std::move(opening));
}

void Recorder::add(const world::Game& game, const world::Input& input) {
  Held& held = held_.emplace_back(Stamped{game.now(), input});
  if (const auto* typed = std::get_if<world::Typed>(&input)) held.sender = typed->who;
  if (const auto* pressed = std::get_if<world::Pressed>(&input)) {
    held.sender = pressed->who;
    held.is_in_a_line = game.is_typing(pressed->who);
  }
}

void Recorder::add_sources(const std::vector<world::ZoneSource>& sources) {
  held_.push_back({NewSources{sources}});
}

void Recorder::strike_out(const world::Game& game, const world::UntakenWords& untaken) {
  std::size_t yet_to_run = game.queued(untaken.from);
  for (auto held = held_.rbegin(); held != held_.rend(); ++held) {
    if (held->sender != untaken.from) continue;
    auto* ordered = input_in<world::Ordered>(held->record);
    if (ordered != nullptr && strike_out_end(ordered->line, untaken.words)) return;
    auto* typed = input_in<world::Typed>(held->record);
    const auto* pressed = input_in<world::Pressed>(held->record);
    const bool ends_a_line =
        held->is_in_a_line && pressed->key == decltype(pressed->key){world::SpecialKey::enter};
    if (typed == nullptr && !ends_a_line) continue;
    if (yet_to_run > 0) {
      --yet_to_run;
    } else if (ends_a_line) {
      return strike_out_keys(held);
    } else if (strike_out_end(typed->line, untaken.words)) {
      return;
    }
  }
}

void Recorder::strike_out_keys(const std::deque<Held>::reverse_iterator& last) {
  for (auto held = last; held != held_.rend(); ++held) {
    auto* pressed = held->sender == last->sender ? input_in<world::Pressed>(held->record) : nullptr;
    if (pressed == nullptr) continue;
    if (!held->is_in_a_line) return;
    if (auto* character = std::get_if<std::string>(&pressed->key)) *character = kStruckOut;
  }
}

void Recorder::flush(const world::Game& game) {
  const auto must_wait = [&](const Held& held) {
    const bool may_be_struck_out = game.queued(held.sender) > 0 || game.is_typing(held.sender);
    return may_be_struck_out && game.now() - std::get<Stamped>(held.record).tick < kLongestHold;
  };
  for (; !held_.empty() && !must_wait(held_.front()); held_.pop_front())
    write(std::move(held_.front().record));
  flush_file();
}

void Recorder::close(const world::Game& game) {
  for (Held& held : std::exchange(held_, {})) write(std::move(held.record));
  write(Closing{game.now(), game.state_hash()});
  flush_file();
}

void Recorder::write(Record record) {
  const std::string bytes = framed_record(std::move(record));
  static_cast<void>(std::fwrite(bytes.data(), 1, bytes.size(), file_.get()));
}

void Recorder::flush_file() {
  const bool has_failed = std::fflush(file_.get()) != 0 || std::ferror(file_.get()) != 0;
  if (has_failed && !std::exchange(failed_, true))
    log::error("cannot write the recording, so it ends here: {}", system_cause());
}

}  // namespace riffle::server
