#pragma once

#include "world/engine/state/world.hpp"

// What is told of each event. A new event does not compile until it is here.

namespace riffle::world {

/// What an event names. It is narrated before anything is freed, so this always finds it.
const Thing& subject_of(const World& world, ThingId id);
std::string name_at(const World& world, const Glimpse& glimpse);

// These need no words.
inline void narrate(World& /*world*/, const Settled& /*settled*/) {}
inline void narrate(World& /*world*/, const Met& /*met*/) {}
inline void narrate(World& /*world*/, const Deposited& /*deposited*/) {}
inline void narrate(World& /*world*/, const Strayed& /*strayed*/) {}
inline void narrate(World& /*world*/, const TalkedTo& /*talk*/) {}
inline void narrate(World& /*world*/, const Invoked& /*invoked*/) {}
inline void narrate(World& /*world*/, const Felled& /*felled*/) {}
inline void narrate(World& /*world*/, const ConditionPulsed& /*pulse*/) {}
inline void narrate(World& /*world*/, const TurnTaken& /*turn*/) {}
inline void narrate(World& /*world*/, const Earned& /*earned*/) {}
inline void narrate(World& /*world*/, const ZonesLoaded& /*loaded*/) {}
inline void narrate(World& /*world*/, const CharacterRenamed& /*renamed*/) {}
inline void narrate(World& /*world*/, const CharacterGone& /*gone*/) {}
void narrate(World& world, const TrialChanged& change);
void narrate(World& world, const Faded& faded);
inline void narrate(World& /*world*/, const WallMoved& /*moved*/) {}
inline void narrate(World& /*world*/, const GoalPursued& /*pursuit*/) {}
inline void narrate(World& /*world*/, const LevelChanged& /*change*/) {}
inline void narrate(World& /*world*/, const LevelReset& /*reset*/) {}
inline void narrate(World& /*world*/, const LevelStocked& /*stocked*/) {}
inline void narrate(World& /*world*/, const LevelClosing& /*closing*/) {}
inline void narrate(World& /*world*/, const ResetFinished& /*reset*/) {}

// of_places.cpp
void narrate(World& world, const Left& left);
void narrate(World& world, const Entered& entered);
void narrate(World& world, const Displaced& displaced);
void narrate(World& world, const InstanceAwaited& awaited);
void narrate(World& world, const WaitEnded& ended);
void narrate(World& world, const DoorHandled& handled);
void narrate(World& world, const DoorSwung& swung);
void narrate(World& world, const Found& found);
void narrate(World& world, const Searched& searched);
void narrate(World& world, const Spawned& spawned);
void narrate(World& world, const Removed& removed);
void narrate(World& world, const DealIsNear& warning);

// of_things.cpp
void narrate(World& world, const Taken& taken);
void narrate(World& world, const Dropped& dropped);
void narrate(World& world, const Put& put);
void narrate(World& world, const Given& given);
void narrate(World& world, const GiftReturned& returned);
void narrate(World& world, const ContainerHandled& handled);
void narrate(World& world, const Worn& worn);
void narrate(World& world, const TakenOff& taken_off);
void narrate(World& world, const Revealed& revealed);
void narrate(World& world, const CurseTookHold& curse);
void narrate(World& world, const CurseLifted& lifted);
void narrate(World& world, const Bought& bought);
void narrate(World& world, const Sold& sold);
void narrate(World& world, const GoldReceived& received);
void narrate(World& world, const GoldLost& lost);
void narrate(World& world, const ItemReceived& received);
void narrate(World& world, const Used& used);
void narrate(World& world, const UsedUp& used_up);
void narrate(World& world, const LightBurnedLow& burned);

// of_fights.cpp
void narrate(World& world, const Missed& missed);
void narrate(World& world, const Hit& hit);
void narrate(World& world, const AmmunitionRanOut& ran_out);
void narrate(World& world, const SpellCast& cast);
void narrate(World& world, const SpellLearned& learned);
void narrate(World& world, const Hurt& hurt);
void narrate(World& world, const Killed& killed);
void narrate(World& world, const Revived& revived);
void narrate(World& world, const CorpseCarriedHome& carried);
void narrate(World& world, const Beaten& beaten);
void narrate(World& world, const Seized& seized);
void narrate(World& world, const ExperienceReceived& received);
void narrate(World& world, const ExperienceGained& gained);
void narrate(World& world, const BoostEnded& ended);
void narrate(World& world, const Posed& posed);
void narrate(World& world, const RestBegan& began);
void narrate(World& world, const Rested& rested);

// of_company.cpp
void narrate(World& world, const Said& said);
void narrate(World& world, const Asked& asked);
void narrate(World& world, const Emoted& emoted);
void narrate(World& world, const Gestured& gestured);
void narrate(World& world, const FollowingBegan& began);
void narrate(World& world, const FollowingEnded& ended);

// of_traits.cpp
void narrate(World& world, const ConditionBegan& began);
void narrate(World& world, const ConditionEnded& ended);
void narrate(World& world, const ClassChosen& chosen);
void narrate(World& world, const Practiced& practiced);
void narrate(World& world, const SpellFailed& failed);

// of_quests.cpp
void narrate(World& world, const QuestStarted& started);
void narrate(World& world, const StepMet& met);
void narrate(World& world, const QuestAdvanced& advanced);
void narrate(World& world, const QuestFinished& finished);

// of_runs.cpp
void narrate(World& world, const RunBegan& began);
void narrate(World& world, const Descended& descended);
void narrate(World& world, const ShuffleIsNear& warning);
void narrate(World& world, const CardKept& kept);
void narrate(World& world, const DiedInRun& died);
void narrate(World& world, const RunEnded& ended);

// of_goals.cpp
/// On a line of their own.
std::string figures_of(const Summary& summary);
/// Those of the victim's group who did not see it.
void tell_group_of_death(World& world, const Killed& death);
void narrate(World& world, const SpoilsMissed& missed);
void narrate(World& world, const GoalTakenUp& taken_up);
void narrate(World& world, const GoalEnded& ended);
void narrate(World& world, const LifeEnded& ended);
void narrate(World& world, const LevelCleared& cleared);

}  // namespace riffle::world
