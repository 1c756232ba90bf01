#include "world/play/view/questions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/play/view/presenting.hpp"
#include "world/play/view/prompt.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

void tell_asked(World& world, Thing& player, Text text) {
  send_privately(world, player, Prose{std::move(text)});
}

}  // namespace

std::uint64_t open_question(World& world, Thing& player, Question question, bool comes_first) {
  const std::uint64_t number = question.number = ++world.scripts.last_question;
  if (!question.text.empty()) question.text += '\n';
  std::vector<Question>& questions = visit_of(player).questions;
  questions.insert(comes_first ? questions.begin() : questions.end(), std::move(question));
  if (questions.front().number == number) show_question(world, player);
  return number;
}

void withdraw_question(World& world, Thing& player, std::uint64_t number) {
  std::vector<Question>& questions = visit_of(player).questions;
  const auto question = std::ranges::find(questions, number, &Question::number);
  if (question == questions.end()) return;
  const bool was_shown = question == questions.begin();
  const std::string text = std::move(question->text);
  questions.erase(question);
  if (!was_shown) return;

  // What they have typed ahead was meant as answers.
  connection_of(player).queue.clear();
  screen_of(player).owes_prompt = true;
  tell_asked(world, player,
             {worded<"asking.withdrawn", "The game has been changed, which cut that question short.">(),
              Color::yellow});
  return_unfinished_text(world, player, text);
  if (!is_being_asked(player)) hold_back_lines(world, player);
  show_question(world, player);
}

void hold_back_lines(World& world, Thing& player) {
  if (is_being_created(player)) return;
  connection_of(player).has_lost_a_question = true;
  tell_asked(world, player,
             worded_in<"asking.how_to_go_on", "To give commands again, press Enter or type {back}.">(
                 Color::yellow, kWordsToBackOut.shown()));
}

void return_unfinished_text(World& world, Thing& player, const std::string& text) {
  if (text.empty()) return;
  tell_asked(world, player,
             {worded<"asking.unfinished_text", "This is what you had written:">(), Color::yellow});
  tell_asked(world, player, text.substr(0, text.size() - 1));
}

void show_question(World& world, Thing& player) {
  if (!is_being_asked(player)) return;
  Visit& visit = visit_of(player);
  const Question& question = visit.questions.front();
  leave_keys_mode(world, player);
  visit.connection.has_lost_a_question = false;
  visit.connection.walk.reset();
  visit.screen.more.clear();

  if (!question.prompt.empty()) tell_asked(world, player, {question.prompt, Color::bright_cyan});
  for (std::size_t index = 0; index < question.options.size(); ++index)
    tell_asked(world, player, fmt::format("  {}. {}", index + 1, question.options[index]));
  if (question.kind == Question::Kind::text) {
    tell_asked(world, player,
               {worded<"asking.how_to_edit",
                       "Each line that you type is added. A line with only a full stop ends the text, and "
                       "{clear} empties it.">(kWordsToClear.shown()),
                Color::gray});
    if (!question.text.empty()) tell_asked(world, player, question.text.substr(0, question.text.size() - 1));
  }
  mark_for_presenting(world, player);
  // They may have typed the answer ahead.
  if (!visit.connection.queue.empty()) schedule(world, player, world.now);
}

}  // namespace riffle::world
