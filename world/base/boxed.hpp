#pragma once

#include <memory>

namespace riffle::world {

/// An optional that keeps its value on the heap, for one that is large and mostly absent.
template <class Value>
class Boxed {
 public:
  Boxed() = default;
  explicit Boxed(Value value) : value_(std::make_unique<Value>(std::move(value))) {}
  Boxed(const Boxed& other) : value_(other ? std::make_unique<Value>(*other) : nullptr) {}
  Boxed(Boxed&&) noexcept = default;
  Boxed& operator=(Boxed other) noexcept {
    value_ = std::move(other.value_);
    return *this;
  }
  Boxed& operator=(Value value) {
    value_ = std::make_unique<Value>(std::move(value));
    return *this;
  }
  ~Boxed() = default;

  bool operator==(const Boxed& other) const {
    return *this && other ? **this == *other : has_value() == other.has_value();
  }

  [[nodiscard]] bool has_value() const { return value_ != nullptr; }
  explicit operator bool() const { return has_value(); }
  Value& emplace() { return *(value_ = std::make_unique<Value>()); }

  void reset() { value_.reset(); }
  /// Makes one if there is none.
  Value& fill() { return value_ ? *value_ : emplace(); }
  Value& operator*() { return *value_; }
  const Value& operator*() const { return *value_; }
  Value* operator->() { return value_.get(); }
  const Value* operator->() const { return value_.get(); }

 private:
  std::unique_ptr<Value> value_;
};

}  // namespace riffle::world
