#pragma once

#include "simulation/commands.h"

#include <deque>
#include <memory>
#include <memory_resource>
#include <string>
#include <unordered_map>

namespace carom {

/// Gives each distinct name a number that lasts from one compilation to the next.
class Names {
public:
    /// The empty name is `noName`.
    NameId intern(std::string_view name);
    NameId find(std::string_view name) const;
    /// The same name in lower case, which is how expressions compare names.
    NameId foldedOf(NameId name);

    std::string_view operator[](NameId name) const { return name == noName ? std::string_view() : m_views[name]; }
    std::size_t size() const { return m_views.size(); }
    const std::vector<std::string_view>& views() const { return m_views; }
    /// Keeps the views valid. Later names never move earlier ones.
    std::shared_ptr<const void> storage() const { return m_text; }

private:
    std::shared_ptr<std::deque<std::string>> m_text = std::make_shared<std::deque<std::string>>();
    std::vector<std::string_view> m_views;
    std::vector<NameId> m_folded;
    std::pmr::monotonic_buffer_resource m_arena; // keeps the map together, which spares its look-ups cache misses
    std::pmr::unordered_map<std::string_view, NameId> m_ids{&m_arena};
};

} // namespace carom
