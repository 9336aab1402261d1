#include "debugger/paths.h"

#include "simulation/liveworld.h"
#include "simulation/migration.h"

#include <utility>

namespace carom {
namespace {

constexpr int ghostFrames = 120; // on each side of the cursor
constexpr std::size_t mostGhosts = 50;

bool goesAlike(const Body& a, const Body& b)
{
    return a.position == b.position && a.velocity == b.velocity && a.alive == b.alive;
}

/// Compares two runs of slightly different games, object by object.
class Comparison {
public:
    Comparison(const Timeline& old, const Timeline& fresh)
        : m_program(old.program()), m_sources(counterparts(*old.program(), *fresh.program()))
    {
        for (std::size_t id = 0; id < m_sources.size(); ++id)
            m_startedAlike.push_back(m_sources[id] != noObject
                                     && goesAlike(old.world().bodies[m_sources[id]], fresh.world().bodies[id]));
        m_sameVariables = old.world().variables == fresh.world().variables;
    }

    bool startedAlike() const
    {
        return m_sameVariables && std::ranges::find(m_startedAlike, false) == m_startedAlike.end();
    }

    bool differ(const Timeline& old, const Timeline& fresh)
    {
        follow(old, fresh);
        if (old.mark(old.frame()).hits != fresh.mark(fresh.frame()).hits
            || old.world().stack.size() != fresh.world().stack.size()
            || (m_sameVariables && old.world().variables != fresh.world().variables))
            return true;
        for (std::size_t id = 0; id < m_sources.size(); ++id) {
            if (m_startedAlike[id] && m_sources[id] != noObject
                && !goesAlike(old.world().bodies[m_sources[id]], fresh.world().bodies[id]))
                return true;
        }
        return false;
    }

    /// Adds the old run's objects that are not where the new run has them.
    void addStrays(const Timeline& old, const Timeline& fresh, std::vector<ObjectId>& strays)
    {
        follow(old, fresh);
        for (std::size_t id = 0; id < m_sources.size() && strays.size() < mostGhosts; ++id) {
            const ObjectId source = m_sources[id];
            if (source != noObject && old.world().bodies[source].isShown()
                && !goesAlike(old.world().bodies[source], fresh.world().bodies[id])
                && std::ranges::find(strays, source) == strays.end())
                strays.push_back(source);
        }
    }

private:
    /// The old run may itself have been edited as it played.
    void follow(const Timeline& old, const Timeline& fresh)
    {
        if (std::exchange(m_program, old.program()) != old.program())
            m_sources = counterparts(*old.program(), *fresh.program());
    }

    std::shared_ptr<const Program> m_program;
    std::vector<ObjectId> m_sources;
    std::vector<bool> m_startedAlike;
    bool m_sameVariables = true;
};

/// Traces for up to that many frames, but not into a frame that another program plays.
std::vector<Path> trace(Timeline& timeline, std::span<const ObjectId> objects, int frames, const Cancelled& cancelled)
{
    const std::vector<int> edits = timeline.editedFrames();
    const auto nextEdit = std::ranges::upper_bound(edits, timeline.frame());
    const int last = std::min(timeline.frame() + frames,
                              nextEdit == edits.end() ? std::numeric_limits<int>::max() : *nextEdit - 1);
    PathTracer tracer(*timeline.program(), timeline.world(), objects);
    while (!objects.empty() && timeline.frame() < last && !timeline.world().halt && !cancelled())
        timeline.step(&tracer);
    return std::move(tracer.paths);
}

} // namespace

PathTracer::PathTracer(const Program& program, const World& world, std::span<const ObjectId> objects)
    : m_objects(objects.begin(), objects.end()), m_pathOf(program.objects.size(), none)
{
    for (const ObjectId id : objects) {
        const Body& body = world.bodies[id];
        m_pathOf[id] = static_cast<int>(paths.size());
        extend(paths.emplace_back(Path{body.size, program.objects[id].sprite->kind == Sprite::Kind::Circle}),
               body.position, true);
    }
}

Path* PathTracer::pathOf(ObjectId id)
{
    return id < 0 || m_pathOf[id] == none ? nullptr : &paths[m_pathOf[id]];
}

void PathTracer::extend(Path& path, Vec2 position, bool jumped)
{
    if (const Vec2 middle = position + path.size / 2; path.points.empty() || path.points.back().at != middle)
        path.points.push_back({middle, jumped});
}

void PathTracer::onHit(const Hit& hit, const LiveWorld& live)
{
    for (const ObjectId id : {hit.pair.a, hit.pair.b}) {
        Path* path = pathOf(id);
        // Something that slides or rides is hit in every frame; the first time is the one to show.
        if (path && live.body(id).isMoving() && (hit.contact.time > 0 || path->hits.empty() || hit.pair.isEdge()))
            path->hits.push_back(live.shape(id).centre());
    }
}

void PathTracer::onJump(ObjectId object, Vec2 from, Vec2 to, double /*time*/)
{
    if (Path* path = pathOf(object)) {
        extend(*path, from, false);
        extend(*path, to, true);
    }
}

void PathTracer::onPush(ObjectId object, Vec2 from, Vec2 to, const LiveWorld& /*live*/)
{
    if (Path* path = pathOf(object)) {
        extend(*path, from, false);
        extend(*path, to, false);
    }
}

void PathTracer::onTurn(ObjectId object, const LiveWorld& live)
{
    if (Path* path = pathOf(object))
        extend(*path, live.position(object), false);
}

void PathTracer::afterMovement(const LiveWorld& live)
{
    for (std::size_t at = 0; at < m_objects.size(); ++at)
        extend(paths[at], live.position(m_objects[at]), false);
}

std::vector<Path> forecast(Timeline timeline, std::span<const ObjectId> objects, const Cancelled& cancelled)
{
    return trace(timeline, objects, forecastFrames, cancelled);
}

std::optional<Rerun> rerun(Timeline old, int cursor, const std::shared_ptr<const Program>& edited, const Script& script,
                           const Cancelled& cancelled)
{
    const int length = old.length();
    Rerun result{Timeline(edited, script)};
    Timeline& fresh = result.timeline;
    old.seek(0);
    Comparison comparison(old, fresh);
    while (fresh.frame() < length && !fresh.world().halt) {
        if (cancelled())
            return std::nullopt;
        fresh.step();
        if (result.firstDifference)
            continue;
        old.step();
        if (comparison.differ(old, fresh))
            result.firstDifference = fresh.frame();
    }
    if (!result.firstDifference && !comparison.startedAlike())
        result.firstDifference = 0;

    if (result.firstDifference) {
        const int first = std::max(cursor - ghostFrames, 0);
        const int last = std::min(cursor + ghostFrames, length);
        std::vector<ObjectId> strays;
        old.seek(first);
        const std::shared_ptr<const Program> traced = old.program();
        for (const int frame : {cursor, last}) {
            old.seek(frame);
            fresh.seek(frame);
            if (old.program() == traced)
                comparison.addStrays(old, fresh, strays);
        }
        old.seek(cursor);
        std::erase_if(strays, [&](ObjectId id) { return old.program() != traced || !old.world().bodies[id].listed; });
        old.seek(first);
        result.oldPaths = trace(old, strays, last - first, cancelled);
    }
    fresh.seek(cursor);
    return result;
}

} // namespace carom
