#include "world/scripting/sandbox/pattern.hpp"

#include <algorithm>
#include <array>

#include "world/scripting/sandbox/sandbox.hpp"

namespace riffle::world {
namespace {

using CharacterSet = std::bitset<256>;

std::size_t code_of(char character) { return static_cast<unsigned char>(character); }

CharacterSet range_of(char first, char last) {
  if (code_of(first) > code_of(last)) return {};
  return CharacterSet{}.set() >> (255 - (code_of(last) - code_of(first))) << code_of(first);
}

/// What `%` and this character stand for. Classes are of ASCII, whatever the locale.
CharacterSet escaped_set(char character) {
  static const CharacterSet digits = range_of('0', '9');
  static const CharacterSet letters = range_of('a', 'z') | range_of('A', 'Z');
  static const std::array<std::pair<char, CharacterSet>, 11> classes{{
      {'a', letters},
      {'c', range_of('\0', '\x1f') | range_of('\x7f', '\x7f')},
      {'d', digits},
      {'g', range_of('!', '~')},
      {'l', range_of('a', 'z')},
      {'p', range_of('!', '~') & ~(letters | digits)},
      {'s', range_of('\t', '\r') | range_of(' ', ' ')},
      {'u', range_of('A', 'Z')},
      {'w', letters | digits},
      {'x', digits | range_of('a', 'f') | range_of('A', 'F')},
      {'z', range_of('\0', '\0')},
  }};
  for (const auto& [name, set] : classes) {
    if (character == name) return set;
    if (character == name - 'a' + 'A') return ~set;
  }
  return CharacterSet{}.set(code_of(character));
}

}  // namespace

class Pattern::Reader {
 public:
  Reader(Pattern& pattern, std::string_view text) : pattern_(pattern), rest_(text) {}

  void read_all() {
    // Each piece that leaves a choice takes a level of the stack.
    constexpr int kMostChoices = 200;
    int choices = 0;
    try {
      while (!rest_.empty()) {
        if (pattern_.pieces_.emplace_back(piece()).times != 0 && ++choices > kMostChoices)
          throw ScriptError("pattern too complex");
      }
    } catch (const ScriptError& error) {
      // As in Lua, a mistake is an error only for a match that gets as far.
      pattern_.mistake_ = error.what();
    }
  }

 private:
  using Kind = Piece::Kind;

  bool take(std::string_view start) {
    if (!rest_.starts_with(start)) return false;
    rest_.remove_prefix(start.size());
    return true;
  }

  char next(const char* if_none) {
    if (rest_.empty()) throw ScriptError(std::string{"malformed pattern ("} + if_none + ")");
    const char character = rest_.front();
    rest_.remove_prefix(1);
    return character;
  }

  Piece piece() {
    if (take("()")) return {.kind = Kind::position, .capture = new_capture()};
    if (take("(")) return {.kind = Kind::open, .capture = open_.emplace_back(new_capture())};
    if (take(")")) return close_capture();
    if (rest_ == "$" && take("$")) return {.kind = Kind::end};
    if (take("%b"))
      return {.kind = Kind::balanced,
              .opener = next("missing arguments to '%b'"),
              .closer = next("missing arguments to '%b'")};
    if (take("%f")) {
      if (!take("[")) throw ScriptError("missing '[' after '%f' in pattern");
      return {.kind = Kind::frontier, .set = bracketed_set()};
    }
    if (rest_.size() > 1 && rest_[0] == '%' && rest_[1] >= '0' && rest_[1] <= '9') return repeat_of_capture();

    Piece one{.set = single_set()};
    if (!rest_.empty() && std::string_view{"*+-?"}.find(rest_.front()) != std::string_view::npos)
      one.times = next("");
    return one;
  }

  std::size_t new_capture() {
    constexpr std::size_t kMostCaptures = 32;
    if (pattern_.captures_ == kMostCaptures) throw ScriptError("too many captures");
    return pattern_.captures_++;
  }

  Piece close_capture() {
    if (open_.empty()) throw ScriptError("invalid pattern capture");
    const Piece closing{.kind = Kind::close, .capture = open_.back()};
    open_.pop_back();
    return closing;
  }

  Piece repeat_of_capture() {
    take("%");
    const auto capture = static_cast<std::size_t>(next("") - '1');
    if (capture >= pattern_.captures_ || std::ranges::count(open_, capture) > 0)
      throw ScriptError("invalid capture index in pattern");
    return {.kind = Kind::repeat_of_capture, .capture = capture};
  }

  CharacterSet single_set() {
    if (take(".")) return CharacterSet{}.set();
    if (take("[")) return bracketed_set();
    if (take("%")) return escaped_set(next("ends with '%'"));
    return CharacterSet{}.set(code_of(next("")));
  }

  /// A `]` that comes first is one of the set.
  CharacterSet bracketed_set() {
    const bool is_negated = take("^");
    CharacterSet set;
    do {
      const char character = next("missing ']'");
      if (character == '%') {
        set |= escaped_set(next("missing ']'"));
      } else if (!rest_.starts_with("-]") && take("-")) {
        set |= range_of(character, next("missing ']'"));
      } else {
        set.set(code_of(character));
      }
    } while (!take("]"));
    return is_negated ? ~set : set;
  }

  Pattern& pattern_;
  std::string_view rest_;
  std::vector<std::size_t> open_;
};

class Pattern::Attempt {
 public:
  Attempt(const Pattern& pattern, std::string_view subject, const Meter& meter)
      : captures(pattern.captures_),
        pieces_(pattern.pieces_),
        mistake_(pattern.mistake_),
        subject_(subject),
        meter_(meter) {}

  /// Where the match ends, if the pieces from `first` on match at `at`.
  std::optional<std::size_t> match(std::size_t first, std::size_t at) {
    count(1);
    for (std::size_t index = first; index < pieces_.size(); ++index) {
      if (pieces_[index].times != 0) return match_repeated(index, at);
      const std::optional<std::size_t> after = match_once(pieces_[index], at);
      if (!after) return std::nullopt;
      at = *after;
    }
    if (!mistake_.empty()) throw ScriptError(mistake_);
    return at;
  }

  void settle_up() { meter_(static_cast<std::int64_t>(std::exchange(steps_, 0))); }

  std::vector<Capture> captures;

 private:
  using Kind = Piece::Kind;

  void count(std::size_t steps) {
    constexpr std::size_t kStepsOnCredit = 256;
    if ((steps_ += steps) >= kStepsOnCredit) settle_up();
  }

  [[nodiscard]] bool fits(const Piece& piece, std::size_t at) const {
    return at < subject_.size() && piece.set[code_of(subject_[at])];
  }

  std::optional<std::size_t> match_once(const Piece& piece, std::size_t at) {
    count(1);
    const auto if_so = [](bool holds, std::size_t end) { return holds ? std::optional{end} : std::nullopt; };
    switch (piece.kind) {
      case Kind::character:
        return if_so(fits(piece, at), at + 1);
      case Kind::end:
        return if_so(at == subject_.size(), at);
      case Kind::open:
      case Kind::position:
        captures[piece.capture] = {at, at, piece.kind == Kind::position, piece.kind == Kind::open};
        return at;
      case Kind::close:
        captures[piece.capture].end = at;
        captures[piece.capture].is_unfinished = false;
        return at;
      case Kind::frontier: {
        const bool was_in = piece.set[at == 0 ? 0 : code_of(subject_[at - 1])];
        return if_so(!was_in && piece.set[at == subject_.size() ? 0 : code_of(subject_[at])], at);
      }
      case Kind::repeat_of_capture: {
        const Capture& earlier = captures[piece.capture];
        count(earlier.end - earlier.begin);
        const std::string_view text = subject_.substr(earlier.begin, earlier.end - earlier.begin);
        return if_so(!earlier.is_position && subject_.substr(at).starts_with(text), at + text.size());
      }
      case Kind::balanced:
        break;
    }
    return match_balanced(piece, at);
  }

  std::optional<std::size_t> match_balanced(const Piece& piece, std::size_t at) {
    if (at == subject_.size() || subject_[at] != piece.opener) return std::nullopt;
    for (int depth = 1; ++at < subject_.size();) {
      count(1);
      if (subject_[at] == piece.closer) {
        if (--depth == 0) return at + 1;
      } else if (subject_[at] == piece.opener) {
        ++depth;
      }
    }
    return std::nullopt;
  }

  std::optional<std::size_t> match_repeated(std::size_t index, std::size_t at) {
    const Piece& piece = pieces_[index];
    if (piece.times == '-') {
      for (;; ++at) {
        if (const auto end = match(index + 1, at)) return end;
        if (!fits(piece, at)) return std::nullopt;
      }
    }
    const std::size_t least = at + (piece.times == '+' ? 1 : 0);
    std::size_t most = at;
    while (fits(piece, most) && (piece.times != '?' || most == at)) ++most;
    count(most - at);
    for (std::size_t beyond = most + 1; beyond > least; --beyond) {
      if (const auto end = match(index + 1, beyond - 1)) return end;
    }
    return std::nullopt;
  }

  const std::vector<Piece>& pieces_;
  const std::string& mistake_;
  std::string_view subject_;
  const Meter& meter_;
  std::size_t steps_ = 0;
};

Pattern::Pattern(std::string_view text, bool may_anchor) : is_anchored_(may_anchor && text.starts_with('^')) {
  Reader{*this, text.substr(is_anchored_ ? 1 : 0)}.read_all();
}

std::optional<Pattern::Match> Pattern::search(std::string_view subject, std::size_t from, const Meter& meter,
                                              std::optional<std::size_t> not_ending_at) const {
  Attempt attempt{*this, subject, meter};
  std::optional<Match> found;
  const std::size_t last = is_anchored_ ? std::min(from, subject.size()) : subject.size();
  for (std::size_t begin = from; begin <= last && !found; ++begin) {
    const std::optional<std::size_t> end = attempt.match(0, begin);
    if (end && end != not_ending_at) found = Match{begin, *end, attempt.captures};
  }
  attempt.settle_up();
  return found;
}

}  // namespace riffle::world
