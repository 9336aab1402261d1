#pragma once

#include "simulation/observer.h"

namespace carom {

class HitFinder;

/// Whether `name` is the object's own name, its grid's or its group's.
inline bool answersTo(const Object& object, NameId name)
{
    return name == object.name || name == object.owner || name == object.group;
}

inline bool accepts(const Selector& selector, const Object& object)
{
    return (selector.objectClass == noName || selector.objectClass == object.objectClass)
        && (selector.name == noName || answersTo(object, selector.name));
}

[[nodiscard]] bool inOneBlock(const Program& program, ObjectId a, ObjectId b);
[[nodiscard]] bool hasRuleFor(const Program& program, ObjectId owner, ObjectId other);
/// Whether the two are ever looked at: not in one block, and one has a rule for the other.
[[nodiscard]] bool canMeet(const Program& program, ObjectId a, ObjectId b);
/// Whether either has a `watch` rule for the other.
[[nodiscard]] bool isWatched(const Program& program, ObjectId a, ObjectId b);

/// A hit as one of its objects feels it.
struct Touch {
    ObjectId owner = noObject;
    ObjectId other = noObject; // none at an edge
    Side side = Side::Top;     // the other's side, or the edge
    Vec2 normal;               // towards the owner
    bool overlapped = false;
    double speed = 0;   // the owner's, before the hit
    Vec2 otherVelocity; // likewise
    bool borne = false; // a heap presses the two together, and has solved for their velocities

    bool isEdge() const { return other == noObject; }
};

/// The hit as its first or its second object feels it, with the velocities that they have now.
[[nodiscard]] Touch touchOf(const LiveWorld& live, const Hit& hit, bool second);

/// Finds the rules that answer a touch and applies their filters.
class Dispatcher {
public:
    Dispatcher(const LiveWorld& live, HitFinder& finder) : m_live(live), m_finder(finder) {}

    /// Calls `visit` with each of the owner's rules that is about this edge or accepts the other, in file order.
    template <class Visit> void forEachRule(const Touch& touch, Visit visit) const
    {
        for (const Rule& rule : candidates(touch)) {
            if (isAbout(rule, touch))
                visit(rule);
        }
    }

    /// Applies the filters of such a rule, with objects where they are now.
    Ruling judge(const Rule& rule, const Touch& touch);
    bool wouldRespondSolidly(const Touch& touch);

private:
    const std::vector<Rule>& candidates(const Touch& touch) const;
    bool isAbout(const Rule& rule, const Touch& touch) const;
    /// Another object of that class that the owner overlaps, if there is one.
    ObjectId overlappedThird(const Touch& touch, NameId objectClass);

    const LiveWorld& m_live;
    HitFinder& m_finder;
    std::vector<ObjectId> m_near;
};

} // namespace carom
