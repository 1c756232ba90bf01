#include "world/engine/saving/details.hpp"

#include "world/content/documents/document.hpp"
#include "world/engine/boundary/rows.hpp"
#include "world/engine/saving/common_fields.hpp"
#include "world/engine/saving/json_fields.hpp"
#include "world/engine/saving/saved_parts.hpp"
#include "world/engine/saving/thing_fields.hpp"
#include "world/engine/state/stats.hpp"

// What is kept of each type. A change here that an older save would not satisfy needs a migration.

namespace riffle::world {

struct CharacterParts {
  CharacterRecord& record;
  Preferences& preferences;
};

struct OnceList {
  std::vector<OnceEntry> entries;
};

namespace {

bool is_json(const std::string& text) {
  std::vector<Diagnostic> mistakes;
  Findings findings{"", mistakes};
  return parse_json(text, findings) && mistakes.empty();
}

void ruleset_fields(Fields& io, Extended owner, Extensions& extensions) {
  if (!io.is_reading() && extensions.empty()) return;
  for (const Ruleset* ruleset : all_rulesets()) ruleset->saved_parts.describe(io, owner, extensions);
}

bool are_sane(const StatValues& counts) {
  return std::ranges::all_of(counts, [](const auto& entry) { return is_sane(entry.second); });
}

}  // namespace

bool are_bonuses(const StatValues& values) {
  return std::ranges::all_of(values,
                             [](const auto& entry) { return within_growth(entry.second) == entry.second; });
}

void fields(Fields& io, Tick& tick) {
  io("tick", tick.count);
  io.require(is_sane(tick.count), "a time is out of range");
}

void fields(Fields& io, ActiveBoost& boost) {
  io("stat", boost.stat)("by", boost.by)("left", boost.left.count);
  io.require(is_sane(boost.by, -1'000'000) && is_sane(boost.left.count), "a boost is out of range");
}

void fields(Fields& io, ActiveCondition& active) {
  io("id", active.id)("left", active.left.count)("since_pulse", active.since_pulse.count);
  io("stats", active.stats);
  ruleset_fields(io, Extended::condition, active.extensions);
  io.require(are_bonuses(active.stats), "a stat is out of range");
  io.require(is_sane(active.left.count) && is_sane(active.since_pulse.count), "a condition is out of range");
}

void fields(Fields& io, Cooldown& cooldown) {
  io("spell", cooldown.spell)("left", cooldown.left.count);
  io.require(is_sane(cooldown.left.count), "a cooldown is out of range");
}

void fields(Fields& io, PassingState& state) {
  io.always("boosts", state.boosts)("conditions", state.conditions)("cooldowns", state.cooldowns);
  io("shifts", state.shifts).unless_zero("posture", state.posture);
  io.require(are_bonuses(state.shifts), "a stat is out of range");
}

void fields(Fields& io, Tally& tally) {
  io("kills", tally.kills)("first_turn", tally.first_turn);
  io.require(tally.kills >= 0 && tally.kills <= kMostGold && is_sane(tally.first_turn),
             "a tally is out of range");
}

void fields(Fields& io, Attempt& attempt) {
  io("adventure", attempt.adventure)("tally", attempt.tally)("collected", attempt.collected);
  io("deepest", attempt.deepest)("over", attempt.over).unless_zero("set_aside", attempt.set_aside);
  io.unless_zero("fought", attempt.has_fought).unless_zero("at_risk", attempt.was_at_risk);
  io.unless_zero("gifts", attempt.has_had_gifts);
  io.require(is_sane(attempt.collected) && is_sane(attempt.set_aside), "an attempt's gold is out of range");
}

void fields(Fields& io, Bookmark& bookmark) {
  io("instance", bookmark.place.level.instance)("zone", bookmark.place.level.zone)("spot",
                                                                                   bookmark.place.spot);
  io("attempt", bookmark.attempt);
}

void fields(Fields& io, Var& var) {
  io("name", var.name)("value", var.value)("zone", var.zone);
  io.require(!io.is_reading() || is_json(var.value), "a var's value cannot be read");
}

void fields(Fields& io, SavedTimer& timer) { io("zone", timer.zone)("name", timer.name)("due", timer.due); }

void fields(Fields& io, Alterations& own) {
  io("name", own.name)("aliases", own.aliases).unless_zero("description", own.description);
  io("presence", own.presence)("heft", own.heft)("value", own.value)("armor", own.armor);
  io("max_health", own.max_health)("damage", own.damage)("stats", own.stats);
  ruleset_fields(io, Extended::alterations, own.extensions);
  io.require(is_sane(own.heft.value_or(0)), "its heft is out of range");
  io.require(own.value.value_or(0) >= 0, "its value is out of range");
  io.require(is_sane(own.armor.value_or(0), -1'000'000), "its armor is out of range");
  io.require(is_sane(own.max_health.value_or(1), 1), "its health is out of range");
}

void fields(Fields& io, MadeExit& exit) {
  io("zone", exit.zone)("spot", exit.spot)("description", exit.description)("keywords", exit.keywords)(
      "key", exit.key);
  io.unless_zero("door", exit.has_door).unless_zero("keyhole", exit.keyhole);
  io.unless_zero("pickproof", exit.pickproof).unless_zero("hidden", exit.hidden);
}

void fields(Fields& io, ScriptState& script_state) {
  io("vars", script_state.vars)("timers", script_state.timers);
  ruleset_fields(io, Extended::script_state, script_state.extensions);
  io.require(std::ranges::is_sorted(script_state.vars, {}, &Var::name), "its vars are out of order");
}

void fields(Fields& io, QuestProgress& quest) {
  io.unless_zero("under_way", quest.is_under_way)("met", quest.steps_met)("counts", quest.counts);
  io.unless_zero("finished", quest.times_finished).unless_zero("finished_at", quest.finished_at);
  io.require(is_sane(quest.times_finished) && are_sane(quest.counts), "a quest's counts are out of range");
}

void fields(Fields& io, Grown& grown) {
  io("start", grown.start)("gained", grown.gained)("level", grown.level);
  const int start = grown.start.value_or(0);
  io.require(
      within_growth(start) == start && within_growth(grown.gained) == grown.gained && is_sane(grown.level, 1),
      "a stat is out of range");
}

void fields(Fields& io, WallChange& wall) {
  io("spot", wall.spot)("exit", wall.exit)("open", wall.is_open)
      .unless_zero("floor", wall.floor)("made", wall.made);
}

void fields(Fields& io, Preferences& liking) {
  io("color", liking.color)("screen_reader", liking.screen_reader)("brief", liking.brief);
  io("health_in_prompt", liking.health_in_prompt)("paging", liking.paging);
  io("aliases", liking.aliases)("left_channels", liking.left_channels)("ignored", liking.ignored);
  io.unless_zero("unicode", liking.unicode).unless_zero("refuses_followers", liking.refuses_followers);
  io.unless_zero("allows_watchers", liking.allows_watchers);
  io("title", liking.title)("toggles", liking.toggles).unless_zero("wimpy", liking.wimpy);
  io("prompt", liking.prompt).unless_zero("news_read", liking.news_read);
  io("left_script_channels", liking.left_script_channels);
  io("poof_in", liking.poof_in)("poof_out", liking.poof_out);
}

void fields(Fields& io, Body& body) {
  io("health", body.health)("base_health", body.base_health)("mana", body.mana)("boosts", body.boosts);
  io("conditions", body.conditions)("cooldowns", body.cooldowns);
  io("home_zone", body.home_zone)("home_spot", body.home_spot);
  io("shifts", body.shifts).unless_zero("posture", body.posture);
  io.require(are_bonuses(body.shifts), "a stat is out of range");
  io.require(is_sane(body.health, kLeastHealth + 1) && is_sane(body.base_health, 1) && is_sane(body.mana),
             "its health or mana is out of range");
}

/// Experience has a column of its own.
void achievement_fields(Fields& io, Achievements& own) {
  io("life", own.life).unless_zero("earlier_kills", own.earlier_kills)("spells", own.spells);
  io("flags", own.flags)("quests", own.quests).unless_zero("memo", own.script_state);
  io("class", own.class_id)("growth", own.growth)("practiced", own.practiced);
  io.unless_zero("practices_spent", own.practices_spent).unless_zero("level_kept", own.level_kept);
  ruleset_fields(io, Extended::achievements, own.extensions);
  io.require(own.level_kept >= 0 && own.level_kept <= RulesDef{}.top_level, "its level is out of range");
  io.require(is_sane(own.practices_spent) && are_sane(own.practiced), "its practice is out of range");
  io.require(is_sane(own.earlier_kills), "its kills are out of range");
}

void fields(Fields& io, Achievements& outside) {
  achievement_fields(io, outside);
  io("experience", outside.experience);
  io.require(outside.experience >= 0 && outside.experience <= kMostGold, "its experience is out of range");
}

void fields(Fields& io, Marks& marks) {
  io.unless_zero("seen_deal", marks.has_seen_deal).unless_zero("aided", marks.is_aided);
}

void fields(Fields& io, BorrowedLife& life) {
  io("outside", life.outside)("body", life.body_outside)("gold", life.gold_outside);
  io.require(life.gold_outside >= 0 && life.gold_outside <= kMostGold,
             "the gold that waits for it is out of range");
}

void fields(Fields& io, Run& run) {
  io("zone", run.zone)("instance", run.instance)("day", run.day)("depth", run.depth)("cards", run.cards_kept);
  io("begun", run.has_begun)("scored", run.is_scored)("over", run.is_over)("marks", run.marks);
  fields(io, static_cast<BorrowedLife&>(run));
  io.require(is_sane(run.depth, 1) && is_sane(run.cards_kept), "its run's counts are out of range");
}

void fields(Fields& io, Trial& trial) {
  fields(io, static_cast<BorrowedLife&>(trial));
  io("spent", trial.spent_outside);
}

void fields(Fields& io, RunRecord& record) {
  io("best", record.best)("last_daily", record.last_daily)("class", record.class_id);
}

void fields(Fields& io, Habit& habit) {
  io("easy", habit.easy_attempts)("since", habit.since)("spoils", habit.spoils)("restocked",
                                                                                habit.restocked_at);
  io.require(is_sane(habit.easy_attempts) && are_sane(habit.spoils), "a habit's counts are out of range");
}

void fields(Fields& io, Sanction& sanction) { io("until", sanction.until)("reason", sanction.reason); }

void fields(Fields& io, CharacterParts& character) {
  CharacterRecord& record = character.record;
  achievement_fields(io, record);
  io("mute", record.mute)("freeze", record.freeze).unless_zero("last_origin", record.last_origin);
  io.unless_zero("unseen", record.is_unseen).unless_zero("unharmed", record.is_unharmed);
  io.unless_zero("junior", record.is_junior);
  io.unless_zero("fixed_title", record.has_fixed_title)("load_room", record.load_room);
  io.unless_zero("awaits_creation", record.awaits_creation)("altered", record.altered);
  io("attempt", record.attempt)("bookmark", record.bookmark);
  io.always("spent", record.spent_effects)("habits", record.habits);
  io.unless_zero("group", record.group).unless_zero("leads_group", record.leads_group);
  io("run", record.run)("run_records", record.run_records);
  io("channels", record.channels);
  io("zones", record.zones)("trial", record.trial)("preferences", character.preferences);
  io.require(!record.run || !record.trial, "it is in a run and in a closed zone at once");
}

void fields(Fields& io, ThingState& state) {
  io("origin", state.origin)("label", state.label)("expires", state.expires)("spent", state.spent_effects);
  io.unless_zero("owner", state.claim.by).unless_zero("uses", state.uses);
  io.unless_zero("worn", state.worn).unless_zero("known", state.known);
  io.unless_zero("uncursed", state.uncursed)
      .unless_zero("locked", state.locked)
      .unless_zero("kept", state.kept);
  io.unless_zero("enchantment", state.enchantment).unless_zero("cursed", state.cursed);
  io.unless_zero("stashed", state.stashed).unless_zero("of_run", state.of_run);
  io("worn_on", state.worn_on)("altered", state.altered).unless_zero("conjured", state.conjured);
  io.require(
      state.enchantment >= -ItemDef::kMostEnchantment && state.enchantment <= ItemDef::kMostEnchantment,
      "its enchantment is out of range");
  if (io.is_reading() || (state.script_state && !state.script_state->is_blank()))
    io("memo", state.script_state);
  io.require(is_sane(state.uses), "its wear is out of range");
}

void fields(Fields& io, ThingRecord& thing) {
  fields(io, thing.state);
  io.unless_zero("burned", thing.burned)("body", thing.body).unless_zero("leader", thing.leader);
  io.unless_zero("opener", thing.opener);
  io.require(is_sane(thing.burned), "its wear is out of range");
}

void fields(Fields& io, Share& share) {
  io("player", share.player)("turns", share.turns)("fought", share.has_fought)("paid", share.is_paid);
  io.require(share.turns >= 0 && share.turns <= kMostGold, "a share's turns are out of range");
}

void fields(Fields& io, Runner& runner) {
  io("id", runner.id)("name", runner.name)("score", runner.score)("turns", runner.turns);
  io.require(runner.score >= 0 && runner.score <= kMostGold, "a score is out of range");
  io.require(is_sane(runner.turns), "a count of turns is out of range");
}

void fields(Fields& io, Dungeon& dungeon) {
  io("seed", dungeon.seed)("day", dungeon.day)("depth", dungeon.depth)("runners", dungeon.runners);
  io("turns_to_shuffle", dungeon.turns_to_shuffle)("shuffles", dungeon.shuffles)("marks", dungeon.marks);
  io.require(is_sane(dungeon.depth, 1) && is_sane(dungeon.turns_to_shuffle) && is_sane(dungeon.shuffles),
             "its run's counts are out of range");
}

void fields(Fields& io, LevelRecord::Door& door) {
  io("spot", door.spot)("exit", door.exit)("state", door.state);
}

void fields(Fields& io, LevelRecord& level) {
  LevelState& state = level.state;
  io("resets", state.resets)("slain", state.slain)("rescued", state.rescued);
  io("next_reset", state.next_reset)("closes_at", state.closes_at)("spent", state.spent_effects);
  io("doors", level.doors)("fingerprint", level.fingerprint)("shape", level.shape)("asleep_since",
                                                                                   level.asleep_since);
  io.unless_zero("closed", level.is_closed).unless_zero("last_unmade_room", state.last_unmade_room);
  io.unless_zero("opened_from", state.origin).unless_zero("half_stocked", state.is_half_stocked);
  io.unless_zero("hour_kept", state.hour_kept)("walls", state.walls)("memos", state.script_states);
  io("shares", state.shares).unless_zero("carried_out", state.carried_out)("dungeon", state.dungeon);
  io.require(is_sane(state.carried_out), "its gold is out of range");
  io.require(is_sane(state.hour_kept) && is_sane(state.slain) && is_sane(state.rescued),
             "its counts are out of range");
}

void fields(Fields& io, BookEntry& entry) {
  io("name", entry.name)("text", entry.text)("score", entry.score)("seen", entry.seen);
  io("by", entry.by).unless_zero("about", entry.about);
}

void fields(Fields& io, OnceEntry& entry) {
  io("list", entry.list)("id", entry.id)("number", entry.number)("mark", entry.mark);
  io("deed", entry.digest.behavior)("words", entry.digest.words).unless_zero("had", entry.was_had);
  io.unless_zero("twin", entry.digest.twin).unless_zero("retired", entry.is_retired);
}

void fields(Fields& io, OnceList& list) { io.always("effects", list.entries); }

std::string row_name(const ThingRow& row) { return std::to_string(row.id.value); }

std::string details_of(const CharacterRecord& record, const Preferences& preferences) {
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): a writer only reads
  return FieldWriter::write(
      CharacterParts{const_cast<CharacterRecord&>(record), const_cast<Preferences&>(preferences)});
}

SavedCharacter read_record(const CharacterRow& row) {
  SavedCharacter saved;
  saved.record.role = row.role;
  saved.record.experience = row.experience;
  CharacterParts parts{saved.record, saved.preferences};
  read_details(row.details, parts, "characters",
               [&] { return fmt::format("{} ({})", row.id.value, row.name); });
  return saved;
}

std::string details_of(const Body& player) {
  if (player.boosts.empty() && player.conditions.empty() && player.cooldowns.empty() &&
      player.shifts.empty() && player.posture == Posture::standing)
    return "";
  return FieldWriter::write(
      PassingState{player.boosts, player.conditions, player.cooldowns, player.shifts, player.posture});
}

PassingState read_record(const PositionRow& row) {
  PassingState state;
  if (!row.details.empty())
    read_details(row.details, state, "positions", [&] { return std::to_string(row.character.value); });
  return state;
}

std::string details_of(const ScriptState& script_state) { return FieldWriter::write(script_state); }

ScriptState read_record(const ScriptStateRow& row) {
  ScriptState script_state;
  read_details(row.details, script_state, "memos", [&] { return row.zone; });
  return script_state;
}

std::string details_of(const ThingRecord& record) { return FieldWriter::write(record); }

ThingRecord read_record(const ThingRow& row) {
  ThingRecord record{.state = {.amount = row.amount}};
  read_details(row.details, record, "things", [&] { return row_name(row); });
  return record;
}

std::string details_of(const LevelRecord& record) { return FieldWriter::write(record); }

LevelRecord read_record(const LevelRow& row) {
  LevelRecord record{.state = {.seed = row.seed, .deal = row.deal}};
  read_details(row.details, record, "levels",
               [&] { return fmt::format("{}/{}", row.key.instance.value, row.key.zone); });
  return record;
}

std::string details_of(const BookEntry& entry) { return FieldWriter::write(entry); }

BookEntry read_record(const RecordRow& row) {
  BookEntry entry;
  read_details(row.details, entry, "records",
               [&] { return fmt::format("{}/{}", row.key.book, row.key.number); });
  return entry;
}

std::string details_of(const std::vector<OnceEntry>& entries) {
  return FieldWriter::write(OnceList{entries});
}

std::vector<OnceEntry> read_record(const OnceRow& row) {
  OnceList list;
  read_details(row.details, list, "once_effects", [&] { return row.zone; });
  return list.entries;
}

}  // namespace riffle::world
