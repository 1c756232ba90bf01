#include "world/language/wording.hpp"

#include <stdexcept>

#include "world/base/words.hpp"
#include "world/language/language.hpp"
#include "world/language/nouns.hpp"

namespace riffle::world {
namespace {

class PatternWriter {
 public:
  PatternWriter(std::span<const Filling> fillings, Color color) : fillings_(fillings), color_(color) {}

  void write(const MessagePattern& pattern) {
    for (const PatternPart& part : pattern) {
      switch (part.kind) {
        case PatternPart::Kind::literal:
          text_.add(part.text, color_);
          break;
        case PatternPart::Kind::slot:
          write_slot(part, filling_for(part));
          break;
        case PatternPart::Kind::choice:
          write_choice(part, filling_for(part));
          break;
      }
    }
  }

  Text take() { return std::move(text_); }

 private:
  [[nodiscard]] const Filling& filling_for(const PatternPart& part) const {
    if (part.slot >= fillings_.size()) throw std::logic_error("a message was given too few fillings");
    return fillings_[part.slot];
  }

  void write_slot(const PatternPart& part, const Filling& filling) {
    const std::string_view form = part.text.empty() && filling.is_definite ? kDefiniteForm : part.text;
    if (filling.number) {
      text_.add(std::to_string(*filling.number), color_);
    } else if (!form.empty()) {
      write_inflected(in_form(filling.text, form), part.is_capitalized);
    } else if (filling.colored != nullptr) {
      text_.append(part.is_capitalized ? with_capital(*filling.colored) : *filling.colored, color_);
    } else if (part.is_capitalized) {
      text_.add(capitalized(std::string{filling.text}), color_);
    } else {
      text_.add(filling.text, color_);
    }
  }

  /// Its article may merge with the word before it, as Spanish makes "al" of "a el".
  void write_inflected(std::string name, bool is_capitalized) {
    for (const Contraction& rule : language().contractions) {
      const bool follows_word =
          text_.chars == rule.word + " " || text_.chars.ends_with(" " + rule.word + " ");
      if (!follows_word || !name.starts_with(rule.article + " ")) continue;
      text_.chars.resize(text_.chars.size() - rule.word.size() - 1);
      name.replace(0, rule.article.size(), rule.merged);
      break;
    }
    text_.add(is_capitalized ? capitalized(std::move(name)) : name, color_);
  }

  void write_choice(const PatternPart& part, const Filling& filling) {
    const auto branch =
        std::ranges::find_if(part.branches, [&](const PatternBranch& one) { return applies(one, filling); });
    if (branch != part.branches.end()) write(branch->pattern);
  }

  static bool applies(const PatternBranch& branch, const Filling& filling) {
    switch (branch.test) {
      case PatternBranch::Test::always:
        return true;
      case PatternBranch::Test::number:
        return filling.number == branch.number;
      case PatternBranch::Test::plural_category:
        return filling.number && language().plurals.category_of(*filling.number) == branch.key;
      case PatternBranch::Test::empty:
        return !filling.number && filling.text.empty();
      case PatternBranch::Test::gender:
        return is_of_gender(filling.tag.empty() ? gender_of(filling.text) : filling.tag, branch.key);
      case PatternBranch::Test::tag:
        break;
    }
    return filling.tag == branch.key;
  }

  std::span<const Filling> fillings_;
  Color color_;
  Text text_;
};

}  // namespace

Text Wording::filled(std::span<const Filling> fillings, Color color) const {
  PatternWriter writer{fillings, color};
  writer.write(language().patterns[entry->index]);
  return writer.take();
}

bool WordList::has(std::string_view typed) const { return std::ranges::count(accepted(), folded(typed)) > 0; }

std::string_view WordList::shown() const { return own().empty() ? std::string_view{} : own().front(); }

const std::vector<std::string>& WordList::own() const { return language().word_lists.at(entry).own; }

const std::vector<std::string>& WordList::accepted() const {
  return language().word_lists.at(entry).accepted;
}

std::string_view word_for_command(std::string_view name) { return language().word_for_command(name); }

std::string line_for(std::string_view name, std::string_view args) {
  std::string line{word_for_command(name)};
  return args.empty() ? line : line.append(" ").append(args);
}

}  // namespace riffle::world
