#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "world/base/enum_names.hpp"

namespace riffle::world::circle_import {

BOOST_DEFINE_FIXED_ENUM_CLASS(Counted, std::uint8_t, characters, items, coins, letters, notices, houses);

/// The accounts of a move. What was read is counted apart from what was done with it, so that anything which
/// is neither moved nor left for a reason shows.
///
///     Items: 40 read, 37 moved.
///       3 not moved: no zone has their number (Ada's 9001, Bram's 9001, Bram's 9002)
class MoveReport {
 public:
  void read(Counted what, std::int64_t count) { accounts_[what].read += count; }
  void moved(Counted what, std::int64_t count) { accounts_[what].moved += count; }
  /// All that is left for one `reason` makes one line, which names the first few of `whose`.
  void left(Counted what, std::int64_t count, const std::string& reason, std::string_view whose);
  /// For something that came over with a change. Like remarks make one line.
  void remark(const std::string& what, std::string_view whose) { remarks_[what].add(1, whose); }
  /// A line that follows the accounts as it is.
  void add_line(std::string line) { lines_.push_back(std::move(line)); }

  [[nodiscard]] std::vector<std::string> lines() const;

 private:
  struct Cases {
    std::int64_t count = 0;
    std::vector<std::string> named;
    std::int64_t unnamed = 0;
    std::string last;

    void add(std::int64_t more, std::string_view whose);
    [[nodiscard]] std::string names() const;
  };
  struct Account {
    std::int64_t read = 0;
    std::int64_t moved = 0;
    std::map<std::string, Cases> left;
  };

  std::map<Counted, Account> accounts_;
  std::map<std::string, Cases> remarks_;
  std::vector<std::string> lines_;
};

}  // namespace riffle::world::circle_import
