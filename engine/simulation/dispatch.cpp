#include "simulation/dispatch.h"

#include "simulation/hitfinder.h"
#include "simulation/liveworld.h"

namespace carom {

bool inOneBlock(const Program& program, ObjectId a, ObjectId b)
{
    const int declaration = program.objects[a].declaration;
    return declaration == program.objects[b].declaration && program.declarations[declaration].lockstep;
}

bool hasRuleFor(const Program& program, ObjectId owner, ObjectId other)
{
    return std::ranges::any_of(program.objects[owner].behaviour->rules,
                               [&](const Rule& rule) { return accepts(rule.other, program.objects[other]); });
}

bool canMeet(const Program& program, ObjectId a, ObjectId b)
{
    return !inOneBlock(program, a, b) && (hasRuleFor(program, a, b) || hasRuleFor(program, b, a));
}

bool isWatched(const Program& program, ObjectId a, ObjectId b)
{
    const auto watches = [&](ObjectId owner, ObjectId other) {
        return std::ranges::any_of(program.objects[owner].behaviour->rules, [&](const Rule& rule) {
            return rule.watch && accepts(rule.other, program.objects[other]);
        });
    };
    return watches(a, b) || watches(b, a);
}

Touch touchOf(const LiveWorld& live, const Hit& hit, bool second)
{
    const bool edge = hit.pair.isEdge();
    Touch touch;
    touch.owner = second ? hit.pair.b : hit.pair.a;
    touch.side = second ? opposite(hit.contact.side) : hit.contact.side;
    touch.overlapped = hit.contact.overlapped;
    if (edge || live.physics().solids)
        touch.normal = second ? -hit.contact.normal : hit.contact.normal;
    else
        touch.normal = outward(touch.side);
    if (!edge) {
        const Body& owner = live.body(touch.owner);
        touch.other = second ? hit.pair.a : hit.pair.b;
        touch.speed = length(owner.velocity + owner.carry);
        touch.otherVelocity = live.body(touch.other).velocity;
    }
    return touch;
}

const std::vector<Rule>& Dispatcher::candidates(const Touch& touch) const
{
    const Behaviour& behaviour = *m_live.object(touch.owner).behaviour;
    return touch.isEdge() ? behaviour.edgeRules[indexOf(touch.side)] : behaviour.rules;
}

bool Dispatcher::isAbout(const Rule& rule, const Touch& touch) const
{
    return touch.isEdge() || accepts(rule.other, m_live.object(touch.other));
}

Ruling Dispatcher::judge(const Rule& rule, const Touch& touch)
{
    Ruling ruling{.side = touch.side, .speed = touch.speed};
    if (rule.unless != noName)
        ruling.third = overlappedThird(touch, rule.unless);
    if (ruling.third != noObject)
        ruling.verdict = Verdict::Unless;
    else if (rule.slower && !(touch.speed < *rule.slower))
        ruling.verdict = Verdict::TooFast;
    else if (rule.faster && !(touch.speed >= *rule.faster))
        ruling.verdict = Verdict::TooSlow;
    else if (rule.sides && touch.overlapped)
        ruling.verdict = Verdict::Overlapped;
    else if (rule.sides && !includes(*rule.sides, touch.side))
        ruling.verdict = Verdict::OtherSide;
    return ruling;
}

bool Dispatcher::wouldRespondSolidly(const Touch& touch)
{
    bool solid = false;
    forEachRule(touch, [&](const Rule& rule) { solid = solid || (rule.solid && judge(rule, touch).ran()); });
    return solid;
}

ObjectId Dispatcher::overlappedThird(const Touch& touch, NameId objectClass)
{
    const Shape shape = m_live.shape(touch.owner);
    m_finder.findNear(shape.box(), touch.owner, objectClass, m_near);
    const auto found = std::ranges::find_if(m_near, [&](ObjectId third) {
        return third != touch.owner && third != touch.other && m_live.body(third).isInPlay()
            && m_live.object(third).objectClass == objectClass
            && overlap(shape, m_live.shape(third), m_live.physics().geometry);
    });
    return found == m_near.end() ? noObject : *found;
}

} // namespace carom
