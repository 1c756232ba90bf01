#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Enough of C to read the tables of an old server. Nothing is expanded or run.

namespace riffle::world::circle_import {

using CTokens = std::span<const std::string_view>;

/// Each is a word, a number, a literal in its quotes or one sign. Comments and `#if 0` blocks are left out.
std::vector<std::string_view> c_tokens_in(std::string_view code);
/// What is between the braces of that function. It is empty if there is none.
CTokens body_of_function(CTokens tokens, std::string_view name);
/// What follows the opening brace in `name[] = {...};`, up to the semicolon. It is empty if there is none.
CTokens contents_of_array(CTokens tokens, std::string_view name);
/// The rows of an array of structs, as in `name[] = {{1, 2}, {3, 4}};`, each as its fields.
std::vector<std::vector<CTokens>> rows_of_array(CTokens tokens, std::string_view name);
std::string text_of_c_literal(std::string_view literal);

struct Define {
  std::string_view name;
  int value = 0;  ///< For `(1 << 5)` it is 5.
};
/// Those whose value is a number, a shifted 1, or an earlier one of them. They are in the file's order.
std::vector<Define> defines_in(CTokens tokens);
/// The value of a token that is a number or one of `defines`.
std::optional<int> value_of_c_token(std::string_view token, const std::vector<Define>& defines);

}  // namespace riffle::world::circle_import
