#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "world/base/rng.hpp"
#include "world/content/definitions/stat_values.hpp"

namespace riffle::world {

/// A sum over whole numbers that a zone file gives, such as `1d20 + level >= 20 - target.armor / 10`.
/// It cannot loop, overflow or fail: a division by zero gives 0, and truth is anything but 0.
class Formula {
 public:
  struct Name {
    std::string word;
    bool is_of_target = false;
    bool is_table = false;
  };

  /// Says what the names stand for.
  class Scope {
   public:
    virtual ~Scope() = default;
    [[nodiscard]] virtual std::int64_t value(const Name& name) const = 0;
    [[nodiscard]] virtual std::span<const std::int64_t> table(const Name& name) const = 0;
  };

  class Malformed : public std::runtime_error {
   public:
    using std::runtime_error::runtime_error;
  };

  Formula() : Formula("0") {}
  /// Throws `Malformed`.
  explicit Formula(std::string text);

  [[nodiscard]] std::int64_t evaluate(const Scope& scope, Rng& rng) const;
  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] std::vector<Name> names() const;

  struct Term;

 private:
  std::string text_;
  std::shared_ptr<const Term> root_;
};

using Formulas = std::map<std::string, Formula, std::less<>>;

/// The start of `text` that could be a name in a formula: lower-case letters of any script, digits and `_`.
std::string_view leading_plain_word(std::string_view text);

}  // namespace riffle::world
