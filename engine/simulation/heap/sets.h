#pragma once

#include "simulation/ids.h"

#include <algorithm>
#include <vector>

namespace carom::heap {

/// Objects joined into sets. Clearing costs only as much as the joining did.
class Sets {
public:
    explicit Sets(std::size_t objects) : m_parents(objects, noObject) {}

    void clear()
    {
        for (const ObjectId id : m_joined)
            m_parents[id] = noObject;
        m_joined.clear();
    }

    /// The first of its set in the file.
    ObjectId rootOf(ObjectId id)
    {
        while (m_parents[id] != noObject) {
            if (const ObjectId above = m_parents[m_parents[id]]; above != noObject)
                m_parents[id] = above;
            id = m_parents[id];
        }
        return id;
    }

    /// Returns the root that is one no more, if the two were apart.
    ObjectId join(ObjectId one, ObjectId other)
    {
        const auto [kept, lost] = std::minmax({rootOf(one), rootOf(other)});
        if (kept == lost)
            return noObject;
        m_parents[lost] = kept;
        m_joined.push_back(lost);
        return lost;
    }

    /// Every object that is not the root of its set.
    const std::vector<ObjectId>& joined() const { return m_joined; }

private:
    std::vector<ObjectId> m_parents;
    std::vector<ObjectId> m_joined;
};

} // namespace carom::heap
