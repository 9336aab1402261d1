#pragma once

#include "simulation/observer.h"

#include <unordered_map>

namespace carom {

/// What an object is counted under: its class or, without one, the name of its object or group element.
struct Category {
    NameId name = noName; // for an edge, -2 less its place in `sides`
    bool isClass = false;

    friend auto operator<=>(const Category&, const Category&) = default;
    static Category of(const Object& object)
    {
        return object.objectClass != noName ? Category{object.objectClass, true} : Category{object.declaredName()};
    }
    static Category of(Side edge) { return {-2 - static_cast<NameId>(indexOf(edge))}; }
    bool isEdge() const { return name < noName; }
    Side edge() const { return sides[-2 - name]; }
};

/// How often each kind of object has answered a touch by each other kind.
class Tally {
public:
    void add(Category owner, Category other) { ++m_counts[keyOf(owner, other)]; }
    std::int64_t count(Category owner, Category other) const
    {
        const auto found = m_counts.find(keyOf(owner, other));
        return found == m_counts.end() ? 0 : found->second;
    }
    std::size_t bytes() const { return m_counts.size() * 40; }

private:
    static std::uint64_t keyOf(Category owner, Category other)
    {
        const auto half
            = [](Category kind) { return static_cast<std::uint32_t>(kind.name) << 1U | (kind.isClass ? 1U : 0U); };
        return static_cast<std::uint64_t>(half(owner)) << 32U | half(other);
    }

    std::unordered_map<std::uint64_t, std::int64_t> m_counts;
};

} // namespace carom
