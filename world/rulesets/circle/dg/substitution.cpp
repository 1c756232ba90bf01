#include "world/rulesets/circle/dg/substitution.hpp"

#include <utility>

#include "world/base/work.hpp"
#include "world/rulesets/circle/dg/text.hpp"

namespace riffle::world::dg {
namespace {

/// tbaMUD keeps a line's arguments in one buffer, and goes on writing where the last one ended.
class ArgumentBuffer {
 public:
  void add(char c) {
    chars_.resize(written_++);
    chars_ += c;
  }
  std::string read() {
    if (chars_.size() > written_) chars_.resize(written_);
    return chars_.substr(0, chars_.find('\0'));
  }
  void overwrite(std::string_view text) { chars_.replace(0, text.size() + 1, std::string{text} + '\0'); }

 private:
  std::string chars_;
  std::size_t written_ = 0;
};

class Substitution {
 public:
  Substitution(std::string_view line, Variables& variables) : line_(line), variables_(variables) {}

  std::string run() {
    std::string result;
    while (at_ < line_.size() && result.size() <= kLongestLine) {
      const char c = line_[at_++];
      if (c != '%') {
        result += c;
      } else if (at_ < line_.size() && line_[at_] == '%') {
        result += line_[at_++];
      } else if (at_ < line_.size()) {
        result += read_reference();
      }
    }
    return shortened(std::move(result));
  }

 private:
  std::string read_reference() {
    const std::size_t end = std::min(line_.find_first_of("%.", at_), line_.size());
    name_ = line_.substr(at_, end - at_);
    field_ = {};
    at_ = end;
    if (at_ < line_.size() && line_[at_] == '.') read_fields();
    ++at_;

    std::string argument = argument_.read();
    if (!argument.empty()) {
      argument = substitute(argument, variables_);
      argument_.overwrite(argument);
    }
    return variables_.look_up({name_, field_, argument});
  }

  void begin_field() { field_ = line_.substr(at_, line_.find_first_of("%.()", at_) - at_); }

  void read_fields() {
    ++at_;
    begin_field();
    int brackets = 0;
    bool follows_a_dot = false;
    for (; at_ < line_.size() && (line_[at_] != '%' || brackets > 0 || follows_a_dot); ++at_) {
      const char c = line_[at_];
      if (std::exchange(follows_a_dot, false)) {
        follow_link();
      } else if (c == '(' || c == ')') {
        brackets += c == '(' ? 1 : -1;
      } else if (brackets > 0) {
        argument_.add(c);
      } else {
        follows_a_dot = c == '.';
      }
    }
  }

  void follow_link() {
    const std::string value = variables_.look_up({name_, field_, argument_.read()});
    if (value.empty()) return;
    variables_.keep_link(value);
    name_ = Variables::kLinkName;
    begin_field();
  }

  std::string_view line_;
  Variables& variables_;
  std::size_t at_ = 0;
  std::string_view name_;
  std::string_view field_;
  ArgumentBuffer argument_;
};

}  // namespace

std::string substitute(std::string_view line, Variables& variables) {
  count_work(cost::kGlance, line.size());
  if (line.find('%') == std::string_view::npos) return std::string{line};
  return Substitution{line, variables}.run();
}

}  // namespace riffle::world::dg
