#include "simulation/heap/state.h"

namespace carom::heap {

std::size_t State::bytes() const
{
    std::size_t total = members.size() * sizeof(Member) + presses.size() * sizeof(Press);
    for (const Resting& each : resting)
        total += sizeof(each) + (each.members.size() + each.supports.size()) * sizeof(ObjectId)
            + each.presses.size() * sizeof(Press);
    return total;
}

} // namespace carom::heap
