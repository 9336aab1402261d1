#pragma once

#include "simulation/heap/state.h"
#include "simulation/program.h"

#include <bitset>

namespace carom {

struct Body {
    Vec2 position; // at the time `since`
    Vec2 velocity;
    Vec2 carry;
    Vec2 size;
    double since = 0;         // its own clock within the frame; 0 between frames
    bool alive = true;        // neither dead nor a projectile waiting to be fired
    bool enabled = true;      // collides
    bool listed = false;      // the top state shows it
    bool accelerates = false; // its acceleration acts; `stop` ends that
    bool jumped = false;      // counts as moving for the rest of this frame
    bool held = false;        // stays put for the rest of this frame
    bool stalled = false;     // was held in place when the last frame ended
    bool resting = false;     // in a heap that has come to rest, so that its acceleration is not applied

    friend bool operator==(const Body&, const Body&) = default;
    bool isShown() const { return alive && listed; }
    bool isInPlay() const { return alive && listed && enabled; }
    Vec2 motion() const { return isShown() && !held ? velocity + carry : Vec2{}; }
    bool isMoving() const { return jumped || !isZero(motion()); }
    /// The one place where time becomes position, so that every caller rounds alike.
    Vec2 positionAt(double time) const { return position + motion() * (time - since); }
};

/// What keys are doing to an object, by direction.
struct Controls {
    std::array<double, 4> speeds{};
    std::array<double, 4> thrusts{};
    std::array<NameId, 4> burns{noName, noName, noName, noName};
    Vec2 hop;

    friend bool operator==(const Controls&, const Controls&) = default;
    double speed(Side direction) const { return speeds[indexOf(direction)]; }
    Vec2 steering() const { return {speed(Side::Right) - speed(Side::Left), speed(Side::Bottom) - speed(Side::Top)}; }
};

/// Why a run cannot go on.
struct Halt {
    enum class Cause : std::uint8_t { NotFinite, StackTooDeep };

    Cause cause = Cause::NotFinite;
    ObjectId object = noObject;

    friend bool operator==(const Halt&, const Halt&) = default;
};

inline constexpr std::size_t deepestStateStack = 100'000;

/// Everything that changes while a game runs. A copy, with its Program, is all that is needed to go on from here.
struct World {
    int frame = 0;
    std::vector<Body> bodies;
    std::vector<double> variables;
    std::vector<Controls> controls;
    std::vector<double> counts;       // see `Sprite::countable`
    std::vector<Vec2> starts;         // of objects with a Placement
    std::vector<ObjectId> unmeasured; // their count has changed since they were last drawn
    std::vector<ObjectId> resized;    // measured anew; what they place follows a frame later
    std::vector<int> stack;           // of states, never empty
    std::bitset<keyCount> keysDown;
    std::vector<std::pair<Key, int>> pressedIn; // in key order: the state whose input a release will undo
    heap::State heaps;
    std::optional<Halt> halt;

    friend bool operator==(const World&, const World&) = default;
    int state() const { return stack.back(); }
    Vec2 startOf(const Object& object) const { return object.start == none ? object.position : starts[object.start]; }
};

/// The game as loaded. A `state` other than the first is pushed on top of it.
[[nodiscard]] World startingWorld(const Program& program, int state = 0);

[[nodiscard]] Shape shapeOf(const Object& object, Vec2 position, Vec2 size);

/// A sentence about `world.halt`.
[[nodiscard]] std::string haltMessage(const Program& program, const World& world);

} // namespace carom
