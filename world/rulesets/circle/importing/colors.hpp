#pragma once

#include <string>
#include <string_view>

#include "world/rulesets/circle/importing/realm.hpp"

namespace riffle::world::circle_import {

/// The marks with which a world's texts start a color.
struct ColorMarks {
  bool at_sign = false;    ///< tbaMUD's `@r`.
  bool tab = false;        ///< What tbaMUD turns `@` into, and saves in its help and news.
  bool ampersand = false;  ///< `&r` or `&01`, as many forks have it.
};

ColorMarks color_marks_of(const Realm& realm);

/// One line with its colors as our markup, and blanks for its tabs.
std::string as_markup(std::string_view line, ColorMarks marks);
/// The same with no colors.
std::string without_colors(std::string_view line, ColorMarks marks);

}  // namespace riffle::world::circle_import
