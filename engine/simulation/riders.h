#pragma once

#include "simulation/executor.h"

namespace carom {

/// Works out `carry` where things are solid: for the rest of the frame, a rider follows all that its carrier does.
class Riders {
public:
    explicit Riders(LiveWorld& live);

    void beginFrame();
    /// Notes what the hit's rules have each of the two ride on or stop at.
    void note(const Hit& hit, Response first, Response second)
    {
        if (m_nodes.empty())
            return;
        note(hit.pair, hit.pair.a, hit.contact.normal, first);
        note(hit.pair, hit.pair.b, -hit.contact.normal, second);
    }
    /// The same for a contact in a heap, where things touch only roughly.
    void noteBorne(const Hit& hit, Response first, Response second);
    /// Brings up to date the carry of every rider that a changed object bears on.
    /// False if nothing rides.
    bool follow()
    {
        if (!m_used.empty())
            followChanges();
        return !m_used.empty();
    }

private:
    /// Something that an object's rules have asked to ride on.
    struct Mount {
        ObjectId carrier = noObject;
        Vec2 normal;        // zero without a solid response
        Vec2 motion;        // the carrier's, when the two last touched
        double support = 0; // 1 if it holds the rider up against its acceleration, -1 if it lies on top
        bool touching = true;
    };

    /// Something that an object has responded solidly to.
    struct Wall {
        Pair pair;
        Vec2 normal;
        double time = 0;
        Vec2 velocity; // the object's, before it stuck
    };

    struct Node {
        std::vector<Mount> mounts; // in the order of their hits
        std::vector<Wall> walls;
        std::vector<ObjectId> followers; // their ride depends on this object's motion
        Vec2 ride;                       // the part of its carry that is not a shove
        std::optional<Vec2> followed;    // the motion that its own ride and its followers' allow for
        int height = 0;                  // the number of carriers under it
        bool mayRide = false;
        bool used = false;
        bool inHeap = false;
        bool waiting = false; // its ride is out of date
    };

    struct Seat {
        ObjectId rider = noObject;
        const Mount* mount = nullptr; // none if it stays out of a ring
        bool inRing = false;
    };

    void note(Pair pair, ObjectId id, Vec2 normal, Response response);
    Node& use(ObjectId id);
    void followChanges();
    void await(ObjectId id);
    bool isTouching(Pair pair) const;
    bool isEligible(ObjectId id, const Mount& mount) const;
    bool isReady(const Mount& mount) const { return !mount.touching || !m_nodes[mount.carrier].waiting; }
    const Mount* firstUnready(ObjectId id) const;
    const Mount* bestReady(ObjectId id) const;
    void breakDeadlock();
    void take(const Seat& seat);
    bool renew(const Seat& seat);
    Vec2 heldBack(ObjectId id, Vec2 ride, bool alongSurface) const;

    LiveWorld& m_live;
    std::vector<Node> m_nodes; // empty if nothing in the game rides
    std::vector<ObjectId> m_used;
    std::vector<ObjectId> m_waiting;
    std::vector<Seat> m_seats; // carriers before their riders
};

} // namespace carom
