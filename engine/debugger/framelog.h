#pragma once

#include "geometry/detector.h"
#include "simulation/observer.h"
#include "simulation/world.h"

namespace carom {

struct CommandRecord {
    const Command* command = nullptr;
    Body before; // the owner, with its position at the hit
    Body after;
    std::optional<std::pair<double, double>> counter; // before and after, for `inc` and `dec`
    std::string_view later; // what a solid response did once the rules were over, such as "pushed out"
};

/// What a hit's solid responses did to an object after the rules.
struct Effect {
    enum class Kind : std::uint8_t { Push, Shove };

    Kind kind = Kind::Push;
    ObjectId object = noObject; // one of the hit's, or at an edge another of its block
    Vec2 from;                  // its position for a push, and its carry for a shove
    Vec2 to;
};

struct RuleRecord {
    ObjectId owner = noObject;
    const Rule* rule = nullptr;
    Ruling ruling;
    std::vector<CommandRecord> commands;

    bool ran() const { return ruling.ran(); }
};

/// One of the objects in a hit.
struct Party {
    ObjectId id = noObject;
    Mover mover;      // at the hit
    double since = 0; // when it set out on this straight path
    Body after;       // once the instant is resolved
    std::optional<Vec2> hoppedFrom;
    Vec2 carry;

    Shape atStart(double hitTime) const { return mover.after(since - hitTime); }
    /// Where the frame would have left it, had nothing turned it.
    Shape atEnd(double hitTime) const { return mover.after(1 - hitTime); }
};

struct HitRecord {
    Hit hit;
    std::vector<Party> parties; // one at an edge, else two
    std::vector<RuleRecord> rules;
    std::vector<Effect> effects;
    bool beforeMovement = false; // a classic edge rule

    /// The party that people would say was hit: the slower, though the engine always gives the second's side.
    std::size_t struck() const;
    Side struckSide() const
    {
        return struck() == 0 && parties.size() > 1 ? opposite(hit.contact.side) : hit.contact.side;
    }
};

/// Keeps all that the engine said about one frame. It points into the Program.
class FrameLog final : public Observer {
public:
    std::vector<HitRecord> hits; // edges and pairs, in the order handled
    std::vector<Hit> capped;

    void onHit(const Hit& hit, const LiveWorld& live) override;
    void onRule(ObjectId owner, const Rule& rule, Ruling ruling) override;
    void beforeCommand(ObjectId owner, const Command& command, const LiveWorld& live) override;
    void afterCommand(ObjectId owner, const Command& command, const LiveWorld& live) override;
    void onResolved(const LiveWorld& live) override;
    void onCapped(const Hit& hit) override { capped.push_back(hit); }
    void onJump(ObjectId object, Vec2 from, Vec2 to, double time) override;
    void onPush(ObjectId object, Vec2 from, Vec2 to, const LiveWorld& live) override;
    void beforeMovement(const LiveWorld& /*live*/) override { m_moving = true; }

private:
    std::vector<std::pair<ObjectId, Vec2>> m_jumps; // before movement
    std::size_t m_resolved = 0;
    bool m_moving = false;
};

/// A frame about to be played: enough to look into it as often as one likes.
struct Replayable {
    std::shared_ptr<const Program> program;
    World before;
    std::vector<KeyEvent> keys;

    World play(Observer* observer) const;
    FrameLog log() const;
    /// With every object where it is as that hit is found. `hit` counts from 0.
    World atHit(int hit) const;
    World atTime(double time) const;
};

/// The object's name, or "the top edge".
[[nodiscard]] std::string nameOfSecond(const Program& program, Pair pair);
/// Such as "ball hit the left side of wall", with whichever was faster first.
[[nodiscard]] std::string describe(const Program& program, const HitRecord& record);
/// What a command changed, such as "velocity (3, -5) → (3, 5)".
[[nodiscard]] std::string describe(const Program& program, const CommandRecord& record);
[[nodiscard]] std::string describe(const Program& program, const RuleRecord& record);
/// Such as "ball was pushed out by 2 px: position (5, 8) → (5, 6)".
[[nodiscard]] std::string describe(const Program& program, const Effect& effect);
/// Its commands' words, such as "bounce, inc".
[[nodiscard]] std::string describe(const Rule& rule);
[[nodiscard]] std::string describe(Vec2 vector);
/// At most three decimals.
[[nodiscard]] std::string rounded(double number);

} // namespace carom
