#include "world/rulesets/circle/mechanics/searching.hpp"

#include "world/rulesets/circle/dg/text.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"

namespace riffle::world::circle {
namespace {

using KindKeys = std::vector<std::string_view>;

/// What searches have worked out. It holds until the definitions change.
struct SearchNotes {
  std::weak_ptr<const WorldDefs> defs;
  std::vector<const ItemDef*> orphans;  ///< The old definitions that players' items keep.
  std::set<ThingId> transformed;        ///< Some may have gone.
  std::map<std::pair<ThingKind, std::string>, KindKeys> keys_by_word;
};

SearchNotes& search_notes(World& world) {
  auto& notes = world.extensions.fill<SearchNotes>();
  if (notes.defs.lock() == world.defs) return notes;
  notes = {.defs = world.defs};
  for (const Catalog* catalog : {&world.catalog, &world.drafts}) {
    for (const auto& [key, kind] : *catalog) {
      if (kind.is_orphan && table_of(*kind.def) != nullptr) notes.orphans.push_back(kind.def.get());
    }
  }
  for (const Thing* thing : world.things.all()) {
    if (thing->monster && shift_of(*thing, kVnumShift) != 0) notes.transformed.insert(thing->id);
  }
  return notes;
}

/// Two zones may use one number.
template <class Def>
KindKeys keys_numbered(const Index::ByNumber<Def>& defs, Vnum vnum) {
  KindKeys keys;
  count_work(cost::kName);
  for (const auto& [number, def] :
       std::ranges::equal_range(defs, vnum, {}, &std::pair<Vnum, const Def*>::first))
    keys.emplace_back((*def)->key);
  return keys;
}

template <class Def>
KindKeys keys_aliased(const Index::ByNumber<Def>& defs, std::string_view word) {
  KindKeys keys;
  for (const auto& [number, def] : defs) {
    if (dg::is_called(word, table_of(**def)->aliases)) keys.emplace_back((*def)->key);
  }
  return keys;
}

/// Triggers ask for the same few names again and again, so the answers are kept.
KindKeys keys_aliased(World& world, ThingKind kind, std::string_view word) {
  constexpr std::size_t kMostWordsKept = 200;
  constexpr std::size_t kLongestWordKept = 40;
  constexpr std::size_t kMostKeysKept = 50;
  SearchNotes& notes = search_notes(world);
  std::pair question{kind, std::string{word}};
  count_work(cost::kName);
  if (const auto known = notes.keys_by_word.find(question); known != notes.keys_by_word.end())
    return known->second;

  const Index& index = index_of(world);
  KindKeys keys =
      kind == ThingKind::monster ? keys_aliased(index.monsters(), word) : keys_aliased(index.items(), word);
  for (const ItemDef* orphan : notes.orphans) {
    if (dg::is_called(word, table_of(*orphan)->aliases)) keys.emplace_back(orphan->key);
  }
  if (notes.keys_by_word.size() == kMostWordsKept) notes.keys_by_word.clear();
  if (word.size() <= kLongestWordKept && keys.size() <= kMostKeysKept)
    notes.keys_by_word.emplace(std::move(question), keys);
  return keys;
}

std::vector<Thing*> things_of_kinds(const World& world, const KindKeys& keys) {
  std::vector<Thing*> things;
  for (const std::string_view key : keys)
    std::ranges::copy(world.kinds.all_of(key, world.things), std::back_inserter(things));
  return things;
}

std::vector<Thing*> once_each_by_slot(std::vector<Thing*> things) {
  count_work(cost::kLookup, things.size());
  std::ranges::sort(things, {}, &Thing::id);
  things.erase(std::unique(things.begin(), things.end()), things.end());
  return things;
}

bool has_alias(const Thing& thing, std::string_view word) {
  const auto is_among = [&](const auto* facts) {
    return facts != nullptr && dg::is_called(word, facts->aliases);
  };
  return thing.item ? is_among(table_of(*thing.item)) : is_among(table_of(*thing.monster));
}

}  // namespace

std::vector<Thing*> all_numbered(World& world, ThingKind kind, Vnum vnum) {
  SearchNotes& notes = search_notes(world);
  const Index& index = index_of(world);
  KindKeys keys =
      kind == ThingKind::monster ? keys_numbered(index.monsters(), vnum) : keys_numbered(index.items(), vnum);
  count_work(cost::kGlance, notes.orphans.size() + notes.transformed.size());
  for (const ItemDef* orphan : notes.orphans) {
    if (table_of(*orphan)->vnum == vnum) keys.emplace_back(orphan->key);
  }
  std::vector<Thing*> things = things_of_kinds(world, keys);
  for (const ThingId id : notes.transformed) {
    if (Thing* monster = world.things.find(id)) things.push_back(monster);
  }
  const auto is_meant = [&](const Thing& thing) { return thing.kind == kind && vnum_of(thing) == vnum; };
  return once_each_by_slot(only(std::move(things), is_meant));
}

std::vector<Thing*> all_aliased(World& world, ThingKind kind, std::string_view word) {
  const auto is_meant = [&](const Thing& thing) { return thing.kind == kind && has_alias(thing, word); };
  return once_each_by_slot(only(things_of_kinds(world, keys_aliased(world, kind, word)), is_meant));
}

void note_transformed(World& world, const Thing& monster) {
  std::set<ThingId>& transformed = search_notes(world).transformed;
  count_work(cost::kGlance, transformed.size());
  std::erase_if(transformed, [&](ThingId id) { return world.things.find(id) == nullptr; });
  transformed.insert(monster.id);
}

}  // namespace riffle::world::circle
