#include "tests/support/ruletable.h"

using namespace carom;
using namespace carom::testing;

namespace {

/// `a` stands at (100, 100), with a key for each of its actions. `shot` waits to be fired.
Game steered(Thing a = {}, const std::vector<Thing>& others = {})
{
    a.name = "a";
    a.at = {100, 100};
    a.actions
        = action("left", "<move direction='left'>3</move>") + action("right", "<move direction='right'>5</move>")
        + action("creep", "<move direction='right'>1</move>")
        + action("lift", "<accelerate direction='up'>1</accelerate>")
        + action(
              "burn",
              "<accelerate direction='right' burn='n'>2</accelerate><accelerate direction='up' burn='n'>1</accelerate>")
        + action("hop", "<hop direction='right'>20</hop>") + action("drop", "<hop direction='down'>30</hop>")
        + action("gun", "<fire object='shot'/>");
    const Thing shot{.name = "shot",
                     .velocity = {0, -60},
                     .rules = edgeRule("top", "stop die"),
                     .kind = "projectile",
                     .enabled = false};
    Game game{.things = {a, shot},
              .inputs = drive("a", "a", "left") + drive("left", "a", "left") + drive("d", "a", "right")
                  + drive("z", "a", "creep") + drive("w", "a", "lift") + drive("b", "a", "burn")
                  + drive("h", "a", "hop") + drive("j", "a", "drop") + drive("f", "a", "gun")
                  + key("p", "<push state='paused'/>") + key("n", "<push state='playing'/>")
                  + key("r", "<reset object='a'/>") + key("x", "reset"),
              .moreStates = "<state name='paused'><shows><show object='a'/></shows><inputs>" + key("o", "pop")
                  + key("x", "reset") + "</inputs></state>"};
    game.things.insert(game.things.end(), others.begin(), others.end());
    return game;
}

std::string steeredWith(std::string_view from, std::string_view to)
{
    return replaced(steered().xml(), from, to);
}

std::string fuelled(int fuel)
{
    return steeredWith("'n'>0", fmt::format("'n'>{}", fuel));
}

class ClassicKeysTest : public QObject {
    Q_OBJECT

private slots:
    void presses_data()
    {
        addRuleColumns();
        addRule("a press sets the velocity", steered(), "1 down d", 3, "a at 115 100");
        addRule("a release takes it away", steered(), "1 down d; 3 up d", 5, "a at 110 100");
        addRule("events of one frame keep their order", steered(), "1 down d; 1 up d; 1 down a", 1, "a velocity -3 0");
        addRule("a key that is down is not pressed again", steered(), "1 down h; 2 down h", 2, "a at 120 100");
        addRule("opposite keys subtract", steered(), "1 down a; 1 down d", 1, "a velocity 2 0");
        addRule("releasing one leaves its opposite", steered(), "1 down a; 1 down d; 2 up d", 2, "a velocity -3 0");
        addRule("a press overwrites both axes", steered({.velocity = {0, 2}}), "1 down a", 1, "a velocity -3 0");
        addRule("a release overwrites both axes", steered({.pull = {0, 1}}), "1 down a; 4 up a", 4, "a velocity 0 1");
        addRule("two keys for one direction share a slot", steered(), "1 down a; 1 down left; 2 up a", 2,
                "a velocity 0 0");
        addRule("a list runs to its end after a push",
                steeredWith("<push state='paused'/>", "<push state='paused'/><trigger object='a' action='hop'/>"),
                "1 down p", 1, "state paused; a at 120 100");
        addRule("a trigger reaches what is not shown", steered({.shown = false}), "1 down d", 2,
                "a velocity 5 0; a at 100 100");
        addRule("a trigger reaches the dead", steered({.kind = "projectile"}), "1 down d", 2,
                "a is dead; a velocity 5 0");
        addRule("an undefined action is empty",
                steeredWith("action='right'/>", "action='none'/><trigger object='a' action='hop'/>"), "1 down d", 1,
                "a at 120 100; a velocity 0 0");
        addRule("inc does nothing in an input", steeredWith("<push state='paused'/>", count()), "1 down p", 1, "a n 0");
        addRule("a later hop replaces the pending one", steered(), "1 down h; 1 down j", 1, "a at 100 130");
        addRule("a release does not hop", steered(), "1 down h; 2 up h", 2, "a at 120 100");
    }
    void presses() { checkRule(); }

    void shots_data()
    {
        addRuleColumns();
        addRule("a shot's corner starts at the middle of the shooter's top", steered(), "1 down f", 1,
                "shot is alive; shot at 105 40");
        addRule("a shot regains its starting velocity", steered(), "1 down f; 2 up f; 4 down f", 4,
                "shot velocity 0 -60; shot at 105 40");
        addRule("a release does not fire", steered(), "1 down f; 4 up f", 4, "shot is dead");
        addRule("an enabled projectile never fires", steeredWith("<enabled>false", "<enabled>true"), "1 down f", 1,
                "shot is dead; shot at 0 0");
    }
    void shots() { checkRule(); }

    void handOver_data()
    {
        addRuleColumns();
        addRule("thrust stops in a pause", steered(), "1 down w; 2 down p", 4, "a velocity 0 -1");
        addRule("thrust resumes afterward", steered(), "1 down w; 2 down p; 4 down o", 5, "a velocity 0 -3");
        addRule("a key pressed in the pause steers afterward", steered(), "1 down p; 2 down d; 4 down o", 5,
                "a at 110 100");
        addRule("a key released in the pause does not", steered(), "1 down d; 2 down p; 3 up d; 4 down o", 5,
                "a at 105 100");
        addRule("a hop needs a fresh press", steered(), "1 down h; 2 down p; 3 down o", 4, "a at 120 100");
        addRule("a shot needs a fresh press", steered(), "1 down p; 2 down f; 3 down o", 3, "shot is dead");
        addRule("a push needs a fresh press", steered(), "1 down p; 2 down o", 3, "state playing");
        addRule("held keys are applied in key order", steered(), "1 down z; 1 down d; 2 down p; 3 down o", 3,
                "a velocity 1 0");
        addRule("pushing the same state hands over too", steered(), "1 down d; 2 down r; 3 down n", 3, "a at 105 100");
    }
    void handOver() { checkRule(); }

    void acceleration_data()
    {
        addRuleColumns();
        addRule("it comes before the movement", steered({.pull = {0, 1}}), "", 3, "a velocity 0 3; a at 100 106");
        addRule("thrust adds to it", steered({.pull = {0, 0.25}}), "1 down w", 2, "a velocity 0 -1.5");
        addRule("a release ends the thrust and keeps the speed", steered(), "1 down w; 3 up w", 5, "a velocity 0 -2");
        addRule("what is not shown has none", steered({.pull = {0, 1}, .shown = false}), "1 down w", 3,
                "a velocity 0 0");
        addRule("what is disabled has it", steered({.pull = {0, 1}, .enabled = false}), "", 2, "a at 100 103");
        addRule("each direction pays for its thrust", fuelled(5), "1 down b", 2, "a velocity 4 -2; a n 1");
        addRule("up is paid before right", fuelled(1), "1 down b", 2, "a velocity 0 -1; a n 0");
        addRule("fuel below zero gives no thrust", fuelled(-1), "1 down b", 2, "a velocity 0 0; a n -1");
        addRule("a missing variable gives no thrust", replaced(fuelled(5), "burn='n'", "burn='gas'"), "1 down b", 1,
                "a velocity 0 -1; a n 4");
    }
    void acceleration() { checkRule(); }

    void hops_data()
    {
        addRuleColumns();
        const auto inWindow = [](Vec2 size) {
            Game game = steered();
            game.window = size;
            return game;
        };
        addRule("a hop may end flush with the window", inWindow({130, 300}), "1 down h", 1, "a at 120 100");
        addRule("a hop past the right is refused", inWindow({129, 300}), "1 down h", 1, "a at 100 100");
        addRule("a hop past the bottom is refused", inWindow({400, 139}), "1 down j", 1, "a at 100 100");
        addRule("a hop past the left is refused", steeredWith("<hop direction='right'>20", "<hop direction='left'>101"),
                "1 down h", 1, "a at 100 100");
        addRule("a hop past the top is refused", steeredWith("<hop direction='down'>30", "<hop direction='up'>101"),
                "1 down j", 1, "a at 100 100");
        addRule("what is not shown does not hop", steered({.shown = false}), "1 down h", 1, "a at 100 100");
        const Thing counting{.rules = rule(count())};
        addRule("a hop touches nothing on the way", steered(counting, {{"b", box(4, 10), {113, 100}}}), "1 down h", 1,
                "a at 120 100; a n 0");
        addRule("a hop counts as moving for one frame", steered(counting, {{"b", box(), {122, 100}}}), "1 down h", 3,
                "a n 1");
        Game cornered = steered(counting, {{"b", box(), {102, 100}}});
        cornered.window.x = 129;
        addRule("so does a refused hop", cornered, "1 down h", 3, "a at 100 100; a n 1");
    }
    void hops() { checkRule(); }

    void stop_data()
    {
        addRuleColumns();
        // The post is met half way through the first frame.
        const Game posted
            = steered({.rules = rule("stop <move direction='left'>50</move>")}, {{"b", box(), {112.5, 100}}});
        addRule("it ends steering while the key is down", posted, "1 down d", 3, "a at 52.5 100");
        addRule("it clears the held speeds", posted, "1 down d; 2 down a", 2, "a velocity -3 0");
        addRule("a new press steers again", posted, "1 down d; 2 up d; 3 down d", 3, "a at 57.5 100");
        addRule("it clears the held thrusts", steered({.rules = rule("stop")}, {{"b", box(), {100, 89.5}}}),
                "1 down w; 1 down d", 3, "a velocity 0 0; a at 102.5 99.5; hits none");
        const Game landing = steered({.rules = rule("stop"), .pull = {0, 2}}, {{"b", box(), {100, 111}}});
        addRule("it removes gravity", landing, "2 down w; 3 up w", 4, "a velocity 0 -1; a at 100 98");
        addRule("a reset brings gravity back", landing, "3 down r", 3, "hits 0.5 a b top");
    }
    void stop() { checkRule(); }

    void resets_data()
    {
        addRuleColumns();
        addRule("an object regains its position and velocity", steered({.velocity = {0, 2}}), "1 down d; 3 down r", 3,
                "a at 100 102; a velocity 0 2");
        addRule("an object regains its variables and loses its thrust", fuelled(9), "1 down b; 3 down r", 4,
                "a n 9; a velocity 0 0");
        addRule("an object loses its pending hop", steered(), "1 down h; 1 down r", 1, "a at 100 100");
        addRule("an object loses its held speeds", steered(), "1 down d; 2 down r; 3 down a", 3, "a velocity -3 0");
        addRule("an object comes back to life", steered({.rules = rule("die")}, {{"b", box(), {112, 100}}}),
                "1 down d; 3 down r", 3, "a is alive; a at 100 100");
        addRule("other objects are left alone", steered(), "1 down f; 2 down r", 2, "shot is alive; shot at 105 -20");
        addRule("a held key does nothing after an object's reset", steered(), "1 down d; 3 down r", 5, "a at 100 100");
        addRule("a held key steers after the game's reset", steered(), "1 down d; 3 down x", 5, "a at 115 100");
        addRule("the game's reset reaches every object and the states", steered(),
                "1 down f; 1 down h; 2 down p; 3 down x", 3, "state playing; a at 100 100; shot is dead; shot at 0 0");
    }
    void resets() { checkRule(); }
};

CAROM_SUITE(ClassicKeysTest)

} // namespace

#include "tst_classic_keys.moc"
