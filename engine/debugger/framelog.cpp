#include "debugger/framelog.h"

#include "document/spelling.h"
#include "simulation/commands.h"
#include "simulation/liveworld.h"
#include "simulation/simulation.h"

#include <fmt/core.h>

namespace carom {
namespace {

Body placedAt(Body body, double time)
{
    body.position = body.positionAt(time);
    body.since = time;
    return body;
}

std::optional<double> counterOf(const Command& command, const LiveWorld& live)
{
    const auto* add = command.as<command::Add>();
    const ObjectId owner = add ? live.program().pick(add->counter.owner) : noObject;
    if (owner == noObject)
        return std::nullopt;
    const bool count = add->counter.variable == noName;
    const int place = count ? live.object(owner).countSlot : live.program().slotOf(owner, add->counter.variable);
    return place == none ? std::nullopt : std::optional((count ? live.world().counts : live.world().variables)[place]);
}

/// A shove is the carry that keeps an object ahead of what it would otherwise still close on.
void noteShove(HitRecord& record, std::size_t at)
{
    const Party& party = record.parties[at];
    const Vec2 away = at == 0 ? record.hit.contact.normal : -record.hit.contact.normal;
    const Vec2 chaser = record.parties.size() > 1 ? record.parties[1 - at].after.motion() : Vec2{};
    Vec2 carry = party.carry;
    bool solid = false;
    for (const RuleRecord& rule : record.rules) {
        if (rule.owner == party.id && !rule.commands.empty()) {
            carry = rule.commands.back().after.carry;
            solid = solid || rule.rule->solid;
        }
    }
    if (solid && dot(party.after.carry, away) > std::max(dot(carry, away), 0.0) + leastClosing
        && dot(chaser - party.after.velocity, away) > leastClosing)
        record.effects.push_back({Effect::Kind::Shove, party.id, carry, party.after.carry});
}

/// Where things are solid, `carry` and most of what a solid command does come after the rules.
void creditSolidCommands(HitRecord& record, const Party& party)
{
    const auto had = [&](Effect::Kind kind) {
        return std::ranges::any_of(record.effects,
                                   [&](const Effect& each) { return each.object == party.id && each.kind == kind; });
    };
    const bool shoved = had(Effect::Kind::Shove);
    const std::string_view later
        = had(Effect::Kind::Push) ? (shoved ? "pushed out and shoved" : "pushed out") : (shoved ? "shoved" : "");
    for (RuleRecord& rule : record.rules) {
        if (rule.owner != party.id)
            continue;
        for (CommandRecord& each : rule.commands) {
            const bool sticks = each.command->as<command::Stick>() != nullptr;
            if (sticks)
                each.after.velocity = party.after.velocity;
            if (each.command->as<command::Carry>())
                each.after.carry = party.after.carry;
            if (sticks || each.command->as<command::Bounce>() || each.command->as<command::Deflect>())
                each.later = later;
        }
    }
}

/// Copies the world at one hit, or at one time.
class Snapshot final : public Observer {
public:
    Snapshot(int hit, double time) : m_hit(hit), m_time(time) {}

    std::optional<World> world;

    void onHit(const Hit& /*hit*/, const LiveWorld& live) override
    {
        if (m_seen++ == m_hit)
            take(live, live.now());
        else if (live.now() > m_time)
            take(live, m_time);
    }

    void afterHits(const LiveWorld& live) override { take(live, std::min(m_time, 1.0)); }

private:
    void take(const LiveWorld& live, double time)
    {
        if (world)
            return;
        world = live.world();
        for (Body& body : world->bodies)
            body = placedAt(body, time);
    }

    int m_hit;
    double m_time;
    int m_seen = 0;
};

World snapshotOf(const Replayable& frame, Snapshot snapshot)
{
    World end = frame.play(&snapshot);
    return std::move(snapshot.world).value_or(std::move(end));
}

} // namespace

std::size_t HitRecord::struck() const
{
    const auto pace = [](const Party& party) { return party.hoppedFrom ? infinity : length(party.mover.motion); };
    return parties.size() > 1 && pace(parties[1]) <= pace(parties[0]) ? 1 : 0;
}

void FrameLog::onHit(const Hit& hit, const LiveWorld& live)
{
    HitRecord& record = hits.emplace_back(HitRecord{.hit = hit, .beforeMovement = !m_moving});
    record.parties.reserve(2);
    for (const ObjectId id : {hit.pair.a, hit.pair.b}) {
        if (id < 0)
            continue;
        const Body& body = live.body(id);
        Party& party = record.parties.emplace_back(
            Party{.id = id, .mover = live.mover(id, live.now()), .since = body.since, .carry = body.carry});
        if (body.jumped && body.since == 0) {
            const auto jump
                = std::ranges::find(m_jumps.rbegin(), m_jumps.rend(), id, &std::pair<ObjectId, Vec2>::first);
            party.hoppedFrom = jump == m_jumps.rend() ? std::nullopt : std::optional(jump->second);
        }
    }
}

void FrameLog::onRule(ObjectId owner, const Rule& rule, Ruling ruling)
{
    hits.back().rules.push_back({owner, &rule, ruling});
}

void FrameLog::beforeCommand(ObjectId owner, const Command& command, const LiveWorld& live)
{
    CommandRecord& record = hits.back().rules.back().commands.emplace_back(
        CommandRecord{&command, placedAt(live.body(owner), live.now())});
    if (const auto value = counterOf(command, live))
        record.counter = {*value, *value};
}

void FrameLog::afterCommand(ObjectId owner, const Command& command, const LiveWorld& live)
{
    CommandRecord& record = hits.back().rules.back().commands.back();
    record.after = placedAt(live.body(owner), live.now());
    if (record.counter)
        record.counter->second = counterOf(command, live).value_or(0);
}

void FrameLog::onResolved(const LiveWorld& live)
{
    for (; m_resolved < hits.size(); ++m_resolved) {
        HitRecord& record = hits[m_resolved];
        for (Party& party : record.parties)
            party.after = placedAt(live.body(party.id), live.now());
        for (std::size_t at = 0; live.physics().solids && at < record.parties.size(); ++at) {
            noteShove(record, at);
            creditSolidCommands(record, record.parties[at]);
        }
    }
}

void FrameLog::onPush(ObjectId object, Vec2 from, Vec2 to, const LiveWorld& /*live*/)
{
    if (m_resolved < hits.size())
        hits.back().effects.push_back({Effect::Kind::Push, object, from, to});
}

void FrameLog::onJump(ObjectId object, Vec2 from, Vec2 /*to*/, double /*time*/)
{
    if (!m_moving)
        m_jumps.emplace_back(object, from);
}

World Replayable::play(Observer* observer) const
{
    Simulation simulation(*program, before);
    simulation.step(keys, observer);
    return simulation.world();
}

FrameLog Replayable::log() const
{
    FrameLog log;
    play(&log);
    return log;
}

World Replayable::atHit(int hit) const
{
    return snapshotOf(*this, {hit, infinity});
}
World Replayable::atTime(double time) const
{
    return snapshotOf(*this, {none, time});
}

std::string nameOfSecond(const Program& program, Pair pair)
{
    return pair.isEdge() ? fmt::format("the {} edge", nameOf(pair.edge())) : std::string(program.nameOf(pair.b));
}

std::string rounded(double number)
{
    return spell(std::abs(number) < 1e12 ? std::round(number * 1000) / 1000 : number);
}

std::string describe(const Rule& rule)
{
    std::string words;
    for (const Command& command : rule.commands)
        words.append(words.empty() ? "" : ", ").append(command.word);
    return words.empty() ? "nothing" : words;
}

std::string describe(Vec2 vector)
{
    return fmt::format("({}, {})", rounded(vector.x), rounded(vector.y));
}

std::string describe(const Program& program, const HitRecord& record)
{
    const Pair pair = record.hit.pair;
    if (pair.isEdge())
        return fmt::format("{} hit {}", program.nameOf(pair.a), nameOfSecond(program, pair));
    return fmt::format("{} hit the {} side of {}", program.nameOf(record.parties[1 - record.struck()].id),
                       nameOf(record.struckSide()), program.nameOf(record.parties[record.struck()].id));
}

std::string describe(const Program& program, const CommandRecord& record)
{
    std::string changes;
    const auto note = [&](std::string_view what, const std::string& before, const std::string& after) {
        if (before != after)
            changes += fmt::format("{}{}{} → {}", changes.empty() ? "" : ", ", what, before, after);
    };
    note("position ", describe(record.before.position), describe(record.after.position));
    note("velocity ", describe(record.before.velocity), describe(record.after.velocity));
    note("carry ", describe(record.before.carry), describe(record.after.carry));
    note("", record.before.alive ? "alive" : "dead", record.after.alive ? "alive" : "dead");
    note("acceleration ", record.before.accelerates ? "on" : "off", record.after.accelerates ? "on" : "off");
    if (const auto* add = record.command->as<command::Add>(); add && record.counter)
        note(fmt::format("{}{}{} ", program.names[add->counter.owner], add->counter.variable == noName ? "" : ".",
                         add->counter.variable == noName ? "" : program.names[add->counter.variable]),
             rounded(record.counter->first), rounded(record.counter->second));
    if (!record.later.empty())
        changes += fmt::format("{}{} after the rules", changes.empty() ? "" : ", and ", record.later);
    if (!changes.empty())
        return changes;
    const bool slight = length(record.after.position - record.before.position) > leastClosing
        || length(record.after.velocity - record.before.velocity) > leastClosing;
    return slight ? "a change of under 0.001" : "no change";
}

std::string describe(const Program& program, const Effect& effect)
{
    const std::string_view name = program.nameOf(effect.object);
    const double distance = length(effect.to - effect.from);
    if (distance < 0.001)
        return fmt::format("{} was {} by under 0.001 px", name,
                           effect.kind == Effect::Kind::Shove ? "shoved" : "pushed out");
    if (effect.kind == Effect::Kind::Shove)
        return fmt::format("{} was shoved ahead for the rest of the frame: carry {} → {}", name, describe(effect.from),
                           describe(effect.to));
    return fmt::format("{} was pushed out by {} px: position {} → {}", name, rounded(distance), describe(effect.from),
                       describe(effect.to));
}

std::string describe(const Program& program, const RuleRecord& record)
{
    const Ruling& ruling = record.ruling;
    // Three decimals would turn a narrow miss into "5 is under 5".
    const auto speedAgainst = [&](std::string_view relation, double limit) {
        const auto show = rounded(ruling.speed) == rounded(limit) && ruling.speed != limit
            ? +[](double number) { return fmt::format("{}", number); }
            : rounded;
        return fmt::format("passed over: its speed, {}, is {} {}", show(ruling.speed), relation, show(limit));
    };
    switch (ruling.verdict) {
    case Verdict::Ran:
        return "ran";
    case Verdict::Unless:
        return fmt::format("passed over: it also overlaps {}, of the class {}", program.nameOf(ruling.third),
                           program.names[record.rule->unless]);
    case Verdict::TooFast:
        return speedAgainst("not under", *record.rule->slower);
    case Verdict::TooSlow:
        return speedAgainst("under", *record.rule->faster);
    case Verdict::OtherSide:
        return fmt::format("passed over: it touched the other's {} side", nameOf(ruling.side));
    case Verdict::Overlapped:
        return "passed over: they already overlapped, so no side was touched";
    default:
        return "passed over: an earlier rule killed it";
    }
}

} // namespace carom
