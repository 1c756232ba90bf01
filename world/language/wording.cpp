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
  PatternWriter(std::span<const Filling> fillings, Color color) : fillings_(fillings), color_(color) {}

  void write(const MessagePattern& pattern) {
    for (const PatternPart& part : pattern) {
      switch (part.kind) {
        case PatternPart::Kind::literal:
          add(part.text, color_);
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

  Text take() {
    Text text{fmt::to_string(chars_)};
    text.runs = std::move(runs_);
    return text;
  }

 private:
  void add(std::string_view more, Color color) {
    if (more.empty()) return;
    const Color current = runs_.empty() ? Color::plain : runs_.back().color;
    if (color != current) runs_.push_back({static_cast<std::uint32_t>(chars_.size()), color});
    const std::size_t size = chars_.size();
    chars_.resize(size + more.size());
    more.copy(chars_.data() + size, more.size());
  }

  void add_colored(const Text& text) {
    const std::string_view chars = text.chars;
    Text::Run last{0, Color::plain};
    const auto add_until = [&](std::size_t end) {
      add(chars.substr(last.begin, end - last.begin), last.color == Color::plain ? color_ : last.color);
    };
    for (const Text::Run& run : text.runs) {
      add_until(run.begin);
      last = run;
    }
    add_until(chars.size());
  }

  void add_name(std::string_view name, bool is_capitalized) {
    if (!is_capitalized) return add(name, color_);
    const std::size_t first_word_end = std::min(name.find(' '), name.size());
    add(capitalized(std::string{name.substr(0, first_word_end)}), color_);
    add(name.substr(first_word_end), color_);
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
      add({digits.data(), digits.size()}, color_);
    } else if (!form.empty()) {
      add_name(contracted(in_form(filling.text, form)), part.is_capitalized);
    } else if (filling.colored == nullptr) {
      add_name(filling.text, part.is_capitalized);
    } else if (part.is_capitalized) {
      add_colored(with_capital(*filling.colored));
    } else {
      add_colored(*filling.colored);
    }
  }

  /// A name's article may take in the word that was written before it, as Spanish makes "al" of "a el".
  std::string contracted(std::string name) {
    const std::string_view written{chars_.data(), chars_.size()};
    for (const Contraction& rule : language().contractions) {
      if (!name.starts_with(rule.article) || first_word(name).first != rule.article) continue;
      if (written != rule.word + " " && !written.ends_with(" " + rule.word + " ")) continue;
      chars_.resize(chars_.size() - rule.word.size() - 1);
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

  std::span<const Filling> fillings_;
  Color color_;
  fmt::memory_buffer chars_;  ///< It spares a message the allocations of a string that grows.
  std::vector<Text::Run> runs_;
};

}  // namespace

Text Wording::filled(std::span<const Filling> fillings, Color color) const {
  return filled_pattern(language().patterns[entry->index], fillings, color);
}

Text filled_pattern(const MessagePattern& pattern, std::span<const Filling> fillings, Color color) {
  PatternWriter writer{fillings, color};
  writer.write(pattern);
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
