#include "simulation/simulation.h"

#include "geometry/separation.h"
#include "simulation/commands.h"
#include "simulation/counters.h"
#include "simulation/hitloop.h"
#include "simulation/predictionqueue.h"
#include "simulation/staterunner.h"

#include <utility>

namespace carom {
namespace {

/// What is held in place may be slowed, turned round or started, but gathers no speed on either axis.
Vec2 addWithoutGain(Vec2 velocity, Vec2 acceleration)
{
    const Vec2 most = greater(greater(velocity, -velocity), greater(acceleration, -acceleration));
    return Box{-most, most}.nearest(velocity + acceleration);
}

} // namespace

/// The steps of a frame, in order, and the parts that carry them out.
class Simulation::Frame {
public:
    Frame(const Program& program, World world, const FinderFactory& makeFinder)
        : m_live(program, std::move(world)), m_ledger(program.objects.size()),
          m_finder(makeFinder ? makeFinder(m_live, m_ledger) : std::make_unique<PredictionQueue>(m_live, m_ledger)),
          m_dispatcher(m_live, *m_finder), m_executor(m_live, m_dispatcher), m_rest(m_live),
          m_heaps(m_live, *m_finder, m_dispatcher, m_rest),
          m_hitLoop(m_live, m_ledger, *m_finder, m_dispatcher, m_executor, m_heaps), m_states(m_live)
    {
    }

    void play(std::span<const KeyEvent> keys, Observer* observer)
    {
        const bool edgesByPosition = !m_live.physics().sweptEdges;
        ++m_live.world().frame;
        m_live.setObserver(observer);
        m_live.settle();
        for (const KeyEvent event : keys)
            m_states.handle(event);
        m_rest.wakeDisturbed();
        accelerate();
        if (edgesByPosition)
            runEdgeRules();
        hop();
        m_rest.wakeDisturbed(true);
        m_live.awake();
        if (observer)
            observer->beforeMovement(m_live);
        m_hitCount += m_hitLoop.run();
        if (observer)
            observer->afterHits(m_live);
        m_live.finishMovement();
        m_heaps.end();
        if (edgesByPosition)
            stickAgain();
        if (observer)
            observer->afterMovement(m_live);
        m_states.testConditions();
        counters::placeAgain(m_live);
        counters::measure(m_live);
        m_rest.wakeDisturbed();
    }

    const World& world() const { return m_live.world(); }
    std::int64_t hitCount() const { return m_hitCount; }

private:
    // The passes below may wake objects. Those join the list when it is next asked for, not during a pass.

    void accelerate()
    {
        m_live.thrusting().clear();
        for (const ObjectId id : m_live.awake()) {
            const Body& body = m_live.body(id);
            const bool controlled = m_live.traits(id).controlled;
            if (!(body.accelerates || controlled) || !body.isShown() || body.resting)
                continue;
            Vec2 total = body.accelerates ? m_live.object(id).acceleration : Vec2{};
            if (controlled) {
                const Controls& controls = world().controls[m_live.object(id).controls];
                if (m_live.physics().keysPerAxis)
                    steerHeldAxes(id, controls);
                addThrust(id, controls, total);
                if (total != m_live.pullOn(id))
                    m_live.thrusting().emplace_back(id, total);
            }
            if (isZero(total))
                continue;
            Vec2& velocity = m_live.change(id).velocity;
            velocity = body.stalled ? addWithoutGain(velocity, total) : velocity + total;
        }
    }

    void steerHeldAxes(ObjectId id, const Controls& controls)
    {
        for (const Side direction : sides) {
            if (controls.speed(direction) != 0)
                m_live.change(id).velocity.*axisOf(direction) = controls.steering().*axisOf(direction);
        }
    }

    void addThrust(ObjectId id, const Controls& controls, Vec2& total)
    {
        const Program& program = m_live.program();
        for (const Side direction : sides) {
            const double thrust = controls.thrusts[indexOf(direction)];
            if (thrust == 0)
                continue;
            if (const NameId burn = controls.burns[indexOf(direction)]; burn != noName) {
                const int fuel = program.slotOf(id, burn);
                if (fuel == none || !(world().variables[fuel] > 0))
                    continue;
                // The fuel is paid by a `dec`, which cannot address a name with a dot in it.
                if (program.nameOf(id).find('.') == std::string_view::npos)
                    counters::add(m_live, {program.objects[id].name, burn}, -1);
            }
            total += outward(direction) * thrust;
        }
    }

    void runEdgeRules()
    {
        for (const ObjectId id : m_live.awake()) {
            if (m_live.edgesCrossed(id) == 0 || !m_live.body(id).isInPlay() || !m_live.body(id).isMoving())
                continue;
            for (const Side edge : sides) {
                if (includes(m_live.edgesCrossed(id), edge))
                    runEdgeRules(id, edge);
            }
        }
    }

    void runEdgeRules(ObjectId id, Side edge)
    {
        const Separation found = separation(m_live.shape(id).box(), edge, m_live.program().window.size);
        const Hit hit{Pair::of(id, edge),
                      {.point = found.point,
                       .normal = found.normal,
                       .depth = std::max(-found.gap, 0.0),
                       .side = edge,
                       .overlapped = found.gap < 0}};
        Observer* observer = m_live.observer();
        if (observer)
            observer->onHit(hit, m_live);
        m_executor.respond(touchOf(m_live, hit, false));
        if (observer)
            observer->onResolved(m_live);
    }

    void hop()
    {
        const Vec2 window = m_live.program().window.size;
        for (const ObjectId id : m_live.awake()) {
            const Body& body = m_live.body(id);
            if (!isZero(body.carry))
                m_live.change(id).carry = {};
            if (!m_live.traits(id).controlled || isZero(world().controls[m_live.object(id).controls].hop))
                continue;
            const Vec2 to = body.position + std::exchange(m_live.changeControls(id).hop, {});
            if (!body.isShown())
                continue;
            m_live.change(id).jumped = true;
            if (to.x >= 0 && to.y >= 0 && to.x + body.size.x <= window.x && to.y + body.size.y <= window.y)
                m_live.jump(id, to);
        }
    }

    void stickAgain()
    {
        for (const ObjectId id : m_live.awake()) {
            const SideSet sticky = m_live.traits(id).stickyEdges;
            if (sticky == 0 || !m_live.body(id).isInPlay())
                continue;
            for (const Side edge : sides) {
                if (!includes(m_live.edgesCrossed(id) & sticky, edge))
                    continue;
                command::Stick::keepInside(m_live, id, edge);
                if (Observer* observer = m_live.observer())
                    observer->onStuckAgain(id, edge);
            }
        }
    }

    LiveWorld m_live;
    PairLedger m_ledger;
    std::unique_ptr<HitFinder> m_finder;
    Dispatcher m_dispatcher;
    CommandExecutor m_executor;
    heap::Rest m_rest;
    heap::Heaps m_heaps;
    HitLoop m_hitLoop;
    StateRunner m_states;
    std::int64_t m_hitCount = 0;
};

Simulation::Simulation(const Program& program, World world, const FinderFactory& makeFinder)
    : m_frame(std::make_unique<Frame>(program, std::move(world), makeFinder))
{
}

Simulation::~Simulation() = default;
Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;

void Simulation::step(std::span<const KeyEvent> keys, Observer* observer)
{
    if (!world().halt)
        m_frame->play(keys, observer);
}

const World& Simulation::world() const
{
    return m_frame->world();
}
std::int64_t Simulation::hitCount() const
{
    return m_frame->hitCount();
}

} // namespace carom
