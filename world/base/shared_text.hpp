#pragma once

#include <cstdint>
#include <utility>

#include "world/base/text.hpp"

namespace riffle::world {

/// A `Text` that never changes, and that all copies share. When the last copy goes, its memory is kept for
/// the next, so a steady flow of them allocates nothing. All copies must stay on one thread.
///
///   const SharedText line = SharedText::written([&](Text& text) { text.add(name).add(" arrives."); });
class SharedText {
 public:
  explicit SharedText(Text text);
  /// `write` is given an empty text to add to.
  template <class Write>
  static SharedText written(const Write& write) {
    SharedText made = blank(Length::lengthy);
    write(made.body_->text);
    made.fit();
    return made;
  }

  SharedText(const SharedText& other) noexcept : body_(other.body_) { ++body_->holders; }
  SharedText(SharedText&& other) noexcept : body_(std::exchange(other.body_, nullptr)) {}
  SharedText& operator=(SharedText other) noexcept {
    std::swap(body_, other.body_);
    return *this;
  }
  ~SharedText() {
    if (body_ != nullptr && --body_->holders == 0) recycle(body_);
  }

  /// Whether the two are copies of one text. Having the same words is not enough.
  bool operator==(const SharedText&) const = default;

  [[nodiscard]] const Text* get() const { return &body_->text; }
  const Text& operator*() const { return body_->text; }
  const Text* operator->() const { return get(); }
  [[nodiscard]] long use_count() const { return body_->holders; }

 private:
  enum class Length : std::uint8_t { brief, lengthy };
  struct Body {
    std::int32_t holders = 0;
    Text text;
  };
  class Spares;

  explicit SharedText(Body& body) : body_(&body) { ++body.holders; }
  static SharedText blank(Length length);
  static void recycle(Body* body) noexcept;
  /// News may wait a while to be sent, so a brief text does not keep the memory of a lengthy one.
  void fit();

  Body* body_;
};

}  // namespace riffle::world
