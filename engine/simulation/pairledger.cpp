#include "simulation/pairledger.h"

#include "simulation/heap/contacts.h"

namespace carom {

void PairLedger::clear()
{
    if (m_entries.empty())
        return;
    // Clearing visits every bucket, so one crowded frame must not tax all that follow.
    const bool oversized = m_entries.bucket_count() > 16 * m_entries.size() + 64;
    m_entries.clear();
    if (oversized)
        m_entries.rehash(0);
    for (const Link& link : m_links)
        m_firstPassing[link.object] = none;
    m_links.clear();
}

bool PairLedger::isSilent(Pair pair) const
{
    const auto found = m_entries.find(keyOf(pair));
    return (found != m_entries.end() && (found->second.finished || found->second.passing)) || isHeld(pair);
}

bool PairLedger::isAmongHeld(Pair pair) const
{
    return m_held->holds(pair);
}

void PairLedger::setPassing(Pair pair)
{
    Entry& found = entry(pair);
    found.passing = true;
    found.parted = false;
    for (const ObjectId object : {pair.a, pair.b}) {
        if (object < 0)
            continue;
        m_links.push_back({pair, &found, object, m_firstPassing[object]});
        m_firstPassing[object] = static_cast<int>(m_links.size()) - 1;
    }
}

} // namespace carom
