#pragma once

// Runs the lines of a trigger. It knows the language, and leaves the game to its `Host`.

#include <optional>

#include "world/rulesets/circle/dg/blocks.hpp"
#include "world/rulesets/circle/dg/frame.hpp"
#include "world/rulesets/circle/dg/substitution.hpp"

namespace riffle::world::dg {

class Host {
 public:
  virtual ~Host() = default;
  /// Of a name that is no local variable, or of a field that is not one of any text.
  virtual std::string look_up(const Reference& reference, const std::optional<std::string>& value) = 0;
  /// One that the owner keeps from run to run.
  [[nodiscard]] virtual std::optional<std::string> global(std::string_view name) const = 0;
  /// A line that is none of the language's own, with its references filled in.
  virtual void obey(std::string_view line) = 0;
  virtual void complain(std::string mistake) = 0;
  /// False once the owner is gone, or the trigger has had its share of the thread.
  virtual bool may_go_on() = 0;
};

struct Outcome {
  int returned = 1;
  std::optional<std::string> wait;  ///< What follows `wait`, if the trigger is to go on later.
};

class Machine final : private Variables {
 public:
  Machine(const circle::TriggerDef& trigger, Frame& frame, Host& host)
      : trigger_(trigger), frame_(frame), host_(host) {}

  /// From the frame's line, until the trigger ends or waits.
  Outcome run();
  std::string evaluate(std::string_view expression);
  /// In the file, of the line that is being run.
  [[nodiscard]] std::uint32_t line_number() const;

 private:
  std::string look_up(const Reference& reference) override;
  void keep_link(std::string_view value) override;
  std::string filled_in(std::string_view text);
  bool holds(std::string_view condition);

  void run_line();
  void skip_to_branch();
  void skip_branches();
  void skip_to_case(std::string_view expression);
  void go_round();
  int& laps_of(std::size_t line);
  void run_command(std::string_view line);
  void assign(std::string_view verb, std::string_view rest);

  const circle::TriggerDef& trigger_;
  Frame& frame_;
  Host& host_;
  std::size_t line_ = 0;
  int nesting_ = 0;
  bool has_stopped_ = false;
  Outcome outcome_;
};

/// The commands that `Machine` carries out itself.
inline constexpr auto kOwnCommands =
    std::to_array<std::string_view>({"set", "eval", "extract", "dg_letter", "nop", "return", "wait"});
/// The fields that any text has.
inline constexpr auto kTextFields =
    std::to_array<std::string_view>({"strlen", "toupper", "trim", "contains", "car", "cdr", "charat"});

}  // namespace riffle::world::dg
