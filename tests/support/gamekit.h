#pragma once

#include "compiler/loadedgame.h"
#include "debugger/timeline.h"
#include "tests/support/testing.h"

/// Short spellings for small games.
namespace carom::testing {

std::string box(double width = 10, double height = 10);
std::string disc(double radius);
std::string stroke(Vec2 from, Vec2 to, double thickness = 2);
std::string grid(int columns, int rows, const std::string& shape, double padding = 0);

/// `commands` may hold bare words, as in "bounce <inc variable='a.n'/> die".
std::string rule(const std::string& commands, const std::string& attributes = {});
inline std::string edgeRule(const std::string& edge, const std::string& commands)
{
    return rule(commands, "edge='" + edge + "'");
}
/// Adds 1 to the variable `n`, which every Thing has.
inline std::string count(const std::string& owner = "a")
{
    return "<inc variable='" + owner + ".n'/>";
}
std::string action(const std::string& name, const std::string& commands);
std::string key(const std::string& button, const std::string& commands);
inline std::string drive(const std::string& button, const std::string& object, const std::string& name)
{
    return key(button, "<trigger object='" + object + "' action='" + name + "'/>");
}

struct Thing {
    std::string name;
    std::string shape = box();
    Vec2 at;
    Vec2 velocity;
    std::string rules;
    std::string kind; // its class
    Vec2 pull;
    std::string actions;
    bool enabled = true;
    bool lockstep = false;
    bool pixel = false;
    bool shown = true;

    std::string xml() const;
};

struct Game {
    std::vector<Thing> things;
    bool exact = false;
    std::string inputs;
    std::string conditions;
    std::string moreStates;
    Vec2 window{400, 300};

    std::string xml() const;
};

/// tests/data/handmade.xml: comments, expressions, a grid, a group and every kind of reference.
inline std::string handmade()
{
    return projectFile("tests/data/handmade.xml");
}
/// Every field of every object, state and rule, as text, to compare programs by.
std::string dump(const Program& program);
/// Inside a property: a small change anywhere, which may break the game or the XML.
Edit anyEdit(const Tree& tree);

/// Throws if the game has errors.
std::shared_ptr<const Program> compiled(const std::string& xml, std::uint64_t seed = 1);
/// Key changes may be parted by semicolons.
Script script(std::string keys);

/// A game being played, with the last frame's hits at hand.
class Play {
public:
    explicit Play(const std::string& xml, const std::string& keys = {});
    explicit Play(const Game& game, const std::string& keys = {}) : Play(game.xml(), keys) {}

    Play& frames(int count);
    const Program& program() const { return *m_program; }
    const World& world() const { return m_simulation.world(); }
    const Body& operator[](std::string_view name) const { return world().bodies.at(m_program->objectNamed(name)); }
    double variable(std::string_view owner, std::string_view name = "n") const;
    std::string state() const { return std::string(m_program->names[m_program->states[world().state()].name]); }
    const FrameLog& log() const { return m_log; }
    /// Such as "0.25 a b left" or, for an edge, "0 a top".
    QStringList hits() const;

private:
    std::shared_ptr<const Program> m_program;
    Script m_script;
    Simulation m_simulation;
    FrameLog m_log;
};

/// Inside a property: a crowded game that uses every kind of rule, with keys a, b, c, d and p bound.
Game anyGame(bool exact);
Script anyKeys(int frames);

} // namespace carom::testing
