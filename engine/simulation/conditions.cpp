#include "simulation/conditions.h"

#include "simulation/dispatch.h"

namespace carom {

std::vector<int> subjectsOf(const Program& program, const Condition& condition)
{
    std::vector<int> subjects;
    for (ObjectId id = 0; id < program.objectCount(); ++id) {
        if (!accepts(condition.objects, program.objects[id]))
            continue;
        const int subject = condition.test == Condition::Test::Remaining ? id : program.slotOf(id, condition.variable);
        if (subject != none)
            subjects.push_back(subject);
    }
    return subjects;
}

bool holds(const Condition& condition, std::span<const int> subjects, const World& world)
{
    if (condition.test == Condition::Test::Remaining) {
        double alive = 0;
        for (auto id = subjects.begin(); id != subjects.end() && alive <= condition.limit; ++id)
            alive += world.bodies[*id].alive ? 1 : 0;
        return alive <= condition.limit;
    }
    return std::ranges::any_of(subjects, [&](int slot) {
        const double value = world.variables[slot];
        return condition.test == Condition::Test::AtLeast ? value >= condition.limit : value <= condition.limit;
    });
}

double gapOf(const Condition& condition, std::span<const int> subjects, const World& world)
{
    if (condition.test == Condition::Test::Remaining) {
        const auto alive = std::ranges::count_if(subjects, [&](ObjectId id) { return world.bodies[id].alive; });
        return std::max(static_cast<double>(alive) - condition.limit, 0.0);
    }
    double gap = infinity;
    for (const int slot : subjects) {
        const double over = world.variables[slot] - condition.limit;
        gap = std::min(gap, condition.test == Condition::Test::AtLeast ? -over : over);
    }
    return std::max(gap, 0.0);
}

} // namespace carom
