#pragma once

#include <variant>

#include "world/engine/state/events_of_company.hpp"
#include "world/engine/state/events_of_fights.hpp"
#include "world/engine/state/events_of_goals.hpp"
#include "world/engine/state/events_of_places.hpp"
#include "world/engine/state/events_of_things.hpp"

// The facts that rules emit. They hold handles and no sentences. By the time a listener gets one, earlier
// listeners may have moved or destroyed what it names. One that `is_told` gets no sentence from the narrator,
// because the ruleset tells of it in its own words.

namespace riffle::world {

using Event = std::variant<
    Left, Entered, Settled, Met, Displaced, InstanceAwaited, WaitEnded, FollowingBegan, FollowingEnded,
    DoorHandled, DoorSwung, ContainerHandled, Taken, Deposited, Dropped, Put, Given, Worn, TakenOff, Revealed,
    CurseTookHold, CurseLifted, Bought, Sold, GoldReceived, GoldLost, ItemReceived, Used, UsedUp,
    LightBurnedLow, Found, Searched, Spawned, Removed, Missed, Hit, AmmunitionRanOut, SpellCast, SpellLearned,
    Hurt, Killed, Revived, CorpseCarriedHome, Beaten, Seized, ExperienceReceived, ExperienceGained,
    BoostEnded, RestBegan, Rested, Said, Emoted, Gestured, TalkedTo, Invoked, GoalTakenUp, GoalEnded,
    LifeEnded, LevelCleared, GoalPursued, DealIsNear, LevelChanged, LevelReset, LevelStocked, LevelClosing,
    ResetFinished, GiftReturned, SpellFailed, Felled, ConditionBegan, ConditionPulsed, ConditionEnded,
    ClassChosen, Practiced, TurnTaken, Asked, QuestStarted, StepMet, QuestAdvanced, QuestFinished, Earned,
    ZonesLoaded, TrialChanged, Faded, WallMoved, SpoilsMissed, RunBegan, Descended, ShuffleIsNear, CardKept,
    DiedInRun, RunEnded, Posed, Strayed, CharacterRenamed, CharacterGone>;

}  // namespace riffle::world
