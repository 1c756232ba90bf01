#include "world/scripting/sandbox/tokens.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include "world/content/documents/encoding.hpp"

namespace riffle::world {
namespace {

constexpr std::string_view kNameCharacters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
constexpr std::string_view kLuaBlanks = " \t\n\r\f\v";

class Lexer {
 public:
  explicit Lexer(std::string_view source) : rest_(source) {}

  std::vector<Token> all() {
    std::vector<Token> tokens;
    for (take(rest_.find_first_not_of(kLuaBlanks)); !rest_.empty();
         take(rest_.find_first_not_of(kLuaBlanks))) {
      if (rest_.starts_with("--")) {
        take(2);
        if (!long_string()) take(rest_.find('\n'));
      } else {
        const SourcePosition at = at_;
        tokens.push_back(token());
        tokens.back().at = at;
      }
    }
    return tokens;
  }

 private:
  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    for (const char c : taken) {
      if (c == '\n') at_ = {at_.line + 1, 0};
      if ((static_cast<unsigned char>(c) & 0xC0U) != 0x80) ++at_.column;
    }
    rest_.remove_prefix(taken.size());
    return taken;
  }

  Token token() {
    if (std::optional<std::string> text = long_string()) return {Token::Kind::string, *std::move(text)};
    const char first = rest_.front();
    if (first == '"' || first == '\'') return {Token::Kind::string, quoted_string()};
    if (const std::size_t length = rest_.find_first_not_of(kNameCharacters); length > 0)
      return {first <= '9' ? Token::Kind::other : Token::Kind::name, std::string{take(length)}};
    const bool is_long = rest_.starts_with("..") || rest_.starts_with("::") ||
                         (rest_.size() > 1 && rest_[1] == '=' &&
                          std::string_view{"=~<>"}.find(first) != std::string_view::npos);
    return {Token::Kind::other, std::string{take(is_long ? 2 : 1)}};
  }

  std::optional<std::string> long_string() {
    const std::size_t second =
        rest_.starts_with('[') ? rest_.find_first_not_of('=', 1) : std::string_view::npos;
    if (second == std::string_view::npos || rest_[second] != '[') return std::nullopt;
    const std::string closer = "]" + std::string(second - 1, '=') + "]";
    take(second + 1);
    std::string text{take(rest_.find(closer))};
    take(closer.size());
    return text;
  }

  std::string quoted_string() {
    const std::string_view quote = take(1);
    std::string text;
    while (!rest_.empty() && !rest_.starts_with(quote)) {
      const std::string_view next = take(1);
      if (next == "\\" && !rest_.empty()) {
        add_escape(text);
      } else {
        text += next;
      }
    }
    take(1);
    return text;
  }

  unsigned take_number(std::size_t most_digits, int base) {
    unsigned number = 0;
    const std::string_view digits = rest_.substr(0, most_digits);
    take(static_cast<std::size_t>(std::from_chars(digits.begin(), digits.end(), number, base).ptr -
                                  digits.begin()));
    return number;
  }

  void add_escape(std::string& text) {
    constexpr std::string_view kLetters = "abfnrtv";
    constexpr std::string_view kMeanings = "\a\b\f\n\r\t\v";
    if (rest_.front() >= '0' && rest_.front() <= '9')
      return text.push_back(static_cast<char>(take_number(3, 10)));
    const char letter = take(1).front();
    if (letter == 'x') {
      text += static_cast<char>(take_number(2, 16));
    } else if (letter == 'u') {
      take(1);
      append_utf8(text, take_number(rest_.size(), 16));
      take(1);
    } else if (letter == 'z') {
      take(rest_.find_first_not_of(kLuaBlanks));
    } else {
      text += kLetters.find(letter) == std::string_view::npos ? letter : kMeanings[kLetters.find(letter)];
    }
  }

  std::string_view rest_;
  SourcePosition at_{1, 1};
};

}  // namespace

std::vector<Token> tokens_of(std::string_view source) { return Lexer{source}.all(); }

}  // namespace riffle::world
