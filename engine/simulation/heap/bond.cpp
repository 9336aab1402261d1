#include "simulation/heap/bond.h"

#include "simulation/commands.h"

namespace carom::heap {
namespace {

void note(const Rule& rule, Bond& bond, bool& solid)
{
    bond.meets = true;
    solid = solid || rule.solid;
    bond.looksAround = bond.looksAround || rule.unless != noName;
    if (rule.unless != noName || rule.sides || rule.slower || rule.faster)
        bond.foreseeable = bond.plain = false;
    for (const Command& each : rule.commands) {
        if (each.as<command::Stick>())
            continue;
        bond.plain = false;
        bond.foreseeable = bond.foreseeable && each.as<command::Add>();
    }
}

} // namespace

Bond bondOf(const Program& program, Pair pair)
{
    Bond bond;
    const Object& a = program.objects[pair.a];
    if (pair.isEdge()) {
        for (const Rule& rule : a.behaviour->edgeRules[indexOf(pair.edge())])
            note(rule, bond, bond.solidA);
        return bond;
    }
    if (inOneBlock(program, pair.a, pair.b))
        return bond;
    const Object& b = program.objects[pair.b];
    for (const Rule& rule : a.behaviour->rules) {
        if (accepts(rule.other, b))
            note(rule, bond, bond.solidA);
    }
    for (const Rule& rule : b.behaviour->rules) {
        if (accepts(rule.other, a))
            note(rule, bond, bond.solidB);
    }
    // What rides must learn of every wall that it meets, which takes its rules to be run.
    const auto rides
        = [](const Object& each) { return std::ranges::any_of(each.behaviour->rules, &Rule::holds<command::Carry>); };
    bond.plain = bond.plain && !rides(a) && !rides(b);
    // Two plain shapes in a heap are kept apart by their outlines, which is true to within a pixel.
    const auto isDrawn = [](const Object& each) { return each.pixel && each.sprite->bitmap; };
    bond.pixels = bond.isMutual() ? isDrawn(a) || isDrawn(b) : a.pixel || b.pixel;
    bond.foreseeable = bond.foreseeable && !bond.pixels;
    return bond;
}

} // namespace carom::heap
