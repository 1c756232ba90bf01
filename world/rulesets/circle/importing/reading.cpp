// Finds the records in a world's files, and goes on past those that cannot be read.

#include "world/rulesets/circle/importing/reading.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/rulesets/circle/importing/fields.hpp"

namespace riffle::world::circle_import {
namespace {

template <class Kind>
using ReadRecord = std::function<Kind(Lines&)>;

/// One way to read a record.
template <class Kind>
struct Attempt {
  Lines in;
  std::optional<Kind> record;
  std::optional<Unreadable> fault;

  Attempt(Lines start, const ReadRecord<Kind>& read) : in(std::move(start)) {
    try {
      record = read(in);
      while (!in.at_boundary()) {
        in.line();
        in.note_stray();
      }
    } catch (const Unreadable& unreadable) {
      fault = unreadable;
    }
  }

  /// The signs that a text has swallowed what came after it.
  [[nodiscard]] int doubts() const { return in.strays() + (in.peek().empty() ? 1 : 0); }
};

/// The files do not say which tilde ends a text. Where it matters, the reading that fits the format wins.
template <class Kind>
Attempt<Kind> best_attempt(const Lines& start, const ReadRecord<Kind>& read) {
  Attempt<Kind> newer{start.branch(TextEnd::last_on_line), read};
  if (!newer.in.met_inner_tilde()) return newer;
  Attempt<Kind> older{start.branch(TextEnd::first_tilde), read};
  if (older.record && (!newer.record || older.doubts() < newer.doubts())) return older;
  return newer;
}

/// Reads the number of the next record, unless the file ends.
std::optional<Vnum> next_record(Lines& in, Remarks& remarks) {
  constexpr Vnum kEndMark = 99'999;
  const std::string_view line = in.line();
  if (line.empty()) remarks.warn(in.origin(), "this file does not end with $, so it may have been cut short");
  const std::optional<Vnum> vnum = record_number(line);
  // Some forks have real records with higher numbers.
  const bool is_end_mark = vnum >= kEndMark && (in.at_boundary() || in.peek().starts_with('$'));
  return is_end_mark ? std::nullopt : vnum;
}

/// A world is whole without a quest or a trigger, so one of those that cannot be read is only left out.
template <class Kind>
constexpr bool kIsDispensable = std::is_same_v<Kind, Quest> || std::is_same_v<Kind, Trigger>;

template <class Kind>
void report_unreadable(const Origin& at, const std::string& cause, Remarks& remarks) {
  if (kIsDispensable<Kind>) {
    remarks.warn(at, cause + "; it was left out");
  } else {
    remarks.refuse(at, cause);
  }
}

template <class Kind>
void read_records(Lines in, const ReadRecord<Kind>& read, std::map<Vnum, Kind>& records, Remarks& remarks) {
  if (!in.at_boundary()) {
    in.line();
    remarks.warn(in.origin(), in.unexpected("# and a number") + "; all before the first record was left out");
    in.skip_to_boundary();
  }
  std::size_t faults = 0;
  while (const std::optional<Vnum> vnum = next_record(in, remarks)) {
    const Origin origin = in.origin();
    Attempt<Kind> attempt = best_attempt(in, read);
    if (attempt.fault) {
      report_unreadable<Kind>(attempt.fault->at, attempt.fault->what(), remarks);
      if (++faults == Findings::kMostErrors)
        return report_unreadable<Kind>(origin, "the rest of this file was not read", remarks);
      in.skip_to_boundary();
      continue;
    }
    remarks.append(attempt.in.remarks());
    in = std::move(attempt.in);
    attempt.record->origin = origin;
    if (const auto [first, is_new] = records.try_emplace(*vnum, *std::move(attempt.record)); !is_new) {
      remarks.warn(origin, fmt::format("#{} is defined twice; the one at {} was kept", *vnum,
                                       to_string(first->second.origin)));
    }
  }
}

template <class Kind>
std::map<Vnum, Kind> read_folder(const Source& source, const std::string& subfolder, Kind (*read)(Lines&),
                                 Remarks& remarks) {
  std::map<Vnum, Kind> records;
  for (const File& file : source.indexed(subfolder, remarks))
    read_records<Kind>(Lines{file}, read, records, remarks);
  return records;
}

std::map<Vnum, Shop> read_shops(const Source& source, Remarks& remarks) {
  std::map<Vnum, Shop> shops;
  for (const File& file : source.indexed("shp", remarks)) {
    Lines in{file};
    const bool has_version = !in.at_boundary() && in.line().find("v3.") != std::string_view::npos;
    const ShopLists lists = has_version ? ShopLists::ended : ShopLists::fixed;
    read_records<Shop>(in, [lists](Lines& record) { return read_shop(record, lists); }, shops, remarks);
  }
  return shops;
}

Trigger read_trigger(Lines& in) {
  constexpr std::string_view kExpected = "what a trigger is for (0, 1 or 2), and its flags";
  Trigger trigger;
  trigger.name = in.text();
  if (!enum_numbered<circle::OwnerKind>(in.number(in.fields(2, kExpected).front(), kExpected)))
    in.fail(kExpected);
  trigger.head = in.last_line();
  trigger.argument = in.text();
  trigger.script = in.text();
  return trigger;
}

/// A zone that gives no first number begins where the one below it ends.
void complete_ranges(std::map<Vnum, Zone>& zones) {
  std::multimap<Vnum, Zone*> by_last;
  for (auto& [number, zone] : zones) by_last.emplace(zone.last, &zone);
  Vnum next = 0;
  for (const auto& [last, zone] : by_last) {
    if (!zone->first) zone->first = std::min(next, last);
    next = last + 1;
  }
}

}  // namespace

Realm read_realm(const Source& source, Remarks& remarks) {
  Realm realm;
  realm.zones = read_folder(source, "zon", read_zone, remarks);
  realm.rooms = read_folder(source, "wld", read_room, remarks);
  realm.mobs = read_folder(source, "mob", read_mob, remarks);
  realm.objects = read_folder(source, "obj", read_object, remarks);
  realm.shops = read_shops(source, remarks);
  realm.triggers = read_folder(source, "trg", read_trigger, remarks);
  realm.quests = read_folder(source, "qst", read_quest, remarks);
  realm.is_tba =
      std::ranges::any_of(realm.rooms, [](const auto& room) { return room.second.has_tba_layout; });
  complete_ranges(realm.zones);
  return realm;
}

std::map<Vnum, Trigger> read_triggers(const File& file, Remarks& remarks) {
  std::map<Vnum, Trigger> triggers;
  read_records<Trigger>(Lines{file}, read_trigger, triggers, remarks);
  return triggers;
}

Extra read_extra(Lines& in) {
  Extra extra;
  extra.keywords = in.text();
  extra.text = in.text();
  return extra;
}

void read_attachment(Lines& in, std::string_view line, Owner& owner) {
  const auto [mark, rest] = first_word(line);
  const std::optional<int> trigger = mark == "T" ? parse_number(first_word(rest).first) : std::nullopt;
  if (trigger) {
    owner.triggers.push_back(*trigger);
  } else {
    in.note_stray();
  }
}

}  // namespace riffle::world::circle_import
