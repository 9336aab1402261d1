#pragma once

#include "debugger/crossing.h"
#include "simulation/broadphase.h"

#include <map>

namespace carom {

/// Finds objects that come out on the far side of what they have a solid response to. It goes by their courses and not
/// by their hits, so it makes no difference whether they travelled, were pushed or were shoved, or were ever noticed.
class PassageWatch {
public:
    struct Finding {
        ObjectId subject = noObject;
        Pair pair;
        int began = 0; // the frame in which it went in
    };

    PassageWatch(const Program& program, const Courses& courses);

    /// What became of a solid rule at a hit of the pair.
    void noteRuling(Pair pair, const Rule& rule, Ruling ruling);
    /// The passages completed in the frame whose movement has just ended. It must be asked about every frame.
    std::span<const Finding> look(const LiveWorld& live);

private:
    /// A pair of which one has gone into the other.
    struct Stay {
        ObjectId subject = noObject;
        std::optional<Crossing> crossing;
        int began = 0;
        bool ran = false;        // a solid rule with filters, at one of the pair's hits
        bool passedOver = false; // likewise
    };

    /// An object's way through standing things, which may be tiles of one wall.
    struct Burial {
        Vec2 entry; // where it was as the first frame began
        Box area;
        int began = 0;
        ObjectId first = noObject;
        bool several = false;
        int lastInside = 0; // the last frame that it ended in one of them
    };

    void gatherPairs(const LiveWorld& live);
    std::optional<ObjectId> subjectOf(Pair pair) const;
    bool staysApart(Pair pair) const;
    void follow(Pair pair, const LiveWorld& live);
    bool isSolidTo(const Stay& stay, ObjectId wall, const Crossing& crossing) const;
    void bury(ObjectId subject, ObjectId wall, bool stillInside);
    void followBurials(const LiveWorld& live);
    bool wentThroughTiles(ObjectId subject, const Burial& burial, const LiveWorld& live);
    void followEdges(ObjectId id, const LiveWorld& live);

    const Program& m_program;
    const Courses& m_courses;
    std::optional<BroadPhase> m_index; // unless no object has a solid response to another
    int m_frame = 0;
    std::vector<int> m_movedIn;  // by object: the last frame in which it moved, came or went
    std::vector<int> m_filedIn;  // by object: the last frame in which it was stirred
    std::vector<double> m_reach; // by object: the furthest that it got from its start in this frame, at most
    std::vector<ObjectId> m_stirred;
    std::vector<ObjectId> m_stirredBefore;
    std::vector<Pair> m_pairs;
    std::vector<Leg> m_legs;
    std::vector<std::pair<Pair, bool>> m_rulings; // of this frame: whether a solid rule with filters ran
    std::map<Pair, Stay> m_stays;
    std::map<ObjectId, Burial> m_burials;
    std::map<Pair, int> m_acrossSince; // of solid edges
    std::vector<Finding> m_found;
};

} // namespace carom
