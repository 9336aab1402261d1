#include "document/merging/matching.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <unordered_map>

namespace carom::merging {
namespace {

using Known = Part::Known;
using Indices = std::vector<std::size_t>;

/// Some children of the base and some of the side, each in order.
struct Pool {
    Indices base;
    Indices side;

    bool isOneToOne() const { return base.size() == 1 && side.size() == 1; }
};

/// The nearest matched siblings before and after a child, as they are numbered in the base.
using Place = std::pair<std::size_t, std::size_t>;

/// Counts, for each of a pool's children on the side, the features that it shares with exactly one in the base.
class Likeness {
public:
    Likeness(const std::vector<Part>& base, const std::vector<Part>& side, const Pool& pool)
    {
        std::unordered_map<Digest, std::size_t> owners;
        for (const std::size_t old : pool.base) {
            for (const Digest feature : base[old].features()) {
                if (const auto [owner, fresh] = owners.try_emplace(feature, old); !fresh)
                    owner->second = none;
            }
        }
        for (const std::size_t now : pool.side) {
            for (const Digest feature : side[now].features()) {
                if (const auto owner = owners.find(feature); owner != owners.end() && owner->second != none)
                    ++shared[{owner->second, now}];
            }
        }
    }

    int of(std::size_t old, std::size_t now) const
    {
        const auto found = shared.find({old, now});
        return found == shared.end() ? 0 : found->second;
    }

    std::map<std::pair<std::size_t, std::size_t>, int> shared; // by the child in the base and that on the side
};

/// Rounded down, since any edit to an element with one value leaves nothing of it.
bool keepsHalf(const Part& old, const Part& now)
{
    const std::vector<Digest> before = old.features();
    std::vector<Digest> kept;
    std::ranges::set_intersection(before, now.features(), std::back_inserter(kept));
    return kept.size() >= before.size() / 2;
}

/// Whether all that differs is the name, wherever the element mentions itself.
bool isRenamed(const Part& old, const Part& now)
{
    if (old.name.empty() || now.name.empty())
        return false;
    const QRegularExpression word("(?<![\\w</])" + QRegularExpression::escape(QString::fromUtf8(old.name)) + "(?!\\w)");
    return QString::fromUtf8(old.source()).split(word).join(QString::fromUtf8(now.name)).simplified()
        == QString::fromUtf8(now.source()).simplified();
}

/// Goes from the surest evidence to the weakest. What is left after that is never guessed, only doubted.
class Matcher {
public:
    Matcher(const std::vector<Part>& base, const std::vector<Part>& side)
        : m_base(base), m_side(side), m_successor(base.size(), none), m_origin(side.size(), none)
    {
    }

    Matching run()
    {
        matchByKey();
        matchUnchanged(&Part::whole);
        matchUnchanged(&Part::content);
        doubtTakenNames();
        findPlaces();
        matchRenamed();
        findPlaces();
        matchEditedInPlace();
        doubtMoved();
        doubtReplaced();
        return {std::move(m_origin), std::move(m_doubts)};
    }

private:
    void pair(std::size_t old, std::size_t now)
    {
        m_successor[old] = now;
        m_origin[now] = old;
    }

    void doubt(const Pool& pool)
    {
        if (pool.base.empty() || pool.side.empty())
            return;
        for (const std::size_t old : pool.base)
            m_doubts.push_back({old, pool.side.front()});
        for (const std::size_t now : pool.side)
            m_doubts.push_back({pool.base.front(), now});
    }

    Pool unmatched() const
    {
        Pool pool;
        for (std::size_t old = 0; old < m_base.size(); ++old) {
            if (m_successor[old] == none)
                pool.base.push_back(old);
        }
        for (std::size_t now = 0; now < m_side.size(); ++now) {
            if (m_origin[now] == none)
                pool.side.push_back(now);
        }
        return pool;
    }

    std::map<Digest, Pool> split(const Pool& pool, Digest Part::* by) const
    {
        std::map<Digest, Pool> pools;
        for (const std::size_t old : pool.base)
            pools[m_base[old].*by].base.push_back(old);
        for (const std::size_t now : pool.side)
            pools[m_side[now].*by].side.push_back(now);
        return pools;
    }

    std::map<std::pair<Place, std::size_t>, Pool> splitByPlace(const Pool& pool) const
    {
        std::map<std::pair<Place, std::size_t>, Pool> pools;
        for (const std::size_t old : pool.base)
            pools[{m_basePlaces[old], m_base[old].slot}].base.push_back(old);
        for (const std::size_t now : pool.side)
            pools[{m_sidePlaces[now], m_side[now].slot}].side.push_back(now);
        return pools;
    }

    void findPlaces()
    {
        const auto placesAmong = [](const Indices& matched) {
            std::vector<Place> places(matched.size(), {none, none});
            for (std::size_t at = 1; at < matched.size(); ++at) {
                const std::size_t back = matched.size() - at;
                places[at].first = matched[at - 1] != none ? matched[at - 1] : places[at - 1].first;
                places[back - 1].second = matched[back] != none ? matched[back] : places[back].second;
            }
            return places;
        };
        Indices matched(m_base.size());
        for (std::size_t old = 0; old < m_base.size(); ++old)
            matched[old] = m_successor[old] == none ? none : old;
        m_basePlaces = placesAmong(matched);
        m_sidePlaces = placesAmong(m_origin);
    }

    void matchByKey()
    {
        for (const auto& [key, pool] : split(unmatched(), &Part::key)) {
            if (!pool.isOneToOne())
                continue;
            // Of an unknown element, a tag that no sibling has is as good as a name.
            if (const Part& old = m_base[pool.base[0]];
                old.known != Known::ByContent || old.element.word() == Word::Unknown)
                pair(pool.base[0], pool.side[0]);
        }
    }

    /// Twins can stand in for each other, as long as none has come or gone.
    void matchUnchanged(Digest Part::* by)
    {
        for (const auto& [digest, pool] : split(unmatched(), by)) {
            for (std::size_t at = 0; pool.base.size() == pool.side.size() && at < pool.base.size(); ++at)
                pair(pool.base[at], pool.side[at]);
        }
    }

    /// A name proves nothing if it may have passed to another element, as when two names are swapped.
    void doubtTakenNames()
    {
        Pool changed = unmatched();
        const std::size_t gone = changed.base.size();
        for (std::size_t now = 0; now < m_side.size(); ++now) {
            if (const std::size_t old = m_origin[now];
                old != none && m_base[old].known != Known::BySlot && m_base[old].body != m_side[now].body) {
                changed.base.push_back(old);
                changed.side.push_back(now);
            }
        }
        if (changed.base.size() == gone || changed.isOneToOne())
            return;
        for (const auto& [body, pool] : split(changed, &Part::body)) {
            if (std::ranges::any_of(pool.base, [&](std::size_t old) { return m_successor[old] != none; })
                || std::ranges::any_of(pool.side, [&](std::size_t now) { return m_origin[now] != none; }))
                doubt(pool);
        }
        const Likeness likeness(m_base, m_side, changed);
        for (const auto& [both, count] : likeness.shared) {
            const auto [old, now] = both;
            if ((m_successor[old] != none && count > likeness.of(old, m_successor[old]))
                || (m_origin[now] != none && count > likeness.of(m_origin[now], now)))
                m_doubts.push_back({old, now});
        }
    }

    /// The same body under another name is a rename if it is in the same place. Elsewhere it may be a new element.
    void matchRenamed()
    {
        for (const auto& [body, pool] : split(unmatched(), &Part::body)) {
            if (std::min(pool.base.size(), pool.side.size()) != 1)
                continue;
            const Place before = m_basePlaces[pool.base[0]];
            const Place after = m_sidePlaces[pool.side[0]];
            if (pool.isOneToOne() && (before.first == after.first || before.second == after.second))
                pair(pool.base[0], pool.side[0]);
            else if (!m_base[pool.base[0]].inner().empty())
                doubt(pool);
        }
        for (const auto& [place, pool] : splitByPlace(unmatched())) {
            if (pool.isOneToOne() && isRenamed(m_base[pool.base[0]], m_side[pool.side[0]]))
                pair(pool.base[0], pool.side[0]);
        }
    }

    /// Among look-alikes, place and content must both point to the same one.
    void matchEditedInPlace()
    {
        for (const auto& [key, alike] : split(unmatched(), &Part::key)) {
            if (alike.base.empty() || alike.side.empty())
                continue;
            const Likeness likeness(m_base, m_side, alike);
            std::unordered_map<std::size_t, int> ofBase;
            std::unordered_map<std::size_t, int> ofSide;
            for (const auto& [both, count] : likeness.shared) {
                ofBase[both.first] += count;
                ofSide[both.second] += count;
            }
            for (const auto& [place, pool] : splitByPlace(alike)) {
                for (std::size_t at = 0; pool.base.size() == pool.side.size() && at < pool.base.size(); ++at) {
                    const std::size_t old = pool.base[at];
                    const std::size_t now = pool.side[at];
                    const bool standsOut = likeness.of(old, now) * 2 > std::max(ofBase[old], ofSide[now]);
                    if ((standsOut || alike.isOneToOne()) && keepsHalf(m_base[old], m_side[now]))
                        pair(old, now);
                }
            }
        }
    }

    /// What has gone may be what has come elsewhere: a look-alike, or an object that went into or out of a group.
    void doubtMoved()
    {
        const Pool left = unmatched();
        for (const auto& [key, pool] : split(left, &Part::key))
            doubt(pool);
        if (left.base.empty() || left.side.empty())
            return;
        std::map<std::string_view, Pool> byName;
        const auto file = [&](const Part& part, std::size_t index, Indices Pool::* list) {
            if (part.known != Known::ByName)
                return;
            (byName[part.name].*list).push_back(index);
            for (const Part& child : insideOf(part).parts) {
                if (child.known == Known::ByName)
                    (byName[child.name].*list).push_back(index);
            }
        };
        for (const std::size_t old : left.base)
            file(m_base[old], old, &Pool::base);
        for (const std::size_t now : left.side)
            file(m_side[now], now, &Pool::side);
        for (const auto& [name, pool] : byName)
            doubt(pool);
    }

    /// What has gone may be what stands in its place. They are paired only so that they keep that place.
    void doubtReplaced()
    {
        for (auto& [place, pool] : splitByPlace(unmatched())) {
            if (!pool.isOneToOne()) {
                std::erase_if(pool.base, [&](std::size_t old) { return m_base[old].known == Known::ByName; });
                std::erase_if(pool.side, [&](std::size_t now) { return m_side[now].known == Known::ByName; });
            }
            doubt(pool);
            for (std::size_t at = 0; at < std::min(pool.base.size(), pool.side.size()); ++at)
                pair(pool.base[at], pool.side[at]);
        }
    }

    const std::vector<Part>& m_base;
    const std::vector<Part>& m_side;
    Indices m_successor; // by the base's child
    Indices m_origin;    // by the side's
    std::vector<Place> m_basePlaces;
    std::vector<Place> m_sidePlaces;
    std::vector<Matching::Doubt> m_doubts;
};

} // namespace

Matching match(const std::vector<Part>& base, const std::vector<Part>& side)
{
    return Matcher(base, side).run();
}

} // namespace carom::merging
