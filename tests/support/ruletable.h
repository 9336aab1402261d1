#pragma once

#include "tests/support/gamekit.h"

/// Tables in which each row is a small game and what must be true once it has been played.
namespace carom::testing {

void addRuleColumns();

/// `facts` are parted by semicolons, and their numbers are rounded to three decimals:
///
///     a at 10 20; a velocity -5 0; a is dead; a is alive; a n 3; state over; hits 0.5 a b left, 1 a c top; hits none
///
/// `n` is the variable that every Thing has. The hits are those of the last frame.
void addRule(const char* name, const std::string& xml, const std::string& keys, int frames, const QString& facts);
inline void addRule(const char* name, const Game& game, const std::string& keys, int frames, const QString& facts)
{
    addRule(name, game.xml(), keys, frames, facts);
}
inline void addRule(const char* name, const std::vector<Thing>& things, int frames, const QString& facts)
{
    addRule(name, Game{things}, {}, frames, facts);
}

/// Plays the current row.
void checkRule();

} // namespace carom::testing
