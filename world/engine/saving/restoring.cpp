#include "world/engine/saving/restoring.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/corpses.hpp"
#include "world/engine/rules/instances.hpp"
#include "world/engine/rules/lost_property.hpp"
#include "world/engine/rules/resets.hpp"
#include "world/engine/rules/stocking.hpp"
#include "world/engine/rules/timers.hpp"
#include "world/engine/saving/adopting_defs.hpp"
#include "world/engine/saving/packing.hpp"
#include "world/engine/saving/place_fields.hpp"
#include "world/engine/saving/row_checks.hpp"
#include "world/engine/saving/vault_rows.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/engine/state/maps.hpp"
#include "world/engine/state/places.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/vaults.hpp"

namespace riffle::world {

/// The one class that may set saved state without the ledger's knowing.
class Restoration {
 public:
  explicit Restoration(World& world) : world_(world), records_(world) {}

  void read_all(std::shared_ptr<const WorldDefs> defs, const Rows& saved, const ThingReader& more_things,
                const Rows& guests) {
    check_characters(saved);
    const WorldRow row = saved.world.value_or(WorldRow{.seed = world_.settings.seed});
    world_.seed = row.seed;
    world_.now = row.tick;
    world_.last_thing = row.last_thing;
    world_.last_instance = row.last_instance;

    restore_tables(saved);
    world_.once_register.has_unregistered_marks = saved.once_effects.empty() && !saved.characters.empty();
    adopt_defs(world_, std::move(defs));
    world_.once_register.has_unregistered_marks = false;
    worn_elsewhere_ = update_catalog(world_);
    for (const LevelRow& level : saved.levels) {
      if (world_.defs->zone(level.key.zone)) {
        restore_level(level);
      } else {
        keep_asleep(level);
      }
    }
    for (std::size_t index = 0; index < saved.characters.size(); ++index)
      restore_character(saved.characters[index], saved.positions[index], /*is_guest=*/false);
    for (std::size_t index = 0; index < guests.characters.size(); ++index)
      restore_character(guests.characters[index], guests.positions.at(index), /*is_guest=*/true);
    for (const MapRow& map : saved.maps) restore_map(map);
    for (const MapRow& map : guests.maps) restore_map(map);
    InventoryPacker packer{world_, worn_elsewhere_};
    for (const ThingRow& thing : saved.things) take(thing, packer);
    if (more_things) more_things([&](const ThingRow& thing) { take(thing, packer); });
    for (const ThingRow& thing : guests.things) packer.take_loose(thing);
    restore_things(packer.finish());
    world_.ledger.forget_changes({}, world_.things);
  }

  void fit_to_zones() {
    open_missing_levels(world_);
    mend();
  }

  /// Those that the definitions have no place for are discarded.
  template <class Test>
  void unpack_sleepers(const Test& is_chosen) {
    std::vector<ThingRow> things;
    for (auto at = world_.sleeping.begin(); at != world_.sleeping.end();) {
      if (!is_chosen(at->first)) {
        ++at;
        continue;
      }
      SleepingLevel sleeper = std::move(world_.sleeping.extract(at++).mapped());
      restore_level(sleeper.level);
      std::ranges::move(sleeper.things, std::back_inserter(things));
    }
    std::ranges::sort(things, {}, &ThingRow::id);
    restore_things(things);
    fit_to_zones();
  }

 private:
  /// What is nested deeper is left to `ThingRows`, which refuses an absurd depth.
  static constexpr int kUsualDepth = 4;

  /// A thing that has been made, and is yet to be put where its row has it.
  struct Unplaced {
    ThingSerial serial;
    Thing* thing = nullptr;
    const LevelKey* level = nullptr;  ///< Null for what a character carries.
    std::variant<Place, CharacterId, ThingSerial> holder;
    int depth = 0;  ///< How many things hold it. It is counted only for one that is made as it is read.
  };

  void restore_tables(const Rows& saved) {
    for (const RecordRow& row : saved.records) world_.books.restore({}, row.key, read_record(row));
    for (const ScriptStateRow& row : saved.script_states)
      world_.shared_script_states.restore({}, row.zone, read_record(row));
    for (const EscrowRow& row : saved.escrows) world_.escrows.restore({}, row.number, read_record(row));
    for (const StoreRow& row : saved.stores) {
      auto [address, entry] = read_record(row);
      world_.stores.restore({}, address, std::move(entry));
    }
    restore_places({}, world_, saved.places);
    for (const OnceRow& row : saved.once_effects) {
      std::vector<OnceEntry> entries = read_record(row);
      world_.once_register.index(row.zone, entries);
      world_.once_register.entries.restore({}, row.zone, std::move(entries));
    }
    for (const DefinitionRow& row : saved.definitions) {
      const auto def = std::make_shared<const ItemDef>(read_record(row));
      note_offered_verbs(world_, def->effects);
      world_.catalog[row.key] = {def};
      world_.definition_copies.restore({}, row.key, row.details);
    }
  }

  void keep_asleep(const LevelRow& row) {
    LevelRow& kept = world_.sleeping[row.key].level = row;
    LevelRecord record = read_record(row);
    if (record.asleep_since) return;
    record.asleep_since = world_.now;
    kept.details = details_of(record);
    world_.ledger.note_level(row.key);
  }

  void restore_level(const LevelRow& row) {
    LevelRecord record = read_record(row);
    if (!is_possible_level(world_, row.key) ||
        !is_of_same_kind(record.state, *world_.defs->zone(row.key.zone)))
      return world_.ledger.note_removed(row.key);
    Level& level = add_level(world_, row.key, lay_out(world_.defs->zone(row.key.zone), row.seed));
    LevelState& state = level.state.restore({}) = std::move(record.state);
    level.layout = with_made_rooms(level, altered(level.dealt, state.walls));
    level.things.fit(*level.layout);
    for (const LevelRecord::Door& door : record.doors) {
      if (const auto spot = level.layout->find(door.spot)) state.doors[{*spot, door.exit}] = door.state;
    }
    if (row.key.instance != InstanceId{}) {
      Instance& instance = world_.instances[row.key.instance];
      instance.adventure = level.zone->adventure();
      instance.size = size_of_instance(world_, instance.adventure);
      instance.origin = std::max(instance.origin, state.origin);
      review_instance(world_, row.key.instance);
      has_instances_ = true;
    }
    if (record.asleep_since) {
      // Its timers stood still while it slept.
      const Ticks slept = slept_[row.key] = world_.now - *record.asleep_since;
      for (std::optional<Tick>* timer : {&state.next_reset, &state.closes_at}) {
        if (*timer) *timer = **timer + slept;
      }
    }
    const bool is_edited = record.fingerprint != level.zone->fingerprint;
    if (is_edited) edited_.push_back(&level);
    if (state.is_half_stocked) half_stocked_.push_back(&level);
    if (is_edited || record.asleep_since || record.is_closed != level.is_closed)
      world_.ledger.note_level(row.key);
    // If its zone has been opened meanwhile, it opens as at a reload, once all that was in it is back.
    level.is_closed |= record.is_closed;
    if (record.shape != level.layout->shape_hash()) forget_all_maps(world_, level);
    book_reset(world_, level);
  }

  void restore_character(const CharacterRow& row, const PositionRow& position, bool is_guest) {
    const std::size_t names = world_.names.size();
    Thing& player = make_player(world_, row.id, row.name, is_guest);
    if (world_.names.size() == names)
      throw UnreadableRow("characters", fmt::format("{} ({})", row.id.value, row.name),
                          "another has that name");
    SavedCharacter saved = read_record(row);
    Character& character = *player.character;
    character.record.restore({}) = std::move(saved.record);
    if (const GroupId group = character.record->group; group != GroupId{}) {
      world_.groups[group].insert(row.id);
      world_.last_group = std::max(world_.last_group, group);
    }
    if (is_guest) character.visit = std::make_unique<Visit>();
    if (is_guest) character.visit->connection.is_up = false;
    character.preferences.restore({}) = std::move(saved.preferences);
    character.journey.restore({}) = {position.turns, position.place};
    player.state.restore({}).amount = row.gold;
    Body& body = player.creature->body.restore({});
    PassingState passing = read_record(position);
    body.boosts = std::move(passing.boosts);
    body.conditions = std::move(passing.conditions);
    body.cooldowns = std::move(passing.cooldowns);
    body.shifts = std::move(passing.shifts);
    body.posture = passing.posture;
    // The settings may allow less than they did. What is worn may allow more, but is not back yet.
    const bool may_be_raised = world_.defs->rules.has_bonuses || !world_.defs->scripts.empty();
    body.health = std::min(position.health, may_be_raised ? bounded(position.health) : max_health(player));
    keep_alive(player);
    body.mana = may_be_raised ? bounded(position.mana) : std::min(position.mana, max_mana(player));
    if (body.health != position.health || body.mana != position.mana) moved_.push_back(&player);
  }

  /// The rules that let it live with no health may be gone.
  static void keep_alive(Thing& creature) {
    if (creature.is_dying()) creature.creature->body.restore({}).health = 1;
  }

  void restore_map(const MapRow& row) {
    std::vector<MapMemory>& maps = world_.player(row.character)->character->maps.restore({});
    if (maps.empty() || maps.back().level != row.level) {
      maps.emplace_back().level = row.level;
      maps.back().deal = row.deal;
    }
    maps.back().chunks[row.chunk] = row.bits;
  }

  /// Most things lie in a level, or in something there that is older than they are. Those are made as their
  /// rows are read. The other rows are kept until all have been.
  void take(const ThingRow& row, InventoryPacker& packer) {
    ThingRecord record = records_.read(row);
    const auto* container = std::get_if<ThingSerial>(&row.holder);
    const Unplaced* holder = container != nullptr ? find_unplaced(*container) : nullptr;
    const LevelKey* level = holder != nullptr ? holder->level : awake_level_of(row);
    const int depth = holder != nullptr ? holder->depth + 1 : 0;
    const bool is_in_order = unplaced_.empty() || unplaced_.back().serial < row.id;
    const bool is_usual = row.kind != ThingKind::vault && !record.state.claim && depth <= kUsualDepth;
    if (level == nullptr || !is_in_order || !is_usual) return packer.take(row, record);
    unplaced_.push_back(make_unplaced(row, std::move(record), level));
    unplaced_.back().depth = depth;
  }

  /// Null unless it lies in a place of a level that is awake.
  const LevelKey* awake_level_of(const ThingRow& row) {
    const auto* place = std::get_if<SavedPlace>(&row.holder);
    const Level* level = place != nullptr ? find_level(place->level) : nullptr;
    return level != nullptr ? &level->key : nullptr;
  }

  /// Rows mostly come a level at a time.
  Level* find_level(const LevelKey& key) {
    if (last_level_ == nullptr || last_level_->key != key) last_level_ = world_.level(key);
    return last_level_;
  }

  [[nodiscard]] const Unplaced* find_unplaced(ThingSerial serial) const {
    const auto found = std::ranges::lower_bound(unplaced_, serial, {}, &Unplaced::serial);
    return found != unplaced_.end() && found->serial == serial ? &*found : nullptr;
  }

  [[nodiscard]] const LevelKey* level_of_unplaced(ThingSerial serial) const {
    const Unplaced* unplaced = find_unplaced(serial);
    return unplaced != nullptr ? unplaced->level : nullptr;
  }

  /// Makes the things of `rows`, and then puts all that have been made in their places, oldest first.
  void restore_things(std::span<const ThingRow> rows) {
    const std::vector<Unplaced> last = make_things(rows);
    const auto middle = unplaced_.insert(unplaced_.end(), last.begin(), last.end());
    std::ranges::inplace_merge(unplaced_, middle, {}, &Unplaced::serial);
    const Overloaded destination_of{
        [](Place place) -> Destination { return place; },
        [this](CharacterId id) -> Destination { return world_.player(id); },
        [this](ThingSerial serial) -> Destination { return find_unplaced(serial)->thing; }};
    for (const Unplaced& unplaced : unplaced_) {
      if (!is_vault(*unplaced.thing)) put_back(*unplaced.thing, std::visit(destination_of, unplaced.holder));
    }
    unplaced_ = std::vector<Unplaced>{};
  }

  /// Those of a sleeping level stay rows.
  std::vector<Unplaced> make_things(std::span<const ThingRow> rows) {
    const ThingRows table{rows, [this](ThingSerial serial) { return level_of_unplaced(serial); }};
    std::vector<Unplaced> made;
    for (const ThingRow& row : rows) {
      ThingRecord record = records_.read(row);
      if (table.is_in_vault(row)) check_vaulted(world_, row, record);
      const LevelKey* level = table.level_of(row);
      if (level == nullptr && !record.state.claim)
        throw UnreadableRow("things", row_name(row), "it is carried, and has no owner");
      const auto sleeper = level != nullptr ? world_.sleeping.find(*level) : world_.sleeping.end();
      if (sleeper == world_.sleeping.end()) {
        made.push_back(make_unplaced(row, std::move(record), level));
      } else if (!record.state.claim.guest) {
        sleeper->second.things.push_back(row);
      }
    }
    return made;
  }

  Unplaced make_unplaced(const ThingRow& row, ThingRecord record, const LevelKey* level) {
    Thing& thing = make_thing(row, std::move(record), level);
    world_.kinds.add(thing);
    if (level != nullptr && slept_.contains(*level)) woken_.emplace_back(&thing, slept_.at(*level));
    Unplaced unplaced{row.id, &thing, level};
    std::visit(Overloaded{[&](const SavedPlace& saved) { unplaced.holder = place_for(thing, saved); },
                          [&](auto carrier) { unplaced.holder = carrier; }},
               row.holder);
    return unplaced;
  }

  /// `level` is null for what a character carries.
  Thing& make_thing(const ThingRow& row, ThingRecord record, const LevelKey* level) {
    Thing& thing = world_.things.create(row.kind);
    thing.serial = row.id;
    thing.state.restore({}) = std::move(record.state);
    thing.burned.restore({}) = record.burned;
    if (thing.claim().guest) visit_of(*world_.player(thing.claim().by)).claimed.push_back(thing.id);
    if (is_vault(thing))
      thing.state.restore({}).label = index_restored_vault(world_, thing, row, record.opener);
    if (row.kind == ThingKind::item) define_item(thing, row.definition, level);
    if (row.kind == ThingKind::corpse && thing.claim()) corpses_.push_back(&thing);
    if (row.kind != ThingKind::monster) return thing;

    thing.creature = std::make_unique<Creature>();
    thing.creature->timing.aged_at = world_.now;
    thing.creature->defs = &world_.defs;
    record.body->leader = id_of(world_.player(record.leader));
    if (record.body->leader != ThingId{}) world_.followers.note(thing.id, record.body->leader);
    thing.creature->body.restore({}) = *std::move(record.body);
    keep_alive(thing);
    thing.monster = world_.defs->monster(row.definition);
    if (!thing.monster) {
      thing.monster = std::make_shared<const MonsterDef>();
      undefined_.push_back(&thing);
    }
    return thing;
  }

  void define_item(Thing& item, const std::string& key, const LevelKey* level) {
    if (level == nullptr) level = &world_.player(item.claim().by)->character->journey->away_at.level;
    ItemKind& kind = kind_for(world_, key, *item.state, level->zone);
    item.item = CurrentItemDef{kind};
    if (kind.is_orphan && (!item.claim() || item.claim().guest)) undefined_.push_back(&item);
  }

  Place place_for(Thing& thing, const SavedPlace& saved) {
    Level* level = is_vault(thing) ? nullptr : find_level(saved.level);
    if (level == nullptr || level->is_closing) return {};
    const Place found = place_of_row(*level, saved.spot);
    if (!found) return {};
    const Spot spot = nearest_open(*level->layout, found.spot);
    if (level->layout->name_of(spot) != saved.spot) moved_.push_back(&thing);
    return {level, spot};
  }

  void put_back(Thing& thing, const Destination& holder) {
    if (holder == Destination{Place{}}) return placeless_.push_back(&thing);
    const bool was_worn = thing.is_worn();
    const std::optional<Slot> worn_on = thing.state->worn_on;
    const Boxed<Tick> expires = thing.state->expires;
    relocate_through_barriers(world_, thing, holder);
    if (expires && thing.place()) expire_after(world_, thing, *expires - world_.now);
    if (!was_worn) return;
    const bool can_be_worn = (worn_on || thing.item->wear) && thing.holder() != nullptr &&
                             thing.holder()->creature && !worn_elsewhere_.contains(&thing.item.kind());
    thing.state.restore({}).worn = can_be_worn;
    thing.state.restore({}).worn_on = can_be_worn ? worn_on : std::nullopt;
    if (!can_be_worn) moved_.push_back(&thing);
  }

  /// Whatever is not as its row says is saved anew.
  void mend() {
    for (Thing* thing : moved_) world_.ledger.note_position(*thing);
    for (const auto& [thing, slept] : woken_) {
      if (thing->state->expires) expire_after(world_, *thing, *thing->state->expires + slept - world_.now);
    }
    for (Thing* thing : placeless_) {
      const bool is_owned = thing->claim() && !thing->state->of_run;
      return_to_owners(world_, *thing);
      if (!is_owned) destroy(world_, *thing);
    }
    for (Thing* thing : undefined_) {
      if (!thing->gone && !is_in_vault(*thing)) dissolve(world_, *thing);
    }
    close_empty_vaults(world_);
    for (Level* level : edited_) restock_edited(world_, *level);
    for (Level* level : half_stocked_) top_up(world_, *level);
    for (Thing* corpse : corpses_) {
      if (!corpse->gone && corpse->place()) settle_corpse(world_, *corpse);
    }
    if (!has_instances_) return;
    gather_members();
    world_.instance_counts = count_instances(world_);
  }

  void gather_members() {
    for (const auto& [name, player] : world_.names) {
      for (const InstanceId id : instances_held_by(*player)) {
        if (const auto instance = world_.instances.find(id); instance != world_.instances.end())
          instance->second.members.insert(player->character->id);
      }
    }
  }

  World& world_;
  ThingRecordReader records_;
  std::vector<Unplaced> unplaced_;  ///< In the order of their serials.
  Level* last_level_ = nullptr;
  std::set<const ItemKind*> worn_elsewhere_;
  std::map<LevelKey, Ticks> slept_;
  bool has_instances_ = false;
  std::vector<Level*> edited_;
  std::vector<Level*> half_stocked_;
  std::vector<Thing*> corpses_;
  std::vector<std::pair<Thing*, Ticks>> woken_;
  std::vector<Thing*> moved_;
  std::vector<Thing*> undefined_;
  std::vector<Thing*> placeless_;
};

void restore(World& world, std::shared_ptr<const WorldDefs> defs, const Rows& saved,
             const ThingReader& more_things, const Rows& guests) {
  Restoration restoration{world};
  restoration.read_all(std::move(defs), saved, more_things, guests);
  restoration.fit_to_zones();
}

void restore_as_saved(World& world, std::shared_ptr<const WorldDefs> defs, const Rows& saved) {
  Restoration{world}.read_all(std::move(defs), saved, {}, {});
}

void wake_levels(World& world) {
  Restoration{world}.unpack_sleepers(
      [&](const LevelKey& key) { return world.defs->zone(key.zone) != nullptr; });
}

void discard_sleeping_levels(World& world, std::string_view zone) {
  Restoration{world}.unpack_sleepers([&](const LevelKey& key) { return key.zone == zone; });
}

}  // namespace riffle::world
