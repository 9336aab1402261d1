#pragma once

#include "debugger/timeline.h"

namespace carom {

/// Is asked now and then by long work, which gives up once it says yes.
using Cancelled = std::function<bool()>;

/// The way that an object's middle went.
struct Path {
    struct Point {
        Vec2 at;
        bool jumped = false; // got here without travelling
    };

    Vec2 size;
    bool round = false;
    std::vector<Point> points;
    std::vector<Vec2> hits; // where its middle was at each
};

/// Follows some objects through any number of frames of one program.
class PathTracer final : public Observer {
public:
    PathTracer(const Program& program, const World& world, std::span<const ObjectId> objects);

    std::vector<Path> paths; // in the order asked for

    void onHit(const Hit& hit, const LiveWorld& live) override;
    void onJump(ObjectId object, Vec2 from, Vec2 to, double time) override;
    void onPush(ObjectId object, Vec2 from, Vec2 to, const LiveWorld& live) override;
    void onTurn(ObjectId object, const LiveWorld& live) override;
    void afterMovement(const LiveWorld& live) override;

private:
    Path* pathOf(ObjectId id);
    static void extend(Path& path, Vec2 position, bool jumped);

    std::vector<ObjectId> m_objects;
    std::vector<int> m_pathOf;
};

inline constexpr int forecastFrames = 300;

/// Where those objects go from the timeline's cursor, with the keys that it has recorded.
[[nodiscard]] std::vector<Path> forecast(Timeline timeline, std::span<const ObjectId> objects,
                                         const Cancelled& cancelled);

/// A run played again on an edited game.
struct Rerun {
    Timeline timeline; // at the cursor asked for
    /// Where the runs part, other than in the edited starting values themselves; 0 if only those differ.
    std::optional<int> firstDifference;
    std::vector<Path> oldPaths; // around the cursor, of objects that now go another way
};

/// Nothing, if it was cancelled.
[[nodiscard]] std::optional<Rerun> rerun(Timeline old, int cursor, const std::shared_ptr<const Program>& edited,
                                         const Script& script, const Cancelled& cancelled);

} // namespace carom
