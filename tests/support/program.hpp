#pragma once

#include <sys/types.h>

#include <chrono>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

// Real processes and real sockets, on loopback only.

namespace riffle::test {

/// Removed with all that is in it.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  std::string operator/(const std::string& name) const { return (path_ / name).string(); }
  /// Returns its path.
  std::string write(const std::string& name,
                    const std::string& text) const;  // NOLINT(modernize-use-nodiscard)

 private:
  std::filesystem::path path_;
};

struct Ran {
  int status = 0;
  std::string output;  ///< Both streams.
};
Ran shell(const std::string& command);
std::string contents_of(const std::string& file);
/// Polls for up to a minute.
bool eventually(const std::function<bool()>& condition);

/// A child that logs `listening on ADDR:PORT`. It is killed if it outlives this, or the test.
class ServerProcess {
 public:
  /// `command` is run by the shell, and must `exec` the server. This returns once it has logged `ready`.
  ServerProcess(const std::string& command, std::string log_file, const std::string& ready = "listening on ");
  ServerProcess(const ServerProcess&) = delete;
  ServerProcess& operator=(const ServerProcess&) = delete;
  ~ServerProcess();

  /// The port on the log line with this mark.
  [[nodiscard]] int port(const std::string& mark = "listening on ") const;
  [[nodiscard]] std::string log() const { return contents_of(log_file_); }
  [[nodiscard]] pid_t id() const { return id_; }
  /// Returns its exit status, or -1 if the signal killed it.
  int stop(int signal);

 private:
  pid_t id_ = 0;
  std::string log_file_;
};

/// A descriptor, or -1. `from` is an address in 127.0.0.0/8.
int connect_to(int port, const char* from = "127.0.0.1");
/// One on loopback that was free a moment ago, for a program that cannot pick its own.
int free_port();

class Client {
 public:
  explicit Client(int port, const char* from = "127.0.0.1") : socket_(connect_to(port, from)) {}
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;
  ~Client();

  void send(std::string_view bytes) const;
  /// Sends as much as the connection takes at once.
  void offer(std::string_view bytes) const;
  /// All up to and including `text`. If the connection ends or the time runs out, all that came.
  std::string until(std::string_view text, std::chrono::milliseconds patience = std::chrono::seconds{60});
  /// Sends a line, and reads on to the next prompt.
  std::string does(const std::string& line);

 private:
  int socket_;
  std::string unread_;
};

}  // namespace riffle::test
