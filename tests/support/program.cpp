#include "tests/support/program.hpp"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <fstream>
#include <sstream>
#include <thread>
#include <utility>

namespace riffle::test {

TempFolder::TempFolder() {
  std::string name = (std::filesystem::temp_directory_path() / "riffle-test-XXXXXX").string();
  if (::mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make a temporary folder");
  path_ = name;
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string TempFolder::write(const std::string& name, const std::string& text) const {
  std::filesystem::create_directories((path_ / name).parent_path());
  std::ofstream{path_ / name, std::ios::binary} << text;
  return *this / name;
}

Ran shell(const std::string& command) {
  FILE* pipe = ::popen(("exec 2>&1; " + command).c_str(), "r");
  if (pipe == nullptr) throw std::runtime_error("cannot run a shell");
  Ran ran;
  std::array<char, 4096> piece{};
  while (std::feof(pipe) == 0 && std::ferror(pipe) == 0)
    ran.output.append(piece.data(), std::fread(piece.data(), 1, piece.size(), pipe));
  const int status = ::pclose(pipe);
  ran.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  return ran;
}

std::string contents_of(const std::string& file) {
  return (std::ostringstream{} << std::ifstream{file, std::ios::binary}.rdbuf()).str();
}

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes{1};
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds{5});
  }
  return true;
}

ServerProcess::ServerProcess(const std::string& command, std::string log_file, const std::string& ready)
    : log_file_(std::move(log_file)) {
  std::filesystem::remove(log_file_);
  const std::string line = command + " >" + log_file_ + " 2>&1";
  id_ = ::fork();
  if (id_ == 0) {
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    ::execl("/bin/sh", "sh", "-c", line.c_str(), nullptr);
    ::_exit(127);
  }
  bool has_ended = false;
  eventually([&] {
    return (has_ended = ::waitpid(id_, nullptr, WNOHANG) != 0) || log().find(ready) != std::string::npos;
  });
  if (has_ended) throw std::runtime_error("the server did not start: " + log());
}

ServerProcess::~ServerProcess() { stop(SIGKILL); }

int ServerProcess::port(const std::string& mark) const {
  eventually([&] { return log().find(mark) != std::string::npos; });
  const std::string text = log();
  return std::stoi(text.substr(text.rfind(':', text.find('\n', text.find(mark))) + 1));
}

int ServerProcess::stop(int signal) {
  if (id_ <= 0) return -1;
  int status = 0;
  ::kill(id_, signal);
  ::waitpid(std::exchange(id_, 0), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

int free_port() {
  const int socket = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  const bool is_bound = ::bind(socket, reinterpret_cast<const sockaddr*>(&address), size) == 0 &&
                        ::getsockname(socket, reinterpret_cast<sockaddr*>(&address), &size) == 0;
  ::close(socket);
  if (!is_bound) throw std::runtime_error("no port is free");
  return ntohs(address.sin_port);
}

int connect_to(int port, const char* from) {
  const int socket = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  const int on = 1;
  const sockaddr_in address{.sin_family = AF_INET,
                            .sin_port = htons(static_cast<std::uint16_t>(port)),
                            .sin_addr = {htonl(INADDR_LOOPBACK)}};
  if (socket < 0) return -1;
  ::setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  const sockaddr_in own{.sin_family = AF_INET, .sin_addr = {::inet_addr(from)}};
  const bool is_from_there = own.sin_addr.s_addr == address.sin_addr.s_addr ||
                             ::bind(socket, reinterpret_cast<const sockaddr*>(&own), sizeof own) == 0;
  if (is_from_there && ::connect(socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0)
    return socket;
  ::close(socket);
  return -1;
}

Client::~Client() { ::close(socket_); }

void Client::send(std::string_view bytes) const { ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL); }

void Client::offer(std::string_view bytes) const {
  ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
}

std::string Client::until(std::string_view text, std::chrono::milliseconds patience) {
  std::array<char, 4096> piece{};
  while (unread_.find(text) == std::string::npos) {
    pollfd wanted{socket_, POLLIN, 0};
    const ssize_t count = socket_ >= 0 && ::poll(&wanted, 1, static_cast<int>(patience.count())) == 1
                              ? ::recv(socket_, piece.data(), piece.size(), 0)
                              : 0;
    if (count <= 0) return std::exchange(unread_, {});
    unread_.append(piece.data(), static_cast<std::size_t>(count));
  }
  std::string found = unread_.substr(0, unread_.find(text) + text.size());
  unread_.erase(0, found.size());
  return found;
}

std::string Client::does(const std::string& line) {
  send(line + "\r\n");
  return until("hp > ");
}

}  // namespace riffle::test
