#pragma once

#include "geometry/room.h"
#include "simulation/contactsolver.h"
#include "simulation/executor.h"

#include <map>

namespace carom {

/// What a solid response needs on drawn pixels. They are a staircase that stands for a smooth surface, so whatever
/// follows the surface has to be lifted over the stairs, and the two sides of a nook may be one object.
class PixelResponses {
public:
    PixelResponses(LiveWorld& live, Dispatcher& dispatcher, HitFinder& finder, ContactSolver& sticks);

    void beginFrame() { m_met.clear(); }
    /// Pushes a pixel pair out of any overlap, and notes it for `clearWays`.
    void afterRules(Pair pair, const Contact& contact, Response first, Response second);
    /// The same for any other pair, which may form a nook with pixels that one of them has just met.
    void afterPlainRules(Pair pair, const Contact& contact, Response first, Response second)
    {
        if (!m_met.empty())
            remember(pair, contact.normal, first, second, false);
    }
    /// Once the instant's velocities are settled, sees to it that each noted object can go on, or is at rest.
    void clearWays();

private:
    /// A solid response, from its owner's side.
    struct Meeting {
        ObjectId owner = noObject;
        ObjectId other = noObject;
        Vec2 normal; // towards the owner
        Response response;
        bool mutual = false; // the other gives way too
        int repeats = 0;     // the owner's earlier meetings at this spot, in this frame
    };

    struct Trace {
        Vec2 position; // the object's
        ContactSolver::Constraint constraint;
    };

    void remember(Pair pair, Vec2 normal, Response first, Response second, bool pixels);
    void pushOut(ObjectId id, ObjectId other, double share);
    void clearWay(const Meeting& meeting);
    std::optional<double> liftNeeded(const Meeting& meeting, const Room& room) const;
    void lift(const Meeting& meeting, const Room& room, double height);
    bool comesToRest(const Meeting& meeting, const Room& room) const;
    void turnBack(const Meeting& meeting, const Room& room);
    void halt(const Meeting& meeting);
    Vec2 freePull(const Meeting& meeting) const;
    Room roomOf(ObjectId id, ObjectId other, double reach);
    bool isSolidTo(ObjectId id, ObjectId other);

    LiveWorld& m_live;
    Dispatcher& m_dispatcher;
    HitFinder& m_finder;
    ContactSolver& m_sticks;
    std::vector<Meeting> m_meetings;
    std::multimap<ObjectId, Trace> m_met; // in this frame, by each object since it first met pixels
    std::vector<ObjectId> m_near;
};

} // namespace carom
