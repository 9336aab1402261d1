#pragma once

#include "document/document.h"
#include "simulation/program.h"

/// Making rules, commands, keys, conditions and states that work as they stand.
/// Call those that take a Document inside Document::Steps. They may throw Refusal.
namespace carom::editing {

/// What a rule is about.
struct RuleSubject {
    std::string attribute; // edge, class or object; empty for anything
    std::string value;
};

/// By class if the object has one.
[[nodiscard]] RuleSubject targetFor(const Program& program, ObjectId other);
[[nodiscard]] Edit retarget(Element rule, const RuleSubject& target);
/// Adds a rule with a likely first command, and turns on the collisions of an owner that had them off.
[[nodiscard]] Edit addRule(Element declaration, const RuleSubject& target);

/// Why that command could do nothing if it were added to the list; empty if it can be.
[[nodiscard]] std::string obstacleTo(const Program& program, Element list, Word command);
/// Adds it with likely values, making the variable or the state that it needs if the game has none.
void addCommand(Document& document, const Program& program, Element list, Word command);

[[nodiscard]] Edit addInput(const Program& program, Element state, const std::string& key);
void addCondition(Document& document, const Program& program, Element state);
/// Changes a condition's test, giving it a variable or taking that away.
[[nodiscard]] Edit setTest(const Program& program, Element condition, Word test);
/// Returns its name.
std::string addState(Document& document, const std::string& wanted = "state2");
/// Keys that only restarted the game or went back would now lead nowhere, so they go to the state that was first.
void makeFirst(Document& document, Element state);
/// Makes a free key in one state lead to another.
[[nodiscard]] Edit linkStates(Element from, Element to);

/// Makes the state show, or stop showing, objects, groups and members.
void setShown(Document& document, Element state, const std::vector<Element>& pieces, bool shown);
[[nodiscard]] Edit setExactPhysics(Element game, bool exact);

} // namespace carom::editing
