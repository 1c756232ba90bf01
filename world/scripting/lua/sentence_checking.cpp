#include "world/scripting/lua/sentence_checking.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/base/work.hpp"
#include "world/scripting/sandbox/sandbox.hpp"

namespace riffle::world {
namespace {

using TokenSpan = std::span<const Token>;

FoundMessage message_named(const Language& language, std::string_view id) {
  if (std::optional<FoundMessage> message = find_message(language, id)) return *std::move(message);
  const std::vector<std::string_view> ids = message_ids(language);
  count_work(cost::kName, ids.size());
  throw ScriptError(fmt::format("there is no message {}{}", in_quotes(id), suggestion(id, ids)));
}

/// The keys of the table that `tokens` begin with. Nothing, unless each is written as `name = `.
std::optional<std::vector<const Token*>> keys_of_literal_table(TokenSpan tokens) {
  if (tokens.empty() || !tokens[0].is("{")) return std::nullopt;
  std::vector<const Token*> keys;
  int depth = 0;
  for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
    const Token& token = tokens[at];
    if (token.is("function")) return std::nullopt;
    if (token.is("(") || token.is("{") || token.is("[")) ++depth;
    if (token.is(")") || token.is("}") || token.is("]")) --depth;
    const bool begins_a_field = depth == 1 && (at == 0 || token.is(",") || token.is(";"));
    if (!begins_a_field) continue;
    if (tokens[at + 1].is("}")) return keys;
    if (tokens[at + 1].kind != Token::Kind::name || !tokens[at + 2].is("=")) return std::nullopt;
    keys.push_back(&tokens[at + 1]);
  }
  return keys;
}

/// Those of `tokens`, which begin with a brace, up to the one that closes it and one more.
TokenSpan through_closing_brace(TokenSpan tokens) {
  int depth = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].is("{")) ++depth;
    if (tokens[at].is("}")) --depth;
    if (depth == 0) return tokens.first(std::min(at + 2, tokens.size()));
  }
  return {};
}

void check_slots_given(const FoundMessage& message, const Token& id, const std::vector<const Token*>& given,
                       Findings& findings) {
  std::vector<std::string> known;
  for (const std::string& slot : message.slots) {
    if (!slot.empty()) known.push_back("{" + slot + "}");
  }
  for (const Token* key : given) {
    if (std::ranges::count(message.slots, key->text) > 0) continue;
    return findings.error(key->at,
                          fmt::format("there is no slot {{{}}} in {}; that message has {}", key->text,
                                      in_quotes(id.text), known.empty() ? "none" : listed(known)));
  }
  for (const std::string& slot : message.slots) {
    if (!slot.empty() && std::ranges::count(given, slot, &Token::text) == 0)
      return findings.error(id.at, fmt::format("{} needs the slot {{{}}}", in_quotes(id.text), slot));
  }
}

}  // namespace

FoundMessage sentence_named(const Language& language, std::string_view id) {
  FoundMessage message = message_named(language, id);
  if (message.pattern == nullptr)
    throw ScriptError(fmt::format("{} is a list of words; read it with word_list", in_quotes(id)));
  return message;
}

FoundMessage word_list_named(const Language& language, std::string_view id) {
  FoundMessage message = message_named(language, id);
  if (!message.slots.empty())
    throw ScriptError(fmt::format("{} has slots, so it is no list of words", in_quotes(id)));
  return message;
}

void check_call_of_catalog(const Language& language, std::span<const Token> tokens, std::size_t index,
                           Findings& findings) {
  const bool is_sentence = tokens[index].is("sentence");
  if (!is_sentence && !tokens[index].is("word_list") && !tokens[index].is("is_word")) return;
  TokenSpan rest = tokens.subspan(index + 1);
  const bool has_brackets = !rest.empty() && rest[0].is("(");
  if (has_brackets) rest = rest.subspan(1);
  if (rest.empty() || rest[0].kind != Token::Kind::string) return;
  const bool is_only_argument = !has_brackets || (rest.size() > 1 && rest[1].is(")"));
  if (!is_only_argument && (rest.size() < 2 || !rest[1].is(","))) return;

  const Token& id = rest[0];
  try {
    if (!is_sentence) {
      word_list_named(language, id.text);
      return;
    }
    const FoundMessage message = sentence_named(language, id.text);
    if (is_only_argument) return check_slots_given(message, id, {}, findings);
    if (const auto keys = keys_of_literal_table(through_closing_brace(rest.subspan(2))))
      check_slots_given(message, id, *keys, findings);
  } catch (const ScriptError& mistake) {
    findings.error(id.at, mistake.what());
  }
}

}  // namespace riffle::world
