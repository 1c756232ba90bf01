#include "world/rulesets/circle/importing/routines.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/rulesets/circle/importing/data_files.hpp"
#include "world/rulesets/circle/importing/reading.hpp"

namespace riffle::world::circle_import {
namespace {

std::vector<Vnum> vnums_listed_in(const Node* list) {
  std::vector<Vnum> numbers;
  if (list == nullptr) return numbers;
  for (const Node& entry : list->children) numbers.push_back(static_cast<Vnum>(entry.integer));
  return numbers;
}

std::set<Vnum> triggers_attached_in(const Realm& realm) {
  std::set<Vnum> attached;
  const auto add_those_of = [&](const auto& owners) {
    for (const auto& [vnum, owner] : owners) attached.insert(owner.triggers.begin(), owner.triggers.end());
  };
  add_those_of(realm.rooms);
  add_those_of(realm.mobs);
  add_those_of(realm.objects);
  for (const auto& [number, zone] : realm.zones) {
    for (const Reset& reset : zone.resets) {
      if (reset.kind == Reset::Kind::trigger) attached.insert(reset.what);
    }
  }
  return attached;
}

struct Behavior {
  std::vector<Vnum> triggers;
  std::vector<Vnum> rooms;
};
using Behaviors = std::map<std::string, Behavior, std::less<>>;

/// The `[routines]` of specials.toml.
const Behaviors& stock_behaviors() {
  static const Behaviors kBehaviors = [] {
    Behaviors behaviors;
    const Node tables = data_table("specials.toml");
    for (const Node& routine : tables.find("routines")->children)
      behaviors[routine.key] = {vnums_listed_in(routine.find("triggers")),
                                vnums_listed_in(routine.find("rooms"))};
    return behaviors;
  }();
  return kBehaviors;
}

/// The lines of a trigger that set `barred`. Posts at one exit let all of their classes by.
std::string tests_of_posts(const std::vector<GuardPost>& posts, const Fork& fork) {
  std::map<std::pair<Vnum, std::string>, std::string> classes_by_exit;
  for (const GuardPost& post : posts) {
    std::string& tests = classes_by_exit[{post.room, post.direction}];
    if (post.class_id == "none") continue;
    tests += " && %actor.class% != " + fork.class_names.at(post.class_id);
  }
  std::string script = "set barred 0\n";
  for (const auto& [exit, classes] : classes_by_exit) {
    const std::string room =
        exit.first == kNothing ? "" : fmt::format("%self.room.vnum% == {} && ", exit.first);
    script += fmt::format("if {}%direction% == {}{}\n  set barred 1\nend\n", room, exit.second, classes);
  }
  return script;
}

template <class Kind>
Owner* owner_numbered(std::map<Vnum, Kind>& records, Vnum vnum) {
  const auto found = records.find(vnum);
  return found == records.end() ? nullptr : &found->second;
}

}  // namespace

const std::vector<std::string_view>& routines_for(Holders holders) {
  static const auto kNames = [] {
    std::map<Holders, std::vector<std::string_view>> names{
        {Holders::mobs, {"none", "guildmaster", "postmaster", "receptionist"}},
        {Holders::objects, {"none", "bank", "board"}},
        {Holders::rooms, {"none", "pet_shop", "dump"}}};
    for (const auto& [name, behavior] : stock_behaviors()) names.at(Holders::mobs).emplace_back(name);
    return names;
  }();
  return kNames.at(holders);
}

Routines::Routines(const Fork& fork, Realm& realm, Remarks& remarks)
    : fork_(fork),
      realm_(realm),
      keeps_numbers_(realm.triggers.empty()),
      stand_ins_(read_triggers({"stand_ins.trg", std::string{data_file("stand_ins.trg")}}, remarks)),
      attached_(triggers_attached_in(realm)) {}

Owner* Routines::holder(Holders holders, Vnum vnum) const {
  if (holders == Holders::mobs) return owner_numbered(realm_.mobs, vnum);
  if (holders == Holders::objects) return owner_numbered(realm_.objects, vnum);
  return owner_numbered(realm_.rooms, vnum);
}

bool Routines::needs_flag(std::string_view name) {
  return stock_behaviors().contains(name) && name != "guild_guard";
}

std::vector<GuardPost> Routines::posts_of(const Assignment& assignment) const {
  std::vector<GuardPost> posts = assignment.posts.empty() ? fork_.posts : assignment.posts;
  std::erase_if(posts, [&](const GuardPost& post) {
    return post.room != kNothing && !realm_.rooms.contains(post.room);
  });
  return posts;
}

std::optional<std::string> Routines::obstacle(Holders holders, const Assignment& assignment) const {
  const std::vector<std::string_view>& names = routines_for(holders);
  if (std::ranges::find(names, assignment.routine) == names.end())
    return fmt::format("is no routine for {}", enum_name(holders));
  if (assignment.routine == "guild_guard" && posts_of(assignment).empty())
    return "has no post in this world: give it a class and a direction, and no room or one that exists";
  const auto behavior = stock_behaviors().find(assignment.routine);
  if (behavior == stock_behaviors().end()) return std::nullopt;
  for (const Vnum room : behavior->second.rooms) {
    if (!realm_.rooms.contains(room))
      return fmt::format("needs the stock room {}, which this world lacks", room);
  }
  return std::nullopt;
}

void Routines::give(Holders holders, Vnum vnum, const Assignment& assignment) {
  const std::string& name = assignment.routine;
  holder(holders, vnum)->special = enum_named<circle::Special>(name).value_or(circle::Special::none);
  if (holders != Holders::mobs) return;
  Mob& mob = realm_.mobs.at(vnum);
  if (name == "guildmaster") mob.is_trainer = true;
  if (name == "none" && fork_.by_owner.contains({holders, vnum})) mob.is_trainer = false;
  const auto behavior = stock_behaviors().find(name);
  if (behavior == stock_behaviors().end()) return;
  const std::string preface = name == "guild_guard" ? tests_of_posts(posts_of(assignment), fork_) : "";
  for (const Vnum stand_in : behavior->second.triggers)
    mob.triggers.push_back(added(stand_in, preface, vnum));
}

Vnum Routines::added(Vnum stand_in, const std::string& preface, Vnum mob) {
  const auto [entry, is_new] = numbers_.try_emplace({stand_in, preface}, keeps_numbers_ ? stand_in : mob);
  Vnum& number = entry->second;
  if (!is_new) return number;
  while (realm_.triggers.contains(number) || attached_.contains(number)) ++number;
  realm_.triggers.emplace(number, stand_ins_.at(stand_in)).first->second.script.insert(0, preface);
  return number;
}

}  // namespace riffle::world::circle_import
