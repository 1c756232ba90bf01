#pragma once

#include <utility>
#include <vector>

namespace riffle::world {

/// An empty vector that is on loan until the end of its scope. It keeps its memory from one loan to the next,
/// so a list that each command needs for a moment allocates nothing.
///
///   Scratch<Way> ways;
///   layout.ways_from(spot, *ways);
template <class Element>
class Scratch {
 public:
  Scratch() {
    if (spares_.empty()) return;
    list_ = std::move(spares_.back());
    spares_.pop_back();
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    if (list_.capacity() > kMostKeptRoomFor) return;
    list_.clear();
    spares_.push_back(std::move(list_));
  }

  std::vector<Element>& operator*() { return list_; }
  std::vector<Element>* operator->() { return &list_; }

 private:
  static constexpr std::size_t kMostKeptRoomFor = 1024;
  static inline thread_local std::vector<std::vector<Element>> spares_;

  std::vector<Element> list_;
};

}  // namespace riffle::world
