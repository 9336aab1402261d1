#include "simulation/pileup.h"

#include "simulation/dispatch.h"
#include "simulation/hitfinder.h"
#include "simulation/liveworld.h"
#include "simulation/pairledger.h"

#include <utility>

namespace carom {

void Pileup::add(ObjectId id)
{
    if (!m_index.isIndexed(id) || !m_live.body(id).isInPlay()) {
        m_members.erase(id);
        return;
    }
    const Box box = m_live.shape(id).box();
    const auto [member, isNew] = m_members.try_emplace(id, box);
    if (std::exchange(member->second, box) != box || isNew) {
        m_index.forEachPartner(id, Bounds::around(box), [&](ObjectId other) {
            if (const Pair pair = Pair::of(id, other);
                !m_ledger.isSilent(pair) && canMeet(m_live.program(), pair.a, pair.b))
                m_untried.insert(pair);
        });
    }
    m_index.addMoving(id, Bounds::around(box));
    for (auto each = m_resting.lower_bound({id, noObject}); each != m_resting.end() && each->first == id;
         each = m_resting.erase(each))
        m_untried.insert(Pair::of(id, each->second));
}

std::optional<Hit> Pileup::takeFirst(std::optional<Pair> limit)
{
    while (!m_untried.empty() && (!limit || *m_untried.begin() <= *limit)) {
        const Pair pair = m_untried.extract(m_untried.begin()).value();
        if (const auto hit = predict(m_live, m_ledger, pair); hit && hit->contact.time <= m_live.now())
            return hit;
        if (!m_ledger.isSilent(pair))
            m_resting.insert({{pair.a, pair.b}, {pair.b, pair.a}});
    }
    return std::nullopt;
}

std::vector<ObjectId> Pileup::release()
{
    std::vector<ObjectId> members;
    members.reserve(m_members.size());
    for (const auto& [id, box] : m_members)
        members.push_back(id);
    m_members.clear();
    m_untried.clear();
    m_resting.clear();
    return members;
}

} // namespace carom
