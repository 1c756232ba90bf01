#include "world/play/commands/asking.hpp"

#include <algorithm>

#include "world/base/words.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/play/view/prompt.hpp"
#include "world/play/view/questions.hpp"

namespace riffle::world {
namespace {

bool ends_the_text(std::string_view line) { return trimmed(line) == "."; }

/// Closes the first question, and lets its handler go on or be undone.
Result close_question(const Call& call, const std::optional<Reply>& reply) {
  std::vector<Question>& questions = call.visit().questions;
  const std::uint64_t number = questions.front().number;
  questions.erase(questions.begin());
  const std::uint64_t next = questions.empty() ? 0 : questions.front().number;
  {
    const ActionUnderWay under_way{call.world};
    for (Listener* listener : call.world.listeners.in_order) listener->take_reply(call.world, number, reply);
  }
  if (!questions.empty() && questions.front().number == next) show_question(call.world, call.actor);
  return done();
}

Result reply_with(const Call& call, Reply reply) {
  // What the handler does next may have to be saved at once.
  if (const Objection objection = check_storage(call.world)) return refused(objection->why);
  return close_question(call, std::move(reply));
}

/// It counts from 1. A number comes before a whole option, and that before the only option that begins so.
std::optional<std::size_t> option_meant(const std::vector<std::string>& options, std::string_view typed) {
  if (const auto number = parse_count(typed.substr(typed.starts_with('#') ? 1 : 0), std::ssize(options));
      number && *number > 0)
    return static_cast<std::size_t>(*number);
  const std::string wanted = folded(typed);
  std::vector<std::size_t> begun;
  for (std::size_t index = 0; index < options.size() && !wanted.empty(); ++index) {
    const std::string option = folded(options[index]);
    if (option == wanted) return index + 1;
    if (option.starts_with(wanted)) begun.push_back(index + 1);
  }
  return begun.size() == 1 ? std::optional{begun.front()} : std::nullopt;
}

Result answer_choice(const Call& call, const Question& question) {
  const std::string_view typed = trimmed(call.args);
  if (const std::optional<std::size_t> option = option_meant(question.options, typed)) {
    const bool is_another_options_text = parse_count(typed, kMostGold) &&
                                         question.options[*option - 1] != typed &&
                                         std::ranges::count(question.options, typed) > 0;
    if (!is_another_options_text) return reply_with(call, {question.options[*option - 1], *option});
    return refused(worded<"asking.number_is_ambiguous",
                          "That is one choice, and also the number of another. Type # and the number of the "
                          "one that you mean, such as #{number}.">(*option));
  }
  call.reply(worded<"asking.no_such_option",
                    "Type a number from 1 to {count}, or enough of one choice to tell it from the others.">(
      question.options.size()));
  show_question(call.world, call.actor);
  return done();
}

Result answer_text(const Call& call, Question& question) {
  std::string_view line = call.args;
  if (ends_the_text(line)) {
    std::string text = question.text;
    if (text.ends_with('\n')) text.pop_back();
    return reply_with(call, {std::move(text)});
  }
  if (kWordsToClear.has(trimmed(line))) {
    question.text.clear();
    return call.reply(worded<"asking.cleared", "The text is empty now.">());
  }
  if (line.starts_with("//") || line.starts_with("/.")) line.remove_prefix(1);
  if (question.text.size() + line.size() > kLongestEditedBytes)
    return refused(
        worded<"asking.text_too_long", "The text can have at most {most} bytes, so that line was left out.">(
            kLongestEditedBytes));
  question.text.append(line).append("\n");
  return done();
}

Result answer_question(const Call& call) {
  // It may have been withdrawn since the line was read.
  if (!is_being_asked(call.actor)) return done();
  Question& question = call.visit().questions.front();
  if (question.kind == Question::Kind::choice) return answer_choice(call, question);
  if (question.kind == Question::Kind::text) return answer_text(call, question);
  const std::string_view line = trimmed(call.args);
  if (line.size() > kLongestAnswerBytes)
    return refused(
        worded<"asking.answer_too_long", "An answer can have at most {most} bytes. Try a shorter one.">(
            kLongestAnswerBytes));
  return reply_with(call, {std::string{line}});
}

Result go_on_without_question(const Call& call) {
  call.connection().has_lost_a_question = false;
  return done();
}

Result back_out(const Call& call) {
  if (!is_being_asked(call.actor)) return done();
  call.reply(is_being_created(call.actor) ? worded<"asking.from_the_start", "You begin again.">()
                                          : worded<"asking.backed_out", "You leave that unanswered.">());
  return close_question(call, std::nullopt);
}

}  // namespace

Intent interpret_answer(const CommandSet& commands, const Thing& player, const QueuedLine& line) {
  static const Command answering{.usage = "WORDS", .run = answer_question};
  if (line.secrecy != Secrecy::none)
    return {.objection = worded<"asking.may_be_a_password",
                                "That line may have held a password, so it was not taken as an answer. Type "
                                "it again if you meant it.">()};
  if (is_line_to_quit(line.text)) return {commands.named("quit")};
  if (is_being_asked(player) && kWordsToBackOut.has(trimmed(line.text))) return {&backing_out()};
  return {&answering, line.text};
}

Intent interpret_after_lost_question(const CommandSet& commands, const QueuedLine& line) {
  static const Command going_on{.usage = "WORDS", .run = go_on_without_question};
  if (is_line_to_quit(line.text)) return {commands.named("quit")};
  const std::string_view text = trimmed(line.text);
  if (text.empty() || ends_the_text(text) || kWordsToBackOut.has(text)) return {&going_on};
  return {.objection = worded<"asking.held_back",
                              "That line was not run, since it may have been meant as an answer. To give "
                              "commands again, press Enter or type {back}.">(kWordsToBackOut.shown())};
}

bool is_line_to_quit(std::string_view line) { return kWordsToQuit.has(trimmed(line)); }

bool is_sure_to_be_an_answer(const Thing& player) {
  if (!is_being_asked(player)) return false;
  const std::list<QueuedLine>& queue = connection_of(player).queue;
  if (visit_of(player).questions.front().kind != Question::Kind::text) return queue.empty();
  return std::ranges::none_of(queue, [](const QueuedLine& line) {
    return ends_the_text(line.text) || kWordsToBackOut.has(trimmed(line.text));
  });
}

const Command& backing_out() {
  static const Command command{.usage = "/back", .run = back_out};
  return command;
}

}  // namespace riffle::world
