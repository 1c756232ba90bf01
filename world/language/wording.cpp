#include "world/language/wording.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "world/base/words.hpp"
#include "world/language/language.hpp"
#include "world/language/lookup.hpp"
#include "world/language/nouns.hpp"

namespace riffle::world {
namespace {

class PatternWriter {
 public:
  PatternWriter(Text& text, std::span<const Filling> fillings, Color color)
      : text_(text), start_(text.chars.size()), fillings_(fillings), color_(color) {}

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

 private:
  void add_name(std::string_view name, bool is_capitalized) {
    if (is_capitalized) {
      const std::size_t first_word_end = std::min(name.find(' '), name.size());
      text_.add(capitalized(std::string{name.substr(0, first_word_end)}), color_);
      name.remove_prefix(first_word_end);
    }
    text_.add(name, color_);
  }

  [[nodiscard]] const Filling& filling_for(const PatternPart& part) const {
    if (part.slot >= fillings_.size()) throw std::logic_error("a message was given too few fillings");
    return fillings_[part.slot];
  }

  void write_slot(const PatternPart& part, const Filling& filling) {
    const std::string_view form =
        part.text.empty() && filling.is_definite ? kDefiniteForm : std::string_view{part.text};
    if (filling.number) {
      const fmt::format_int digits{*filling.number};
      text_.add({digits.data(), digits.size()}, color_);
    } else if (!form.empty()) {
      add_name(contracted(in_form(filling.text, form)), part.is_capitalized);
    } else if (filling.colored == nullptr) {
      add_name(filling.text, part.is_capitalized);
    } else if (part.is_capitalized) {
      text_.append(with_capital(*filling.colored), color_);
    } else {
      text_.append(*filling.colored, color_);
    }
  }

  /// A name's article may take in the word that was written before it, as Spanish makes "al" of "a el".
  std::string contracted(std::string name) {
    const std::string_view written = std::string_view{text_.chars}.substr(start_);
    for (const Contraction& rule : language().contractions) {
      if (!name.starts_with(rule.article) || first_word(name).first != rule.article) continue;
      if (written != rule.word + " " && !written.ends_with(" " + rule.word + " ")) continue;
      text_.chars.resize(text_.chars.size() - rule.word.size() - 1);
      return name.replace(0, rule.article.size(), rule.merged);
    }
    return name;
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

  Text& text_;
  std::size_t start_;  ///< Of this message, in the text.
  std::span<const Filling> fillings_;
  Color color_;
};

}  // namespace

Text Wording::filled(std::span<const Filling> fillings, Color color) const {
  return filled_pattern(language().patterns[entry->index], fillings, color);
}

Text filled_pattern(const MessagePattern& pattern, std::span<const Filling> fillings, Color color) {
  // A text that grows allocates several times, and a copy of a finished one at most once.
  thread_local Text draft;
  draft.chars.clear();
  draft.runs.clear();
  PatternWriter{draft, fillings, color}.write(pattern);
  return draft;
}

void Wording::fill_into(Text& text, std::span<const Filling> fillings, Color color) const {
  PatternWriter{text, fillings, color}.write(language().patterns[entry->index]);
}

bool WordList::has(std::string_view typed) const {
  return !typed.empty() && std::ranges::count(accepted(), folded(typed)) > 0;
}

std::string_view WordList::shown() const {
  const std::vector<std::string>& words = own();
  return words.empty() ? std::string_view{} : words.front();
}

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
