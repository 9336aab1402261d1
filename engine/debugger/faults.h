#pragma once

#include "debugger/passages.h"

#include <map>
#include <set>

namespace carom {

struct Fault {
    enum class Kind : std::uint8_t { PassedThrough, Stuck, Escaped, Capped };

    Kind kind = Kind::PassedThrough;
    ObjectId subject = noObject;
    Pair pair; // the subject, and what it met or the edge that it left by
    int frame = 0;
    int began = 0; // the frame in which it went in or left the window, which is where the cause lies

    /// The subject first; an edge is not named.
    std::vector<std::string> objects(const Program& program) const;
    std::string describe(const Program& program) const;
    /// "frame 3", or "frames 2 to 3".
    std::string when() const;
};

inline constexpr std::array<std::string_view, 4> faultNames{"passed-through", "stuck", "escaped", "capped"};
constexpr std::string_view nameOf(Fault::Kind kind)
{
    return faultNames[static_cast<std::size_t>(kind)];
}

/// Watches a run from its first frame for things that no author means to happen.
class FaultWatch final : public Observer {
public:
    explicit FaultWatch(const Program& program);

    /// The first of each kind for each pair.
    std::vector<Fault> faults;

    void onHit(const Hit& hit, const LiveWorld& live) override;
    void onRule(ObjectId owner, const Rule& rule, Ruling ruling) override;
    void onCapped(const Hit& hit) override;
    void onJump(ObjectId object, Vec2 from, Vec2 to, double time) override { m_courses.onJump(object, from, to, time); }
    void onPush(ObjectId object, Vec2 from, Vec2 to, const LiveWorld& live) override
    {
        m_courses.onPush(object, from, to, live);
    }
    void beforeMovement(const LiveWorld& live) override;
    void onTurn(ObjectId object, const LiveWorld& live) override { m_courses.onTurn(object, live); }
    void afterMovement(const LiveWorld& live) override;

private:
    /// A pair that has had a solid response and may not have come apart.
    struct Encounter {
        Pair pair;
        ObjectId subject = noObject;
        int firstFrameInside = 0;
        int framesInside = 0;
        double firstDepth = 0;
    };

    struct Absence {
        Side edge = Side::Top;
        int began = 0;
        int frames = 0;
    };

    void watchForStuck(const LiveWorld& live);
    bool follow(Encounter& encounter, const LiveWorld& live);
    double depthOf(const Encounter& encounter, const LiveWorld& live) const;
    void watchForEscapes(const LiveWorld& live);
    std::optional<Side> edgeBeyond(const Body& body) const;
    void report(Fault::Kind kind, ObjectId subject, Pair pair, int began);

    const Program& m_program;
    Courses m_courses;
    PassageWatch m_passages;
    Pair m_pair;
    int m_frame = 0;
    std::vector<Encounter> m_encounters; // from earlier frames, in the order of their pairs
    std::vector<Encounter> m_fresh;      // of this frame; a pair may repeat
    std::map<ObjectId, Absence> m_absences;
    std::set<std::pair<Fault::Kind, Pair>> m_reported;
};

} // namespace carom
