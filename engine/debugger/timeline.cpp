#include "debugger/timeline.h"

#include "debugger/observers.h"
#include "simulation/liveworld.h"
#include "simulation/migration.h"

#include <utility>

namespace carom {
namespace {

/// Frames between keyframes, until memory runs short.
constexpr int closestSpacing = 128;

class Recorder final : public Observer {
public:
    Recorder(const Program& program, Tally& tally) : m_program(program), m_tally(tally) {}

    Timeline::Mark mark;

    void onHit(const Hit& hit, const LiveWorld& /*live*/) override
    {
        ++mark.hits;
        m_pair = hit.pair;
        m_counted = noObject;
    }

    void onRule(ObjectId owner, const Rule& /*rule*/, Ruling ruling) override
    {
        if (!ruling.ran() || std::exchange(m_counted, owner) == owner)
            return;
        m_tally.add(Category::of(m_program.objects[owner]),
                    m_pair.isEdge() ? Category::of(m_pair.edge())
                                    : Category::of(m_program.objects[owner == m_pair.a ? m_pair.b : m_pair.a]));
    }

    void onStuckAgain(ObjectId object, Side edge) override
    {
        m_tally.add(Category::of(m_program.objects[object]), Category::of(edge));
    }
    void onCapped(const Hit& /*hit*/) override { mark.capped = true; }

private:
    const Program& m_program;
    Tally& m_tally;
    Pair m_pair;
    ObjectId m_counted = noObject;
};

template <class Map> auto atOrBefore(const Map& map, int frame)
{
    return std::prev(map.upper_bound(frame));
}

} // namespace

std::size_t Timeline::Keyframe::bytes() const
{
    const auto sizeOf = [](const auto&... lists) { return (std::span(lists).size_bytes() + ...); };
    return sizeof(Keyframe) + tally.bytes() + world.heaps.bytes()
        + sizeOf(world.bodies, world.variables, world.controls, world.counts, world.starts, world.stack);
}

Timeline::Timeline(std::shared_ptr<const Program> program, Script script, std::size_t budget)
    : m_programs{{0, program}}, m_script(std::move(script)), m_budget(budget), m_spacing(closestSpacing),
      m_program(std::move(program)), m_resting(m_script.start(*m_program))
{
}

Timeline::Timeline(const Timeline& other)
    : m_programs(other.m_programs), m_script(other.m_script), m_marks(other.m_marks), m_keyframes(other.m_keyframes),
      m_budget(other.m_budget), m_keyframeBytes(other.m_keyframeBytes), m_spacing(other.m_spacing),
      m_program(other.m_program), m_tally(other.m_tally), m_resting(other.world())
{
}

std::vector<int> Timeline::editedFrames() const
{
    std::vector<int> frames;
    for (auto each = std::next(m_programs.begin()); each != m_programs.end(); ++each)
        frames.push_back(each->first);
    return frames;
}

int Timeline::keyframeBefore(int frame) const
{
    return m_keyframes.empty() || frame < m_keyframes.begin()->first ? 0 : atOrBefore(m_keyframes, frame)->first;
}

Replayable Timeline::upcoming() const
{
    const auto& program = atOrBefore(m_programs, frame() + 1)->second;
    const std::span<const KeyEvent> keys = m_script.keys.in(frame() + 1);
    return {
        program, program == m_program ? world() : migrate(*m_program, world(), *program), {keys.begin(), keys.end()}};
}

void Timeline::step(Observer* observer)
{
    if (world().halt)
        return;
    const int next = frame() + 1;
    if (atOrBefore(m_programs, next)->second != m_program) {
        Replayable edited = upcoming();
        m_simulation.reset();
        m_program = std::move(edited.program);
        m_resting = std::move(edited.before);
    }
    if (!m_simulation)
        m_simulation.emplace(*m_program, std::move(m_resting));

    const std::pair stack(world().state(), world().stack.size());
    Recorder recorder(*m_program, m_tally);
    if (observer) {
        Observers both{&recorder, observer};
        m_simulation->step(m_script.keys.in(next), &both);
    } else {
        m_simulation->step(m_script.keys.in(next), &recorder);
    }
    if (next <= length())
        return;
    recorder.mark.stateChanged = stack != std::pair(world().state(), world().stack.size());
    m_marks.push_back(recorder.mark);
    if (next % m_spacing == 0)
        keep();
}

void Timeline::keep()
{
    const auto keyframe = std::make_shared<const Keyframe>(Keyframe{world(), m_tally});
    m_keyframes[frame()] = keyframe;
    m_keyframeBytes += keyframe->bytes();
    // The last sixteenth is for the marks, the keys and the allocator.
    while (m_keyframeBytes > m_budget - m_budget / 16) {
        m_spacing *= 2;
        std::erase_if(m_keyframes, [this](const auto& each) {
            const bool dropped = each.first % m_spacing != 0;
            m_keyframeBytes -= dropped ? each.second->bytes() : 0;
            return dropped;
        });
    }
}

void Timeline::plan(std::span<const KeyEvent> keys)
{
    forgetFuture();
    for (const KeyEvent event : keys)
        m_script.keys.add(frame() + 1, event);
}

void Timeline::edit(std::shared_ptr<const Program> program)
{
    forgetFuture();
    m_programs[frame() + 1] = std::move(program);
}

void Timeline::forgetFuture()
{
    const int now = frame();
    // The game goes on as it now is, even if the edits that made it so are forgotten.
    const std::shared_ptr<const Program> latest = latestProgram();
    m_programs.erase(m_programs.upper_bound(now), m_programs.end());
    if (latest != m_program)
        m_programs[now + 1] = latest;
    m_script.keys.forgetAfter(now);
    m_marks.resize(static_cast<std::size_t>(now) + 1);
    for (auto each = m_keyframes.upper_bound(now); each != m_keyframes.end(); each = m_keyframes.erase(each))
        m_keyframeBytes -= each->second->bytes();
}

void Timeline::seek(int target)
{
    target = std::max(target, 0);
    if (const int base = keyframeBefore(target); target < frame() || base > frame()) {
        m_simulation.reset();
        m_program = atOrBefore(m_programs, base)->second;
        m_resting = base == 0 ? m_script.start(*m_program) : m_keyframes[base]->world;
        m_tally = base == 0 ? Tally() : m_keyframes[base]->tally;
    }
    while (frame() < target && !world().halt)
        step();
}

} // namespace carom
