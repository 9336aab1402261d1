#pragma once

#include "geometry/detector.h"
#include "simulation/observer.h"
#include "simulation/world.h"

namespace carom {

/// A World while it is being stepped. Every change goes through here, so that a frame need visit only the objects
/// that are awake, and predict again only for those that changed. None of this bookkeeping affects results.
class LiveWorld {
public:
    LiveWorld(const Program& program, World world);

    const Program& program() const { return m_program; }
    const Physics& physics() const { return m_program.physics; }
    const World& world() const { return m_world; }
    /// For all but bodies, controls and variables, which have their own ways in.
    World& world() { return m_world; }
    Observer* observer() const { return m_observer; }
    void setObserver(Observer* observer) { m_observer = observer; }

    const Object& object(ObjectId id) const { return m_program.objects[id]; }
    const Body& body(ObjectId id) const { return m_world.bodies[id]; }
    Vec2 position(ObjectId id) const { return body(id).positionAt(m_now); }
    Shape shape(ObjectId id) const { return mover(id, m_now).shape; }
    Mover mover(ObjectId id, double time) const;
    const Declaration& declarationOf(ObjectId id) const { return m_program.declarations[object(id).declaration]; }
    /// The edges whose classic test the object fails where it stands, among those that it has rules for.
    SideSet edgesCrossed(ObjectId id) const;

    /// What acceleration and thrust have added to the object's velocity in this frame.
    Vec2 pullOn(ObjectId id) const;
    /// Those whose thrust is on in this frame, each with its whole pull.
    std::vector<std::pair<ObjectId, Vec2>>& thrusting() { return m_thrusting; }

    /// The elapsed share of the frame.
    double now() const { return m_now; }
    void setNow(double time) { m_now = time; }

    /// Brings the object's clock up to now, wakes it, and notes it as changed.
    Body& change(ObjectId id);
    Controls& changeControls(ObjectId id);
    void jump(ObjectId id, Vec2 to);
    /// A jump that a rule makes. Where things are solid, the object then counts as moving.
    void displace(ObjectId id, Vec2 to);
    /// Displaces the object's whole block.
    void shiftBlock(ObjectId id, Vec2 by);
    /// Displaces it out of an overlap. Unlike a jump, that is no licence to pass through anything.
    void push(ObjectId id, Vec2 to);
    void pushBlock(ObjectId id, Vec2 by);
    void setAlive(ObjectId id, bool alive, bool enabled);
    void setVariable(int slot, double value);
    /// Grows whenever something that a condition tests may have changed.
    std::uint64_t revision() const { return m_revision; }
    void showTopState();

    bool isChanged(ObjectId id) const { return m_marks[id].changed; }
    std::span<const ObjectId> changed() const { return m_changed; }
    /// Those of the changed that have jumped or been pushed.
    bool isDisplaced(ObjectId id) const { return m_marks[id].displaced; }
    std::span<const ObjectId> displaced() const { return m_displaced; }
    void forgetChanges();

    /// Takes every awake object to the end of the frame, and sets all clocks back to 0.
    void finishMovement();
    /// Puts to sleep whatever will do nothing until it is changed again.
    void settle();
    /// In object order.
    const std::vector<ObjectId>& awake();
    /// As of the last call above: before and after movement, that is all of them.
    std::span<const ObjectId> lastAwake() const { return m_awake; }
    bool isAwake(ObjectId id) const { return m_marks[id].awake; }
    std::span<const ObjectId> sleepers() const { return m_sleepers; }
    /// Hands over the objects that have fallen asleep since the last call.
    std::vector<ObjectId> takeSleepers();

    /// Fields that are read for every awake object in every frame, kept apart from the much larger Object.
    struct Traits {
        SideSet edges = 0;
        SideSet stickyEdges = 0;
        bool round = false;
        bool pixel = false;
        bool controlled = false;
        bool watches = false;
    };
    const Traits& traits(ObjectId id) const { return m_traits[id]; }

private:
    struct Marks {
        bool awake = false;
        bool changed = false;
        bool displaced = false;
    };

    bool isRestless(ObjectId id) const;
    void moveBlock(ObjectId id, Vec2 by, void (LiveWorld::*move)(ObjectId, Vec2));

    const Program& m_program;
    World m_world;
    Observer* m_observer = nullptr;
    double m_now = 0;
    std::uint64_t m_revision = 0;
    std::vector<Traits> m_traits;
    std::vector<Marks> m_marks;
    std::vector<ObjectId> m_awake;
    std::vector<ObjectId> m_woken; // not yet merged into the list above
    std::vector<ObjectId> m_sleepers;
    std::vector<ObjectId> m_changed;
    std::vector<ObjectId> m_displaced;
    std::vector<std::pair<ObjectId, Vec2>> m_thrusting;
};

inline Vec2 LiveWorld::pullOn(ObjectId id) const
{
    for (const auto& [thruster, pull] : m_thrusting) {
        if (thruster == id)
            return pull;
    }
    return body(id).accelerates ? object(id).acceleration : Vec2{};
}

inline Mover LiveWorld::mover(ObjectId id, double time) const
{
    const Body& found = body(id);
    if (m_traits[id].pixel)
        return {shapeOf(object(id), found.positionAt(time), found.size), found.motion()};
    return {{found.positionAt(time), found.size, m_traits[id].round}, found.motion()};
}

inline SideSet LiveWorld::edgesCrossed(ObjectId id) const
{
    const Body& found = body(id);
    const Vec2 last = m_program.window.size - found.size;
    // XMLGameEngine's right edge fires a pixel early.
    const unsigned crossed = (found.position.y < 0 ? bitOf(Side::Top) : 0U)
        | (found.position.y > last.y ? bitOf(Side::Bottom) : 0U) | (found.position.x < 0 ? bitOf(Side::Left) : 0U)
        | (found.position.x > last.x - 1 ? bitOf(Side::Right) : 0U);
    return static_cast<SideSet>(crossed & m_traits[id].edges);
}

} // namespace carom
