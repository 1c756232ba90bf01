#pragma once

#include <string>
#include <string_view>

namespace riffle::world::dg {

/// `%name.field(argument)%`. The last two may be empty.
struct Reference {
  std::string_view name;
  std::string_view field;
  std::string_view argument;
};

/// Where a line's references get their values.
class Variables {
 public:
  virtual ~Variables() = default;
  virtual std::string look_up(const Reference& reference) = 0;
  /// Makes `value` that of `kLinkName`, for the next field of a chain such as `%actor.room.vnum%`.
  virtual void keep_link(std::string_view value) = 0;

  static constexpr std::string_view kLinkName = "tmpvr";
};

/// Replaces each reference, and `%%` with `%`. As in tbaMUD, the argument of one reference is still there for
/// the later ones of the line, which add theirs to it.
std::string substitute(std::string_view line, Variables& variables);

}  // namespace riffle::world::dg
