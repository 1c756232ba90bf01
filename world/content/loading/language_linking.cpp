#include "world/content/loading/language_linking.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/content/loading/rewording.hpp"
#include "world/content/loading/shipped_languages.hpp"
#include "world/language/entry.hpp"
#include "world/language/lookup.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

std::string whole_in_quotes(std::string_view name) { return fmt::format("\"{}\"", name); }

/// Where the game says something.
struct WrittenAt {
  ParsedZone* file = nullptr;
  SourcePosition source;

  [[nodiscard]] Findings findings() const { return {file->zone->file, file->diagnostics}; }
  void error(std::string message) const { findings().error(source, std::move(message)); }
};

class LanguageLinker {
 public:
  LanguageLinker(std::vector<ParsedZone>& files, const Ruleset& ruleset) : files_(files), ruleset_(ruleset) {}

  std::shared_ptr<const Language> link() {
    for (ParsedZone& file : files_) {
      if (file.zone && file.zone->words) declare_sentences(file);
    }
    for (ParsedZone& file : files_) {
      if (file.zone) gather(file);
    }
    if (own_ == LanguageSource{}) {
      check_translations(*english());
      return english();
    }

    LanguageSource whole = own_;
    add_translations(whole.messages, translations_, own_.tag);
    LanguageSource shipped = shipped_language(own_.tag);
    whole.messages.merge(shipped.messages);
    whole.nouns.merge(shipped.nouns);
    const CompiledLanguage compiled = compile_language(whole);
    for (const auto& [id, mistake] : compiled.mistakes_in_english)
      written_.at("sentence " + whole_in_quotes(id)).error(mistake);
    for (const auto& [id, mistake] : compiled.mistakes) {
      if (const WrittenAt* at = where_worded(id)) at->error(mistake);
    }
    check_translations(*compiled.language);
    check_words_of_commands(*compiled.language);
    if (whole.tag != "en" && !whole.tag.starts_with("en-")) {
      count_what_is_missing(whole);
      warn_of_english_names();
    }
    return compiled.language;
  }

 private:
  /// A game may say a thing in two files, but not in two ways.
  template <class Value>
  void set(Value& setting, const std::string& what, ParsedZone& file, const Placed<Value>& given) {
    const WrittenAt here{&file, given.source};
    const auto [first, is_new] = written_.emplace(what, here);
    if (is_new) {
      setting = given.value;
    } else if (setting != given.value) {
      here.error(fmt::format("{} gives the {} too", first->second.file->zone->file, what));
    }
  }

  void gather(ParsedZone& file) {
    gather_nouns(file, file.zone->items);
    gather_nouns(file, file.zone->monsters);
    if (!file.zone->words) return;
    const WordsDef& words = *file.zone->words;
    if (words.language) set(own_.tag, "language", file, *words.language);
    if (words.prompt) set(own_.prompt, "prompt", file, *words.prompt);
    for (const auto& [measure, forms] : words.measures)
      set(own_.measures[measure], fmt::format("word for {}", enum_name(measure)), file, forms);
    own_.hidden.insert(words.hidden.begin(), words.hidden.end());
    for (const auto& [name, inflection] : words.nouns) set_noun(name, file, inflection);
    gather_messages(file, words);
    gather_commands(file, words);
  }

  void set_noun(const std::string& name, ParsedZone& file, const Placed<Inflection>& inflection) {
    set(own_.nouns[name], "gender or forms of " + whole_in_quotes(name), file, inflection);
  }

  template <class Definition>
  void gather_nouns(ParsedZone& file, const DefinitionsById<Definition>& definitions) {
    for (const auto& [id, thing] : definitions) {
      if (thing->inflection) set_noun(thing->name, file, {*thing->inflection, thing->source});
    }
  }

  void declare_sentences(ParsedZone& file) {
    Findings findings{file.zone->file, file.diagnostics};
    for (const auto& [id, text] : file.zone->words->sentences) {
      if (entry_named(id) == nullptr) {
        set(own_.declared[id], "sentence " + whole_in_quotes(id), file, text);
      } else {
        findings.error(
            text.source,
            fmt::format(
                "the server has a message {} already; take another id, or reword that one under [messages]",
                in_quotes(id)));
      }
    }
  }

  [[nodiscard]] std::vector<std::string_view> all_ids() const {
    std::vector<std::string_view> ids;
    for (const CatalogEntry* entry : all_entries()) ids.emplace_back(entry->id);
    for (const auto& [id, text] : own_.declared) ids.emplace_back(id);
    return ids;
  }

  /// Whether it is a message's. It is reported unless it names a text of a pack's zone.
  bool check_id(const std::string& id, SourcePosition at, Findings& findings) const {
    if (entry_named(id) != nullptr || own_.declared.contains(id)) return true;
    if (is_path_into_a_pack(id, files_)) return false;
    if (findings.errors() <= Findings::kMostErrors)
      findings.error(at, fmt::format("there is no message {}{}", in_quotes(id), suggestion(id, all_ids())));
    return false;
  }

  void gather_messages(ParsedZone& file, const WordsDef& words) {
    Findings findings{file.zone->file, file.diagnostics};
    for (const auto& [id, text] : words.messages) {
      if (check_id(id, text.source, findings))
        set(own_.messages[id], "message " + whole_in_quotes(id), file, text);
    }
    for (const auto& [tag, messages] : words.translations) {
      for (const auto& [id, text] : messages) {
        if (check_id(id, text.source, findings))
          set(translations_[tag][id], translation_called(tag, id), file, text);
      }
    }
  }

  static std::string translation_called(std::string_view tag, std::string_view id) {
    return fmt::format("translation of {} into {}", whole_in_quotes(id), whole_in_quotes(tag));
  }

  /// The wording that is in force. Null if that is not in the game's own files.
  [[nodiscard]] const WrittenAt* where_worded(const std::string& id) const {
    for (const std::string& what : {"message " + whole_in_quotes(id), translation_called(own_.tag, id),
                                    translation_called(without_region(own_.tag), id)}) {
      if (const auto at = written_.find(what); at != written_.end()) return &at->second;
    }
    return nullptr;
  }

  /// Checks those that are not in force too, so that a game can change its language without a surprise.
  void check_translations(const Language& language) const {
    for (const auto& [tag, messages] : translations_) {
      for (const auto& [id, text] : messages) {
        const WrittenAt& at = written_.at(translation_called(tag, id));
        const bool is_in_force = &at == where_worded(id);
        const std::optional<FoundMessage> message = find_message(language, id);
        if (is_in_force || message->pattern == nullptr) continue;
        const ParsedPattern parsed =
            parse_pattern(text, PatternTerms{message->english, message->slots, true}, language);
        if (!parsed.mistake.empty()) at.error(parsed.mistake);
      }
    }
  }

  [[nodiscard]] bool is_in_play(const CommandWording& command) const {
    return command.layer.empty() || command.layer == ruleset_.id;
  }

  /// Null, with an error, if the game has none of that name.
  [[nodiscard]] const CommandWording* command_named(const std::string& name, const WrittenAt& at) const {
    std::vector<std::string_view> names;
    std::string hint;
    for (const CommandWording& command : all_command_wordings()) {
      if (!is_in_play(command)) continue;
      if (command.name == name) return &command;
      if (std::ranges::count(command.aliases, name) > 0)
        hint = fmt::format("; that is a word for {}", in_quotes(command.name));
      names.emplace_back(command.name);
    }
    at.error(fmt::format("there is no command {}{}", in_quotes(name),
                         hint.empty() ? suggestion(name, names) : hint));
    return nullptr;
  }

  void gather_commands(ParsedZone& file, const WordsDef& words) {
    for (const auto& [name, names] : words.command_names) {
      if (command_named(name, {&file, names.source}) != nullptr)
        set(own_.renamed_commands[name], "names of " + whole_in_quotes(name), file, names);
    }
    for (const auto& [name, source] : words.removed_commands) {
      const WrittenAt at{&file, source};
      const CommandWording* command = command_named(name, at);
      if (command != nullptr && command->is_protected) {
        at.error(fmt::format("{} protects players, so it can be renamed but not removed", in_quotes(name)));
      } else if (command != nullptr) {
        own_.removed_commands.insert(name);
      }
    }
  }

  /// Null if the game's own files do not name the command.
  [[nodiscard]] const WrittenAt* where_named(const std::string& command) const {
    for (const std::string& what : {"names of " + whole_in_quotes(command),
                                    "message " + whole_in_quotes(id_of_command("", command, "names"))}) {
      if (const auto at = written_.find(what); at != written_.end()) return &at->second;
    }
    return nullptr;
  }

  /// A game may take a spare word from another command, but not the one that is shown for it.
  void check_words_of_commands(const Language& language) const {
    ByName<std::string> command_by_word;
    for (const CommandWording& command : all_command_wordings()) {
      const bool is_named_by_game =
          language.command_names.contains(command.name) && where_named(command.name) != nullptr;
      if (is_in_play(command) && !is_named_by_game && !language.removed_commands.contains(command.name))
        command_by_word.emplace(folded(language.word_for_command(command.name)), command.name);
    }
    for (const auto& [name, names] : language.command_names) {
      const WrittenAt* at = where_named(name);
      const auto is_this = [&, &name = name](const CommandWording& command) {
        return command.name == name && is_in_play(command);
      };
      if (at == nullptr || language.removed_commands.contains(name) ||
          std::ranges::none_of(all_command_wordings(), is_this))
        continue;
      for (const std::string& word : names.words) {
        const auto side = language.directions.find(folded(word));
        const std::string& owner = command_by_word.emplace(folded(word), name).first->second;
        if (side != language.directions.end() && facts(side->second).name != name) {
          at->error(fmt::format("{} is a direction, so it cannot name a command", in_quotes(word)));
        } else if (owner != name) {
          at->error(fmt::format("{} is already the word for the command {}; rename or remove that too",
                                in_quotes(word), in_quotes(owner)));
        }
      }
    }
  }

  void count_what_is_missing(const LanguageSource& whole) const {
    constexpr std::size_t kMostNamed = 5;
    std::vector<std::string> missing;
    const std::vector<std::string_view> ids = all_ids();
    for (const std::string_view id : ids) {
      if (!whole.messages.contains(id)) missing.emplace_back(id);
    }
    if (missing.empty()) return;
    std::ranges::sort(missing);
    const std::size_t count = missing.size();
    missing.resize(std::min(count, kMostNamed));
    const WrittenAt& at = written_.at("language");
    at.findings().warning(
        at.source,
        fmt::format("{} of the {} messages are not given in {}, so they are in English, beginning with {}",
                    count, ids.size(), in_quotes(whole.tag), listed(missing)));
  }

  void warn_of_english_names() const {
    for (ParsedZone& file : files_) {
      if (!file.zone || file.unnamed.empty()) continue;
      WrittenAt{&file}.findings().warning(
          file.unnamed.front(),
          fmt::format(
              R"(with no "name", a thing is called by the English "a" and its id; this file has {} like that)",
              file.unnamed.size()));
    }
  }

  std::vector<ParsedZone>& files_;
  const Ruleset& ruleset_;
  LanguageSource own_;
  Translations translations_;
  ByName<WrittenAt> written_;  ///< By what an error would call it.
};

}  // namespace

std::shared_ptr<const Language> gather_language(std::vector<ParsedZone>& files, const Ruleset& ruleset) {
  return LanguageLinker{files, ruleset}.link();
}

}  // namespace riffle::world
