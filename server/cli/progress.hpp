#pragma once

#include <chrono>
#include <cstddef>
#include <string>
#include <string_view>

namespace riffle::server {

/// One line on a terminal that says what is being done, and is gone afterwards.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void show(std::string_view doing) const;
  /// For long work, and it may be called often. Where there is no terminal, each stage gets a line of its
  /// own, and another every few seconds.
  void count(std::string_view stage, std::size_t done = 0, std::size_t total = 0);

 private:
  bool is_on_terminal_;
  std::string stage_;
  std::chrono::steady_clock::time_point counted_at_;
};

}  // namespace riffle::server
