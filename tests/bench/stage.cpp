#include "tests/bench/stage.hpp"

#include <fmt/format.h>
#include <netinet/in.h>
#include <sqlite3.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <span>
#include "world/base/words.hpp"

namespace riffle::test {

std::filesystem::path benchmarks_folder() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

std::string program_under_test() {
  const char* chosen = std::getenv("RIFFLE");
  return chosen != nullptr ? chosen : (benchmarks_folder() / "../../riffle").string();
}

void prepare_for_many_sockets() {
  rlimit files{};
  ::getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  ::setrlimit(RLIMIT_NOFILE, &files);
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
}

int unused_port(int first, int last) {
  for (int port = first; port <= last; ++port) {
    const int socket = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const sockaddr_in address{.sin_family = AF_INET,
                              .sin_port = htons(static_cast<std::uint16_t>(port)),
                              .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const bool is_unused = ::bind(socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
    ::close(socket);
    if (is_unused) return port;
  }
  throw std::runtime_error(fmt::format("no port from {} to {} is free", first, last));
}

std::string bot_name(std::size_t number) {
  std::string name = "Bot";
  for (std::size_t rest = number; rest > 0; rest /= 26) name += static_cast<char>('a' + rest % 26);
  return name;
}

Seconds cpu_time_of(pid_t process) {
  clockid_t clock = 0;
  timespec used{};
  ::clock_getcpuclockid(process, &clock);
  ::clock_gettime(clock, &used);
  return std::chrono::seconds{used.tv_sec} + std::chrono::nanoseconds{used.tv_nsec};
}

double kilobytes_of(pid_t process, const std::string& figure) {
  const std::string status = contents_of(fmt::format("/proc/{}/status", process));
  return std::stod(status.substr(status.find(figure + ":") + figure.size() + 1));
}

void Stage::start(const std::string& flags) {
  server_.emplace(
      fmt::format("exec {} serve --zones {} --data {} --listen 127.0.0.1:0 --set passwords.memory_kib=8 "
                  "--set passwords.passes=1 {}",
                  program_under_test(), folder_ / "zones", folder_ / "data", flags),
      folder_ / "log");
  port_ = server_->port();
}

void Stage::copy_data_of(const Stage& other) const {
  std::filesystem::remove_all(folder_ / "data");
  std::filesystem::create_directory(folder_ / "data");
  if (const Ran ran = other.ctl("backup " + folder_ / "data/riffle.db"); ran.status != 0)
    throw std::runtime_error(ran.output);
}

void Stage::stop() { server_->stop(SIGTERM); }

void Stage::run_sql(const std::string& script) const {
  sqlite3* database = nullptr;
  sqlite3_open((folder_ / "data/riffle.db").c_str(), &database);
  const bool has_failed = sqlite3_exec(database, script.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK;
  const std::string cause = sqlite3_errmsg(database);
  sqlite3_close(database);
  if (has_failed) throw std::runtime_error(cause);
}

Ran Stage::ctl(const std::string& line) const {
  return shell(fmt::format("{} ctl --data {} {}", program_under_test(), folder_ / "data", line));
}

std::unique_ptr<Client> Stage::enter(const std::string& line) const {
  auto client = std::make_unique<Client>(port_);
  client->does(line);
  return client;
}

Crowd::Crowd(int port, std::size_t size, const std::string& lines, const std::string& awaited)
    : sockets_(size, -1),
      poller_(::epoll_create1(EPOLL_CLOEXEC)),
      awaited_(awaited),
      has_read_(size),
      reader_([this](const std::stop_token& stop) { read_all(stop); }) {
  constexpr std::size_t kLoggingInAtOnce = 100;
  for (std::size_t index = 0; index < size; ++index) {
    sockets_[index] = connect_to(port);
    if (sockets_[index] < 0)
      throw std::runtime_error("cannot connect; is the limit on descriptors high enough?");
    epoll_event event{EPOLLIN, {.u64 = index}};
    ::epoll_ctl(poller_, EPOLL_CTL_ADD, sockets_[index], &event);
    const std::string bytes = world::replaced(lines, "NAME", bot_name(index)) + "\n";
    ::send(sockets_[index], bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (index > kLoggingInAtOnce) wait_for(index - kLoggingInAtOnce);
  }
  wait_for(size);
}

Crowd::~Crowd() {
  reader_ = {};
  for (const int socket : sockets_) ::close(socket);
  ::close(poller_);
}

void Crowd::wait_for(std::size_t readers) const {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes{1};
  while (readers_ + dropped_ < readers) {
    if (std::chrono::steady_clock::now() > deadline)
      throw std::runtime_error("the crowd never read " + awaited_);
    std::this_thread::sleep_for(std::chrono::microseconds{500});
  }
}

void Crowd::send_all(std::string_view bytes) const {
  for (const int socket : sockets_) ::send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

void Crowd::await(const std::string& text) {
  const std::scoped_lock lock{mutex_};
  awaited_ = text;
  has_read_.assign(has_read_.size(), false);
  readers_ = 0;
}

Seconds Crowd::time_until_all_read(const std::string& awaited, const std::function<void()>& deed) {
  await(awaited);
  const auto began = std::chrono::steady_clock::now();
  deed();
  wait_for(sockets_.size());
  return std::chrono::steady_clock::now() - began;
}

void Crowd::read_all(const std::stop_token& stop) {
  constexpr int kPollMs = 20;
  std::array<epoll_event, 256> events{};
  std::vector<char> bytes(std::size_t{1} << 20U);
  while (!stop.stop_requested()) {
    const int ready = ::epoll_wait(poller_, events.data(), events.size(), kPollMs);
    const std::scoped_lock lock{mutex_};
    for (const epoll_event& event : std::span{events}.first(static_cast<std::size_t>(std::max(ready, 0)))) {
      const std::size_t index = event.data.u64;
      const ssize_t count = ::read(sockets_[index], bytes.data(), bytes.size());
      if (count <= 0) {
        ::epoll_ctl(poller_, EPOLL_CTL_DEL, sockets_[index], nullptr);
        ++dropped_;
      } else if (!has_read_[index] && std::string_view{bytes.data(), static_cast<std::size_t>(count)}.find(
                                          awaited_) != std::string_view::npos) {
        has_read_[index] = true;
        ++readers_;
      }
    }
  }
}

}  // namespace riffle::test
