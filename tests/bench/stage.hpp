#pragma once

#include <atomic>
#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>
#include "tests/support/program.hpp"

// A server under measurement, on loopback, and the connections that crowd it.

namespace riffle::test {

using Seconds = std::chrono::duration<double>;

/// The program to measure: RIFFLE if that is set, and otherwise the one built beside the benchmarks.
std::string program_under_test();
std::filesystem::path benchmarks_folder();
/// As far as the system allows. It also keeps a closed socket from ending the benchmark.
void prepare_for_many_sockets();
/// The first in the range that can be bound on loopback, for a server that cannot pick its own.
int unused_port(int first, int last);
/// "Bota", "Botb" and so on.
std::string bot_name(std::size_t number);

/// Of all the process's threads.
Seconds cpu_time_of(pid_t process);
/// A line of its status, such as "VmRSS" or "VmHWM".
double kilobytes_of(pid_t process, const std::string& figure);

/// A folder with zones and data, and the server that runs in it.
class Stage {
 public:
  void write_zone(const std::string& id, const std::string& text) const {
    folder_.write("zones/" + id + ".toml", text);
  }
  void copy_zones(const std::string& from) const {
    std::filesystem::copy(from, folder_ / "zones", std::filesystem::copy_options::recursive);
  }
  void copy_shipped_zones() const { copy_zones("conf/zones"); }
  /// For a server that is stopped, from one that is running.
  void copy_data_of(const Stage& other) const;
  void start(const std::string& flags);
  void stop();
  /// While the server is stopped. Throws if it fails.
  void run_sql(const std::string& script) const;
  [[nodiscard]] Ran ctl(const std::string& line) const;

  /// Connects, sends the line, and waits for the prompt.
  [[nodiscard]] std::unique_ptr<Client> enter(const std::string& line) const;
  [[nodiscard]] pid_t process() const { return server_->id(); }
  [[nodiscard]] int port() const { return port_; }
  [[nodiscard]] std::string path_of(const std::string& name) const { return folder_ / name; }

 private:
  TempFolder folder_;
  std::optional<ServerProcess> server_;
  int port_ = 0;
};

/// Many connections, and a thread that reads all that they are sent.
class Crowd {
 public:
  /// Each sends `lines`, with its own name in place of NAME, and has been sent `awaited` when this returns.
  Crowd(int port, std::size_t size, const std::string& lines, const std::string& awaited = "hp > ");
  Crowd(const Crowd&) = delete;
  Crowd& operator=(const Crowd&) = delete;
  ~Crowd();

  /// Does `deed`, and waits until each has been sent `awaited`. Returns how long that took.
  Seconds time_until_all_read(const std::string& awaited, const std::function<void()>& deed);
  void send_all(std::string_view bytes) const;
  [[nodiscard]] std::size_t dropped() const { return dropped_; }

 private:
  void read_all(const std::stop_token& stop);
  void await(const std::string& text);
  void wait_for(std::size_t readers) const;

  std::vector<int> sockets_;
  int poller_;
  std::mutex mutex_;
  std::string awaited_;
  std::vector<bool> has_read_;
  std::atomic<std::size_t> readers_ = 0;
  std::atomic<std::size_t> dropped_ = 0;
  std::jthread reader_;
};

}  // namespace riffle::test
